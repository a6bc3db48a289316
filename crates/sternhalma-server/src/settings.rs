use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use ipnet::{AddrParseError, IpNet};
use rustls::pki_types::CertificateDer;
use serde::Serialize;
use utoipa::ToSchema;

use crate::error::Error;
use crate::limits::{Limits, SUBSCRIBER_BITS};
use crate::push_host::PushHost;
use crate::store::DatabaseUrl;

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
    pub(crate) database: Option<DatabaseUrl>,
    pub(crate) port: Option<u16>,
    pub(crate) lan: bool,
    pub(crate) behind_proxy: bool,
    pub(crate) proxies: Vec<Network>,
    pub(crate) retention: Option<Duration>,
    pub(crate) metrics: Option<SocketAddr>,
    pub(crate) push_hosts: Vec<PushHost>,
    /// Trusted beside the system's, so that a test can be a push service.
    pub(crate) push_roots: Vec<CertificateDer<'static>>,
    pub(crate) limits: Limits,
}

impl Settings {
    /// A server for this machine alone, whose games are kept for good in the folder `data`.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        Self {
            data: data.into(),
            database: None,
            port: None,
            lan: false,
            behind_proxy: false,
            proxies: Vec::new(),
            retention: None,
            metrics: None,
            push_hosts: Vec::new(),
            push_roots: Vec::new(),
            limits: Limits::default(),
        }
    }

    /// Keeps everything in PostgreSQL, beside any number of other servers, and uses no folder.
    pub fn with_database(mut self, url: DatabaseUrl) -> Self {
        self.database = Some(url);
        self
    }

    /// Listens on this port or fails; 0 is any free port.
    ///
    /// Without it the server tries the port that it had at its first launch, usually 8121, since
    /// browsers keep their seats by address. If that is busy it takes the next free one meanwhile.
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
    /// applies its limits to the last address in `X-Forwarded-For`, if the request came from this
    /// machine or from a network given to [`Settings::with_proxy_from`].
    pub fn with_proxy(mut self, behind_proxy: bool) -> Self {
        self.behind_proxy = behind_proxy;
        self
    }

    /// Adds a network from which the proxy connects. One is needed if [`Settings::with_proxy`] and
    /// [`Settings::with_lan`] are both on.
    ///
    /// ```
    /// # use sternhalma_server::Settings;
    /// let in_a_container = Settings::new("/data").with_lan(true).with_proxy(true);
    /// let in_a_container = in_a_container.with_proxy_from("172.18.0.0/16".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_proxy_from(mut self, network: Network) -> Self {
        self.proxies.push(network);
        self
    }

    /// Deletes games in which nothing has happened for this long.
    pub fn with_retention(mut self, period: Duration) -> Self {
        self.retention = Some(period);
        self
    }

    /// Serves Prometheus metrics at `/metrics` on this address, and on no other. Whoever can reach
    /// it can read them.
    pub fn with_metrics(mut self, address: SocketAddr) -> Self {
        self.metrics = Some(address);
        self
    }

    /// Also sends notifications to this push service, beside those of the common browsers.
    pub fn with_push_host(mut self, host: PushHost) -> Self {
        self.push_hosts.push(host);
        self
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        match self.behind_proxy && self.lan && self.proxies.is_empty() {
            true => Err(Error::UnnamedProxy),
            false => Ok(()),
        }
    }

    /// Whether `peer` speaks for other clients, and is believed about who they are.
    pub(crate) fn is_proxy(&self, peer: IpAddr) -> bool {
        let is_named = self.proxies.iter().any(|network| network.0.contains(&peer));
        self.behind_proxy && (peer.is_loopback() || is_named)
    }

    pub(crate) fn reach(&self) -> Reach {
        match (self.behind_proxy, self.lan) {
            (true, _) => Reach::Proxy,
            (false, true) => Reach::Lan,
            (false, false) => Reach::Loopback,
        }
    }
}

/// A range of addresses such as `172.18.0.0/16`, or one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Network(IpNet);

impl Network {
    /// Widened so that it has all of any client that it has part of.
    pub(crate) fn of_whole_clients(self) -> IpNet {
        let network = match self.0.prefix_len() == self.0.max_prefix_len() {
            true => self.0.addr().to_canonical().into(),
            false => self.0,
        };
        let widened = IpNet::new(network.addr(), network.prefix_len().min(SUBSCRIBER_BITS));
        widened.unwrap_or(network).trunc()
    }
}

impl FromStr for Network {
    type Err = AddrParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<IpAddr>()
            .map(IpNet::from)
            .or_else(|_| text.parse())
            .map(Self)
    }
}

/// "loopback": started without --lan. "proxy": use the page's own origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Loopback,
    Lan,
    Proxy,
}
