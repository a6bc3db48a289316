//! Sending the notifications that wait in the store. Any server may, once it has claimed one.

use std::sync::OnceLock;
use std::time::Duration;

use axum::body::Bytes;
use axum::http::header::RETRY_AFTER;
use axum::http::{Request, StatusCode};
use futures_util::future::join_all;
use http_body_util::Full;
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use rustls::pki_types::CertificateDer;
use rustls::{ClientConfig, RootCertStore};
use sternhalma_table::Refusal;
use tokio::time::timeout;

use super::subscription::Subscription;
use super::vapid::Vapid;
use crate::clock::now;
use crate::push_host::PushHost;
use crate::services::blocking;
use crate::settings::Settings;
use crate::store::Store;
use crate::store::push::Notification;

const AT_ONCE: usize = 64;
const PATIENCE: Duration = Duration::from_secs(10);
/// Before the second try. It doubles with each, and also covers a server that dies while sending.
const FIRST_WAIT: Duration = Duration::from_secs(60);
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 3600);
const TRIES: u32 = 8;

/// It follows no redirect.
type Https = Client<HttpsConnector<HttpConnector>, Full<Bytes>>;

pub struct Sender {
    added: Vec<PushHost>,
    roots: Vec<CertificateDer<'static>>,
    /// Most servers never send, and so need not read the system's certificates.
    client: OnceLock<Https>,
}

enum Outcome {
    /// It was taken, or never will be.
    Done,
    /// The device's subscription has ended.
    Gone,
    /// With the wait that the service asked for.
    Later(Duration),
}

impl Sender {
    pub fn new(settings: &Settings) -> Self {
        Self {
            added: settings.push_hosts.clone(),
            roots: settings.push_roots.clone(),
            client: OnceLock::new(),
        }
    }

    pub async fn send_due(&self, store: &Store) -> Result<(), Refusal> {
        while let due = store.due_notifications(now(), AT_ONCE).await?
            && !due.is_empty()
        {
            let vapid = Vapid::of(store).await?;
            let sent = join_all(due.into_iter().map(|it| self.send(store, &vapid, it))).await;
            sent.into_iter().collect::<Result<(), _>>()?;
        }
        Ok(())
    }

    async fn send(&self, store: &Store, vapid: &Vapid, it: Notification) -> Result<(), Refusal> {
        if it.tries >= TRIES || it.expires <= now() {
            return store.delete_notification(&it).await;
        }
        let wait = FIRST_WAIT * 2u32.pow(it.tries);
        if !store.claim_notification(&it, now() + wait).await? {
            return Ok(());
        }
        let (vapid, added) = (vapid.clone(), self.added.clone());
        let (it, prepared) = blocking(move || {
            let subscription =
                (it.subscription.as_ref()).and_then(|json| serde_json::from_str(json).ok());
            let prepare = |to: Subscription| Some((to.request(&it, (&vapid, &added), now())?, to));
            let prepared = subscription.and_then(prepare);
            Ok((it, prepared))
        })
        .await?;
        let Some((request, subscription)) = prepared else {
            return store.delete_notification(&it).await;
        };
        match self.post(request).await {
            Outcome::Done => store.delete_notification(&it).await,
            Outcome::Gone => {
                store.unsubscribe(&subscription.endpoint).await?;
                store.delete_notification(&it).await
            }
            Outcome::Later(asked) => {
                let due = now() + asked.clamp(wait, LONGEST_WAIT);
                store.postpone_notification(&it, due).await
            }
        }
    }

    async fn post(&self, request: Request<Vec<u8>>) -> Outcome {
        // The rest of the address is the device's secret.
        let service = request.uri().host().unwrap_or_default().to_owned();
        let client = self.client.get_or_init(|| client(&self.roots));
        let reply = timeout(PATIENCE, client.request(request.map(Full::from))).await;
        let reply = match reply {
            Ok(Ok(reply)) => reply,
            failure => {
                let cause = failure.map(Result::err);
                tracing::warn!(service, ?cause, "a push service cannot be reached");
                return Outcome::Later(Duration::ZERO);
            }
        };
        match reply.status() {
            status if status.is_success() => Outcome::Done,
            StatusCode::NOT_FOUND | StatusCode::GONE => Outcome::Gone,
            status if status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error() => {
                let asked = reply.headers().get(RETRY_AFTER);
                let seconds = asked.and_then(|it| it.to_str().ok()?.parse().ok());
                Outcome::Later(Duration::from_secs(seconds.unwrap_or(0)))
            }
            status => {
                tracing::warn!(service, %status, "a push service refused a notification");
                Outcome::Done
            }
        }
    }
}

fn client(more_roots: &[CertificateDer<'static>]) -> Https {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    roots.add_parsable_certificates(more_roots.iter().cloned());
    let tls = ClientConfig::builder_with_provider(crate::tls::provider())
        .with_safe_default_protocol_versions()
        .expect("the provider has them")
        .with_root_certificates(roots)
        .with_no_client_auth();
    let connector = HttpsConnectorBuilder::new().with_tls_config(tls);
    Client::builder(TokioExecutor::new())
        .pool_timer(TokioTimer::new())
        .build(connector.https_only().enable_http1().build())
}
