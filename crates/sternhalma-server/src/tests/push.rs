//! Web Push, with a stand-in for a push service on loopback.

use std::convert::Infallible;
use std::sync::Arc;

use axum::http::{HeaderMap, Request, Response};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use parking_lot::Mutex;
use rustls::ServerConfig;
use rustls::pki_types::CertificateDer;
use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;
use web_push_native::p256::SecretKey;
use web_push_native::p256::elliptic_curve::sec1::ToEncodedPoint;

use super::club::Member;
use super::harness::*;
use crate::Settings;
use crate::clock::now;
use crate::store::sql;

const AUTH: [u8; 16] = [9; 16];

fn device_key() -> SecretKey {
    SecretKey::from_slice(&[7; 32]).unwrap()
}

/// Its path, its headers and its message.
type Received = (String, HeaderMap, Value);

/// It answers with the status that an endpoint's path begins with.
struct PushService {
    host: String,
    certificate: CertificateDer<'static>,
    received: Arc<Mutex<Vec<Received>>>,
}

async fn receive(request: Request<Incoming>) -> (Received, Response<String>) {
    let (head, body) = request.into_parts();
    let (path, body) = (head.uri.path(), body.collect().await.unwrap().to_bytes());
    let message = web_push_native::decrypt(body.into(), &device_key(), &AUTH.into()).unwrap();
    let reply = Response::builder().status(&path[1..4]);
    let reply = reply
        .header("location", "/201/moved")
        .header("retry-after", "7200");
    let message = serde_json::from_slice(&message).unwrap();
    (
        (path.into(), head.headers, message),
        reply.body(String::new()).unwrap(),
    )
}

impl PushService {
    async fn start() -> Self {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
        let certificate = made.cert.der().clone();
        let tls = ServerConfig::builder_with_provider(crate::tls::provider());
        let tls = (tls
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth())
        .with_single_cert(vec![certificate.clone()], made.signing_key.into());
        let tls = TlsAcceptor::from(Arc::new(tls.unwrap()));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (host, received) = (listener.local_addr().unwrap().to_string(), Arc::default());
        let list: Arc<Mutex<Vec<_>>> = Arc::clone(&received);
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                let (tls, list) = (tls.clone(), Arc::clone(&list));
                tokio::spawn(async move {
                    let answer = service_fn(|request| async {
                        let (received, reply) = receive(request).await;
                        list.lock().push(received);
                        Ok::<_, Infallible>(reply)
                    });
                    let stream = TokioIo::new(tls.accept(stream).await.unwrap());
                    let _ = http1::Builder::new().serve_connection(stream, answer).await;
                });
            }
        });
        Self {
            host,
            certificate,
            received,
        }
    }

    fn allow(&self, settings: &mut Settings) {
        settings.push_hosts.push(self.host.parse().unwrap());
        settings.push_roots.push(self.certificate.clone());
    }

    fn subscription(&self, path: &str) -> Value {
        let point = device_key().public_key().to_encoded_point(false);
        json!({
            "endpoint": format!("https://{}{path}", self.host),
            "expirationTime": null,
            "keys": {"p256dh": BASE64.encode(point), "auth": BASE64.encode(AUTH)},
            "title": "Din tur",
        })
    }

    async fn subscribe(&self, site: &Site, member: &Member, path: &str) {
        let subscription = self.subscription(path);
        site.post("/api/me/push", &member.token, subscription)
            .await
            .ok();
    }

    /// What has come since the last call, once at most `left` notifications wait.
    async fn take(&self, site: &Site, left: i64) -> Vec<Received> {
        until(async || site.count("SELECT count(*) FROM notifications").await <= left).await;
        let mut received = std::mem::take(&mut *self.received.lock());
        received.sort_by(|one, other| one.0.cmp(&other.0));
        received
    }
}

fn paths(received: &[Received]) -> Vec<&str> {
    received.iter().map(|it| &*it.0).collect()
}

/// The host is to move.
async fn friendly(site: &Site, [host, guest]: [&Member; 2], days: Option<u32>) -> [Player; 2] {
    let new = json!({"seats": ["human", "open"], "first": 1, "move_days": days});
    let host = site.create_as(host, new).await;
    let guest = host.with_token(&json!(guest.token));
    site.act(&guest, "join", json!({})).await.ok();
    [host, guest]
}

