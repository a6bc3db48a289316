//! What every request passes through: who is asking, from which page, and how often.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Instant;

use axum::Extension;
use axum::extract::{MatchedPath, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Version, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use sternhalma_table::{ErrorCode, Refusal};

use super::reply::Rejection;
use crate::app::App;
use crate::net::Peer;
use crate::settings::{Reach, Settings};
use crate::throttle::Client;

/// The static site has the same policy, in its page. Only a header can forbid framing.
const POLICY: &str = include_str!("../../web/security-policy.txt").trim_ascii_end();

const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_FRAME_OPTIONS, "DENY"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (
        HeaderName::from_static("cross-origin-resource-policy"),
        "same-origin",
    ),
];

/// Nobody can register a name under these, so nobody outside the network can point one at us.
const HOME_DOMAINS: [&str; 5] = [".local", ".lan", ".home", ".home.arpa", ".internal"];

pub async fn guard(
    State(app): State<Arc<App>>,
    Extension(Peer(peer)): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let reach = app.settings.reach();
    let client = client(peer, request.headers(), &app.settings);
    // The route's pattern is logged and never the address asked for, which could hold a secret.
    let (method, route) = (
        request.method().clone(),
        request.extensions().get::<MatchedPath>().cloned(),
    );

    let allowance = match route.is_some() || request.uri().path().starts_with("/api/") {
        true => &app.throttle.requests,
        false => &app.throttle.files,
    };
    let admitted = check_host(&request, reach)
        .and_then(|()| check_origin(request.headers()))
        .and_then(|()| app.bans.check(client))
        .and_then(|()| allowance.spend(client, 1));
    request.extensions_mut().insert(client);
    let mut response = match admitted {
        Ok(()) => next.run(request).await,
        Err(refusal) => Rejection::from(refusal).into_response(),
    };

    let headers = response.headers_mut();
    headers.extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    headers
        .entry(header::CACHE_CONTROL)
        .or_insert(HeaderValue::from_static("no-store"));
    let route = route.as_ref().map(MatchedPath::as_str);
    let (status, time) = (response.status(), started.elapsed());
    app.services
        .metrics
        .count_request(&method, route, status, time);
    if let Some(&code) = response.extensions().get() {
        app.services.metrics.count_refusal(code);
        app.throttle.note_refusal(client, code);
    }
    let (status, micros) = (status.as_u16(), time.as_micros() as u64);
    tracing::debug!(%method, route, status, %client, micros, "request");
    response
}

fn text<'a>(headers: &'a HeaderMap, name: &HeaderName) -> Option<&'a str> {
    headers
        .get(name)
        .map(|value| value.to_str().unwrap_or_default())
}

fn client(peer: IpAddr, headers: &HeaderMap, settings: &Settings) -> Client {
    if settings.is_proxy(peer) {
        Client::at(forwarded_for(headers).unwrap_or(peer))
    } else if peer.is_loopback() {
        Client::Trusted
    } else {
        Client::at(peer)
    }
}

/// The last address is the one that our proxy added. The client wrote any others.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers
        .get_all("x-forwarded-for")
        .iter()
        .next_back()?
        .as_bytes();
    let last = str::from_utf8(list.rsplit(|&byte| byte == b',').next()?)
        .ok()?
        .trim();
    last.parse()
        .ok()
        .or_else(|| last.parse().ok().map(|address: SocketAddr| address.ip()))
}

/// Another site can point its own name at this machine, and so pass as the same origin.
fn check_host(request: &Request, reach: Reach) -> Result<(), Refusal> {
    let mut hosts = request.headers().get_all(header::HOST).iter();
    let host = match (hosts.next(), hosts.next()) {
        (Some(host), None) => host.to_str().unwrap_or_default(),
        // No browser speaks this version, and some load balancers' health checks do.
        (None, _) if request.version() == Version::HTTP_10 => return Ok(()),
        _ => {
            return Err(Refusal::malformed(
                "a request needs exactly one Host header",
            ));
        }
    };
    if reach == Reach::Proxy || host.parse().is_ok_and(|host| is_ours(&host, reach)) {
        return Ok(());
    }
    let message = "this server does not answer to that host name; use its numeric address, \
                   or start it with --proxy if a reverse proxy stands in front";
    Err(Refusal::new(ErrorCode::ForeignHost, message))
}

fn is_ours(host: &Authority, reach: Reach) -> bool {
    let name = host
        .host()
        .trim_matches(['[', ']'])
        .trim_end_matches('.')
        .to_ascii_lowercase();
    let is_home_name =
        !name.contains('.') || HOME_DOMAINS.iter().any(|domain| name.ends_with(domain));
    name.parse::<IpAddr>().is_ok()
        || name == "localhost"
        || name.ends_with(".localhost")
        || (reach == Reach::Lan && is_home_name)
}

/// Browsers name the page behind every WebSocket and every POST. Scripts name none.
fn check_origin(headers: &HeaderMap) -> Result<(), Refusal> {
    let Some(origin) = text(headers, &header::ORIGIN) else {
        return Ok(());
    };
    let page = origin
        .strip_prefix("http://")
        .or_else(|| origin.strip_prefix("https://"));
    if page
        .zip(text(headers, &header::HOST))
        .is_some_and(|(page, host)| page.eq_ignore_ascii_case(host))
    {
        return Ok(());
    }
    let message =
        "another site's page may not use this server (a proxy must pass the Host header on)";
    Err(Refusal::new(ErrorCode::ForeignOrigin, message))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proxy_is_believed_about_who_is_asking() {
        let at = |address: &str| Client::at(address.parse().unwrap());
        let forwarded = HeaderMap::from_iter([(
            "x-forwarded-for".parse().unwrap(),
            "192.0.2.9".parse().unwrap(),
        )]);
        let mut settings = Settings::new("").with_lan(true).with_proxy(true);
        for network in ["172.18.0.0/16", "10.0.0.5"] {
            settings = settings.with_proxy_from(network.parse().unwrap());
        }
        let client = |peer: &str, settings| client(peer.parse().unwrap(), &forwarded, settings);
        for proxy in ["127.0.0.1", "172.18.3.4", "10.0.0.5"] {
            assert_eq!(client(proxy, &settings), at("192.0.2.9"));
        }
        for other in ["172.19.0.1", "10.0.0.6"] {
            assert_eq!(client(other, &settings), at(other));
        }
        assert_eq!(
            client("172.18.3.4", &settings.clone().with_proxy(false)),
            at("172.18.3.4")
        );
    }
}
