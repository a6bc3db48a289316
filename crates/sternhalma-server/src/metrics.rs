//! What the server counts for Prometheus. `docs/operating.md` lists it. No label holds anything
//! that a client chose, so there are only so many series, and none opens a game.

use std::time::Duration;

use axum::http::{Method, StatusCode};
use prometheus::core::Collector;
use prometheus::{
    HistogramOpts, HistogramTimer, HistogramVec, IntCounterVec, IntGauge, IntGaugeVec, Opts,
    Registry, TextEncoder,
};
use sternhalma_table::ErrorCode;
use sternhalma_table::protocol::to_json;

/// In seconds.
const BUCKETS: [f64; 12] = [
    0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0,
];

pub struct Metrics {
    registry: Registry,
    requests: IntCounterVec,
    request_seconds: HistogramVec,
    refusals: IntCounterVec,
    pub connections: IntGauge,
    pub sockets: IntGauge,
    pub store_up: IntGauge,
    pub games_in_memory: IntGauge,
    pub reviews: IntGauge,
    pub searches_waiting: IntGaugeVec,
    pub search_wait_seconds: HistogramVec,
}

fn register<T: Collector + Clone + 'static>(
    registry: &Registry,
    metric: prometheus::Result<T>,
) -> T {
    let metric = metric.expect("its names are well formed");
    let added = registry.register(Box::new(metric.clone()));
    added.expect("its name is new");
    metric
}

impl Metrics {
    pub fn new() -> Self {
        let registry = Registry::new();
        let named = |name, help| Opts::new(name, help).namespace("sternhalma");
        let gauge = |name, help| register(&registry, IntGauge::with_opts(named(name, help)));
        let counters =
            |name, help, labels| register(&registry, IntCounterVec::new(named(name, help), labels));
        let times = |name, help, labels| {
            let options = HistogramOpts::from(named(name, help)).buckets(BUCKETS.into());
            register(&registry, HistogramVec::new(options, labels))
        };
        let build = named("build_info", "The version, as a label")
            .const_label("version", env!("CARGO_PKG_VERSION"));
        register(&registry, IntGauge::with_opts(build)).set(1);
        let waiting = named("searches_waiting", "Searches that wait for a thread");
        Self {
            requests: counters(
                "requests_total",
                "Requests answered",
                &["method", "route", "status"],
            ),
            request_seconds: times(
                "request_duration_seconds",
                "Time to answer a request",
                &["method", "route"],
            ),
            refusals: counters(
                "refusals_total",
                "Requests and connections refused",
                &["code"],
            ),
            connections: gauge("connections", "Open connections, WebSockets included"),
            sockets: gauge("sockets", "Open WebSockets"),
            store_up: gauge("store_up", "1 if the health check passes, and 0 if not"),
            games_in_memory: gauge("games_in_memory", "Games that this process has in memory"),
            reviews: gauge("reviews", "Reviews under way"),
            searches_waiting: register(&registry, IntGaugeVec::new(waiting, &["lane"])),
            search_wait_seconds: times(
                "search_wait_seconds",
                "Time that a search waited for a thread",
                &["lane"],
            ),
            registry,
        }
    }

    /// `route` is the pattern that matched, if one did.
    pub fn count_request(
        &self,
        method: &Method,
        route: Option<&str>,
        status: StatusCode,
        time: Duration,
    ) {
        let is_ours = [Method::GET, Method::POST, Method::DELETE].contains(method);
        let method = if is_ours { method.as_str() } else { "other" };
        let route = route.unwrap_or("other");
        (self
            .requests
            .with_label_values(&[method, route, status.as_str()]))
        .inc();
        (self.request_seconds.with_label_values(&[method, route])).observe(time.as_secs_f64());
    }

    pub fn count_refusal(&self, code: ErrorCode) {
        let name = to_json(&code);
        (self.refusals.with_label_values(&[name.trim_matches('"')])).inc();
    }

    pub fn to_text(&self) -> String {
        let text = TextEncoder::new().encode_to_string(&self.registry.gather());
        text.expect("no metric is malformed")
    }
}

/// A search that waits for a thread, counted and timed until this is dropped.
pub type Waiting = (Counted, HistogramTimer);

/// Adds one to a gauge for as long as it lives.
pub struct Counted(IntGauge);

impl Counted {
    pub fn new(gauge: &IntGauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