async fn take_turns(service: &PushService, here: &Site, there: &Site) {
    let (mei, ana) = (here.member("Mei").await, here.member("Ana").await);
    let key = async |site: &Site| site.ask(&mei, "GET /api/me/push").await.ok()["key"].take();
    let (one, other) = tokio::join!(key(here), key(there));
    assert_eq!(one, other);
    let tablet = here.another_device(&mei).await;
    for (device, path) in [
        (&mei, "/201/phone"),
        (&mei, "/201/phone"),
        (&tablet, "/201/tablet"),
    ] {
        service.subscribe(here, device, path).await;
    }

    let [guest_of, own] = friendly(here, [&ana, &mei], Some(3)).await;
    let _tabs = (here.attend(&own).await, there.attend(&own).await);
    for _ in 0..3 {
        there.play_any(&guest_of).await;
        let received = service.take(here, 0).await;
        assert_eq!(paths(&received), ["/201/phone", "/201/tablet"]);
        let (_, headers, message) = &received[0];
        assert_eq!(
            *message,
            json!({"game": own.game, "title": "Din tur", "body": "Ana"})
        );
        let seconds: u32 = headers["ttl"].to_str().unwrap().parse().unwrap();
        assert_eq!(seconds.div_ceil(24 * 3600), 3);
        assert!(
            headers["authorization"]
                .to_str()
                .unwrap()
                .ends_with(one.as_str().unwrap())
        );
        // Neither begins a turn of hers.
        there
            .act(&guest_of, "offers", json!({"kind": "draw"}))
            .await
            .ok();
        here.play_any(&own).await;
        assert!(service.take(here, 0).await.is_empty());
    }

    friendly(here, [&mei, &ana], None).await;
    here.create_as(
        &mei,
        json!({"seats": ["human", "computer:1"], "first": 1, "move_days": 3}),
    )
    .await;
    assert!(service.take(here, 0).await.is_empty());
    here.ask(&tablet, "DELETE /api/me/push").await.ok();
    friendly(here, [&mei, &ana], Some(1)).await;
    assert_eq!(paths(&service.take(here, 0).await), ["/201/phone"]);
}

#[tokio::test]
async fn each_device_is_told_once_of_each_turn_in_a_daily_game() {
    let service = PushService::start().await;
    let site = Site::with(|settings| service.allow(settings)).await;
    take_turns(&service, &site, &site).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_servers_share_one_key_and_send_each_notification_once() {
    let service = PushService::start().await;
    let site = Site::with(|settings| service.allow(settings)).await;
    let peer = site.peer_with(|settings| service.allow(settings)).await;
    take_turns(&service, &site, &peer).await;
}

#[tokio::test]
async fn a_service_can_end_a_subscription_or_ask_for_a_wait_but_cannot_redirect() {
    let service = PushService::start().await;
    let site = Site::with(|settings| service.allow(settings)).await;
    let (mei, ana) = (site.member("Mei").await, site.member("Ana").await);
    let all = ["/307/", "/404/", "/410/", "/429/"];
    for path in all {
        service
            .subscribe(&site, &site.another_device(&mei).await, path)
            .await;
    }
    let [own, _] = friendly(&site, [&mei, &ana], Some(3)).await;
    let latest = "SELECT coalesce(max(due), 0) FROM notifications";
    until(async || site.count(latest).await > now().millis() + 3_600_000).await;
    assert_eq!(paths(&service.take(&site, 1).await), all);
    let devices = site.ask(&mei, "GET /api/me").await.ok()["devices"].take();
    assert_eq!(
        column(&devices, "notified"),
        json!([false, true, false, false, true])
    );

    let site = Site::start(site.stop().await, |settings| service.allow(settings)).await;
    site.tamper(sql!("UPDATE notifications SET due = 0")).await;
    until(async || site.count(latest).await > now().millis() + 3_600_000).await;
    assert_eq!(paths(&service.take(&site, 1).await), ["/429/"]);
    site.play_any(&own).await;
    assert_eq!(site.count("SELECT count(*) FROM notifications").await, 0);
}

#[tokio::test]
async fn a_subscription_needs_an_allowed_service_and_sound_keys() {
    let (service, other) = (PushService::start().await, PushService::start().await);
    let site = Site::with(|settings| service.allow(settings)).await;
    let mei = site.member("Mei").await;
    let mut bad = vec![other.subscription("/201/")];
    for (field, text) in [
        ("auth", "c2hvcnQ"),
        ("auth", "!"),
        ("p256dh", &BASE64.encode([4; 65])),
    ] {
        bad.push(service.subscription("/201/"));
        bad.last_mut().unwrap()["keys"][field] = json!(text);
    }
    for body in bad {
        (site.post("/api/me/push", &mei.token, body).await).refused(422, "bad_subscription");
    }

    // The browser's endpoint passes to whoever signs in there next.
    service.subscribe(&site, &mei, "/201/").await;
    service
        .subscribe(&site, &site.member("Ana").await, "/201/")
        .await;
    assert_eq!(
        site.ask(&mei, "GET /api/me/push").await.ok()["endpoint"],
        json!(null)
    );
}
