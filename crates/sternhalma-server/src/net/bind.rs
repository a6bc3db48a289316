use std::io::{self, ErrorKind};
use std::net::Ipv4Addr;

use tokio::net::{TcpListener, TcpSocket};

use crate::error::Error;
use crate::settings::Settings;

const DEFAULT_PORT: u16 = 8121;
const PORTS_TO_TRY: u16 = 100;
/// After a restart every page reconnects at once.
const BACKLOG: u32 = 4096;

/// The listener and its port.
pub fn bind(settings: &Settings, remembered: Option<u16>) -> Result<(TcpListener, u16), Error> {
    if let Some(port) = settings.port {
        return listen(port, settings.lan);
    }
    let usual = remembered.unwrap_or(DEFAULT_PORT);
    for port in usual..=usual.saturating_add(PORTS_TO_TRY) {
        match listen(port, settings.lan) {
            Err(Error::PortInUse(_)) => {}
            // Windows answers so for ports that it has set aside.
            Err(Error::Listen(_, cause)) if cause.kind() == ErrorKind::PermissionDenied => {}
            Ok(bound) if port != usual => {
                tracing::warn!(busy = usual, port, "the usual port is busy; using another");
                return Ok(bound);
            }
            result => return result,
        }
    }
    Err(Error::PortInUse(usual))
}

pub async fn bind_metrics(settings: &Settings) -> Result<Option<TcpListener>, Error> {
    let Some(address) = settings.metrics else {
        return Ok(None);
    };
    let listener = TcpListener::bind(address).await;
    listener
        .map(Some)
        .map_err(|cause| Error::Metrics(address, cause))
}

fn listen(port: u16, lan: bool) -> Result<(TcpListener, u16), Error> {
    let attempt = || {
        // Some systems let a wildcard share its port with another program's loopback listener,
        // so loopback is tried in either case.
        let mut listener = listen_on(Ipv4Addr::LOCALHOST, port)?;
        if lan {
            drop(listener);
            listener = listen_on(Ipv4Addr::UNSPECIFIED, port)?;
        }
        let port = listener.local_addr()?.port();
        Ok((listener, port))
    };
    attempt().map_err(|cause: io::Error| match cause.kind() {
        ErrorKind::AddrInUse => Error::PortInUse(port),
        _ => Error::Listen(port, cause),
    })
}

fn listen_on(ip: Ipv4Addr, port: u16) -> io::Result<TcpListener> {
    let socket = TcpSocket::new_v4()?;
    // Lets a restart have its port back at once. On Windows it would take a port that is in use.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind((ip, port).into())?;
    socket.listen(BACKLOG)
}
