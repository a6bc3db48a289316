//! The routes that are about no one game.

use std::fmt::Write;
use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use qrcode::{Color, QrCode};

use super::extract::Body;
use crate::limits;
use crate::lobby::Lobby;
use crate::protocol::{ErrorCode, Qr, QrRequest, ServerInfo};
use crate::refusal::Refusal;
use crate::throttle::{Action, Client};

/// The blank border that the standard asks for.
const QR_MARGIN: usize = 4;
/// A code takes about as long to make as this many other requests.
const QR_COST: u32 = 20;

/// Whether the server is up
#[utoipa::path(get, path = "/healthz", responses((status = 200, body = String)))]
pub async fn health() -> &'static str {
    "ok\n"
}

/// The server's version, and how other devices can reach it
#[utoipa::path(get, path = "/api/server", responses((status = 200, body = ServerInfo)))]
pub async fn server(State(lobby): State<Arc<Lobby>>) -> Json<ServerInfo> {
    Json(ServerInfo {
        name: "sternhalma".to_owned(),
        version: env!("CARGO_PKG_VERSION").to_owned(),
        reach: lobby.settings.reach(),
        addresses: lobby.lan_addresses(),
    })
}

/// Make a QR code
///
/// The text goes in a body because a seat's link is a secret, and addresses end up in logs.
#[utoipa::path(post, path = "/api/qr", request_body = QrRequest, responses((status = 200, body = Qr)))]
pub async fn qr(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    Body(QrRequest { text }): Body<QrRequest>,
) -> Result<Json<Qr>, Refusal> {
    lobby.throttle.spend(client, Action::Request, QR_COST)?;
    let encode = move || {
        (text.len() <= limits::QR_BYTES)
            .then(|| QrCode::new(text).ok())
            .flatten()
    };
    let code = tokio::task::spawn_blocking(encode).await?.ok_or_else(|| {
        let message = format!("a QR code holds at most {} bytes", limits::QR_BYTES);
        Refusal::new(ErrorCode::TooLarge, message).with("limit", limits::QR_BYTES)
    })?;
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
