use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use sternhalma_table::protocol::to_json;
use sternhalma_table::{ErrorCode, Refusal};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::stream::{Admission, Stream};
use crate::limits::{self, Limits};
use crate::metrics::Counted;
use crate::services::Services;
use crate::settings::Settings;
use crate::throttle::{Client, Throttle};

/// Files kept back from connections, for the database and for answering those that are refused.
const SPARE_FILES: usize = 64;
const REFUSALS_AT_ONCE: usize = 32;
const GRACE: Duration = Duration::from_secs(5);

/// The address at the other end of a request's connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

pub struct Acceptor {
    settings: Settings,
    services: Arc<Services>,
    throttle: Arc<Throttle>,
    router: Router,
    capacity: usize,
    places: Arc<Semaphore>,
    refusals: Arc<Semaphore>,
}

impl Acceptor {
    pub fn new(
        settings: Settings,
        services: Arc<Services>,
        throttle: Arc<Throttle>,
        router: Router,
    ) -> Self {
        let capacity = capacity(&settings.limits);
        let places = Arc::new(Semaphore::new(capacity));
        let refusals = Arc::new(Semaphore::new(REFUSALS_AT_ONCE));
        Self {
            settings,
            services,
            throttle,
            router,
            capacity,
            places,
            refusals,
        }
    }

    /// Never returns; drop it to stop listening.
    pub async fn accept(&self, listener: TcpListener) {
        loop {
            match listener.accept().await {
                Ok((tcp, peer)) => match self.admit(peer.ip()) {
                    Ok(places) => self.serve(tcp, Peer(peer.ip()), places),
                    Err(refusal) => self.refuse(tcp, peer.ip(), refusal),
                },
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    }

    /// Waits a little for the connections to finish what they are doing.
    pub async fn drain(&self) {
        let all = self.capacity.try_into().unwrap_or(u32::MAX);
        if timeout(GRACE, self.places.acquire_many(all)).await.is_err() {
            tracing::warn!("stopping with connections still open");
        }
    }

    fn admit(&self, peer: IpAddr) -> Result<Admission, Refusal> {
        // A proxy's connections carry many clients, whose sockets are counted later.
        let is_trusted = peer.is_loopback() || self.settings.is_proxy(peer);
        let client = if is_trusted {
            Client::Trusted
        } else {
            Client::at(peer)
        };
        let place = self.throttle.connect(client)?;
        let permit = Arc::clone(&self.places).try_acquire_owned().map_err(|_| {
            Refusal::new(
                ErrorCode::ServerFull,
                "the server has no room for another connection",
            )
        })?;
        let counted = Counted::new(&self.services.metrics.connections);
        Ok((permit, place, counted))
    }

    fn serve(&self, tcp: TcpStream, peer: Peer, places: Admission) {
        let patience = self.settings.limits.patience;
        let router = TowerToHyperService::new(self.router.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(peer);
            router.call(request)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(patience)
            .max_header_size(limits::HEADER_BYTES)
            .max_buf_size(limits::HEADER_BYTES)
            .serve_connection(
                TokioIo::new(Stream::new(tcp, patience, Some(places))),
                service,
            )
            .with_upgrades();
        let closing = self.services.closing();
        tokio::spawn(async move {
            let mut connection = pin!(connection);
            tokio::select! {
                _ = &mut connection => return,
                () = closing => connection.as_mut().graceful_shutdown(),
            }
            let _ = connection.await;
        });
    }

    /// Answers without waiting for the request, so that a refused client holds nothing for long.
    fn refuse(&self, tcp: TcpStream, peer: IpAddr, refusal: Refusal) {
        self.services.metrics.count_refusal(refusal.code());
        let Ok(turn) = Arc::clone(&self.refusals).try_acquire_owned() else {
            return;
        };
        tracing::warn!(%peer, reason = %refusal, "connection refused");
        let status = StatusCode::from_u16(refusal.code().status())
            .unwrap_or(StatusCode::SERVICE_UNAVAILABLE);
        let body = to_json(&refusal);
        let reply = format!(
            "HTTP/1.1 {status}\r\ncontent-type: application/json\r\ncontent-length: {}\r\n\
             connection: close\r\n\r\n{body}",
            body.len()
        );
        let mut stream = Stream::new(tcp, Duration::ZERO, None);
        tokio::spawn(async move {
            if stream.write_all(reply.as_bytes()).await.is_ok() {
                let _ = stream.shutdown().await;
            }
            drop(turn);
        });
    }
}

/// Most systems start a program with room for a thousand files or fewer, and allow more on request.
fn capacity(limits: &Limits) -> usize {
    let wanted = limits.connections + SPARE_FILES;
    let granted = rlimit::increase_nofile_limit(wanted as u64).map_or(wanted, |n| n as usize);
    let capacity = granted.min(wanted).saturating_sub(SPARE_FILES).max(1);
    if capacity < limits.connections {
        tracing::info!(
            connections = capacity,
            "the limit on open files lowers the limit on connections"
        );
    }
    capacity
}
