//! The routes that are about no one game.

use std::fmt::Write;

use axum::http::StatusCode;
use qrcode::{Color, QrCode};
use serde::{Deserialize, Serialize};
use sternhalma_table::{ErrorCode, Refusal};
use utoipa::ToSchema;

use super::body::Body;
use super::extract::Caller;
use super::reply::{Json, Rejection, Reply};
use crate::limits;
use crate::services::blocking;
use crate::settings::Reach;

/// The blank border that the standard asks for.
const QR_MARGIN: usize = 4;
/// A code takes about as long to make as this many other requests.
const QR_COST: usize = 20;

#[derive(Serialize, ToSchema)]
pub struct ServerInfo {
    name: &'static str,
    version: &'static str,
    reach: Reach,
    /// Origins for other devices, the likeliest first. Empty unless `reach` is "lan" and there is a network.
    addresses: Vec<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct QrRequest {
    text: String,
}

/// Draw `path` in black on a white square `size` wide. The margin is included.
#[derive(Serialize, ToSchema)]
pub struct Qr {
    size: usize,
    path: String,
}

/// Whether the server could store a change now
#[utoipa::path(get, path = "/healthz", responses((status = 200, body = String)))]
pub async fn health(Caller { app, .. }: Caller) -> Result<&'static str, (StatusCode, Rejection)> {
    let unhealthy = |refusal: Refusal| (StatusCode::SERVICE_UNAVAILABLE, refusal.into());
    app.check_health().await.map_err(unhealthy)?;
    Ok("ok\n")
}

/// The server's version, and how other devices can reach it
#[utoipa::path(get, path = "/api/server", responses((status = 200, body = ServerInfo)))]
pub async fn server(Caller { app, .. }: Caller) -> Json<ServerInfo> {
    Json(ServerInfo {
        name: "sternhalma",
        version: env!("CARGO_PKG_VERSION"),
        reach: app.settings.reach(),
        addresses: app.lan_addresses(),
    })
}

/// Make a QR code
///
/// The text goes in a body because a seat's link is a secret, and addresses end up in logs.
#[utoipa::path(post, path = "/api/qr", request_body = QrRequest, responses((status = 200, body = Qr)))]
pub async fn qr(caller: Caller, Body(QrRequest { text }): Body<QrRequest>) -> Reply<Json<Qr>> {
    caller.charge(QR_COST)?;
    let encode = move || {
        let code = (text.len() <= limits::QR_BYTES).then(|| QrCode::new(text).ok());
        code.flatten().ok_or_else(|| {
            let message = format!("a QR code holds at most {} bytes", limits::QR_BYTES);
            Refusal::new(ErrorCode::TooLarge, message).with("limit", limits::QR_BYTES)
        })
    };
    let code = blocking(encode).await?;
    Ok(Json(Qr {
        size: code.width() + 2 * QR_MARGIN,
        path: svg_path(&code),
    }))
}

/// A rectangle for each run of dark squares.
fn svg_path(code: &QrCode) -> String {
    let mut path = String::new();
    for (row, y) in code.to_colors().chunks(code.width()).zip(QR_MARGIN..) {
        let mut x = QR_MARGIN;
        for run in row.chunk_by(|a, b| a == b) {
            if run[0] == Color::Dark {
                let _ = write!(path, "M{x} {y}h{0}v1h-{0}z", run.len());
            }
            x += run.len();
        }
    }
    path
}
