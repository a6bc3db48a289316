use std::path::PathBuf;
use std::time::Duration;

use crate::limits::Limits;
use crate::protocol::Reach;

/// Where a server keeps its games, and who can reach it.
///
/// ```
/// use sternhalma_server::Settings;
///
/// let public_site = Settings::new("/var/lib/sternhalma").with_port(8121).with_proxy(true);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Settings {
    pub(crate) data: PathBuf,
    pub(crate) port: Option<u16>,
    pub(crate) lan: bool,
    pub(crate) behind_proxy: bool,
    pub(crate) retention: Option<Duration>,
    pub(crate) limits: Limits,
}

impl Settings {
    /// A server for this machine alone, whose games are kept for good in the folder `data`.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        Self {
            data: data.into(),
            port: None,
            lan: false,
            behind_proxy: false,
            retention: None,
            limits: Limits::default(),
        }
    }

    /// Listens on this port or fails; 0 is any free port.
    ///
    /// Without it the server tries the port that it last chose, at first 8121. If that is busy it
    /// takes the next free one and remembers it, since browsers keep their seats by address.
    pub fn with_port(mut self, port: u16) -> Self {
        self.port = Some(port);
        self
    }

    /// Listens on every network of this machine, not on loopback alone.
    pub fn with_lan(mut self, lan: bool) -> Self {
        self.lan = lan;
        self
    }

    /// Says that a reverse proxy stands in front. The server then answers to any host name, and
    /// applies its limits to the last address in `X-Forwarded-For`.
    pub fn with_proxy(mut self, behind_proxy: bool) -> Self {
        self.behind_proxy = behind_proxy;
        self
    }

    /// Deletes games in which nothing has happened for this long.
    pub fn with_retention(mut self, period: Duration) -> Self {
        self.retention = Some(period);
        self
    }

    pub(crate) fn reach(&self) -> Reach {
        match (self.behind_proxy, self.lan) {
            (true, _) => Reach::Proxy,
            (false, true) => Reach::Lan,
            (false, false) => Reach::Loopback,
        }
    }
}
