//! The page's files, which a release build carries inside itself.

use std::borrow::Cow;
use std::sync::LazyLock;

use axum::body::Body;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use sternhalma_table::{ErrorCode, Refusal};

use super::reply::Reply;
use super::uncomment::uncomment;

// It declares `Web`.
include!(concat!(env!("OUT_DIR"), "/web.rs"));

/// What every view is given. The static site has a page of its own for a server.
static PAGE: LazyLock<Cow<str>> = LazyLock::new(|| {
    let served = Web::iter().find(|name| name.ends_with("/served.html"));
    served.unwrap_or("index.html".into())
});

pub async fn asset(method: Method, uri: Uri, headers: HeaderMap) -> Reply<Response> {
    let name = file_name(uri.path()).filter(|_| matches!(method, Method::GET | Method::HEAD));
    let file = name.and_then(Web::get);
    let file =
        file.ok_or_else(|| Refusal::new(ErrorCode::NotFound, "there is nothing at this address"))?;

    // Weak, because the same tag serves the compressed and the plain bytes.
    let tag = format!("\"{}\"", hex::encode(&file.metadata.sha256_hash()[..12]));
    // A site's folder is named for its hash, so a browser may keep those files for good.
    let caching = match name.is_some_and(|name| name != *PAGE && name.starts_with("app-")) {
        true => "max-age=31536000, immutable",
        false => "no-cache",
    };
    let validators = [
        (ETAG, format!("W/{tag}")),
        (CACHE_CONTROL, caching.to_owned()),
        (VARY, "accept-encoding".to_owned()),
    ];
    let known = headers
        .get(IF_NONE_MATCH)
        .and_then(|value| value.to_str().ok());
    if known.is_some_and(|known| known.contains(&tag)) {
        return Ok((StatusCode::NOT_MODIFIED, validators).into_response());
    }
    let content_type = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    // A site's files are small already, and its service worker checks their hashes.
    let is_source = |name: &str| name.ends_with(".js") || name.ends_with(".css");
    let body = match str::from_utf8(&file.data) {
        Ok(text) if *PAGE == "index.html" && name.is_some_and(is_source) => uncomment(text).into(),
        _ => Body::from(file.data),
    };
    Ok((validators, [(CONTENT_TYPE, content_type)], body).into_response())
}

/// Files lie at the top or in the page's folders. Any other path is one of the page's own views.
fn file_name(path: &str) -> Option<&str> {
    let name = path.strip_prefix('/')?;
    let is_plain =
        |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
    let is_view = |top: &str| {
        let holds = |file: &str| {
            file.split_once('/')
                .is_some_and(|(folder, _)| folder == top)
        };
        top.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && !Web::iter().any(|file| holds(&file))
    };
    match name {
        _ if name == "api" || name.starts_with("api/") => None,
        _ if name == "index.html" || !name.contains('.') => Some(&PAGE),
        _ if name.split_once('/').is_some_and(|(top, _)| is_view(top)) => Some(&PAGE),
        _ => name.split('/').all(is_plain).then_some(name),
    }
}
