//! What the server counts. Every label comes from a fixed set, never from a request's text.

use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::http::StatusCode;
use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::coach::Verdict;

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct RequestLabels {
    route: &'static str,
    status: u16,
}

pub struct Metrics {
    registry: Registry,
    requests: Family<RequestLabels, Counter>,
    latency: Family<RequestLabels, Histogram>,
    pub in_flight: Gauge,
    shed: Counter,
    hint_verdicts: Family<[(&'static str, &'static str); 1], Counter>,
    dropped_log_lines: Counter,
    read_dropped_log_lines: Box<dyn Fn() -> u64 + Send + Sync>,
}

impl Metrics {
    pub fn new(read_dropped_log_lines: impl Fn() -> u64 + Send + Sync + 'static) -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("snakeladder"),
            requests: Family::default(),
            // From 25 microseconds to 26 seconds.
            latency: Family::new_with_constructor(|| {
                Histogram::new(exponential_buckets(25e-6, 4.0, 11))
            }),
            in_flight: Gauge::default(),
            shed: Counter::default(),
            hint_verdicts: Family::default(),
            dropped_log_lines: Counter::default(),
            read_dropped_log_lines: Box::new(read_dropped_log_lines),
        };
        let registry = &mut metrics.registry;
        registry.register("requests", "Requests answered", metrics.requests.clone());
        registry.register(
            "request_duration_seconds",
            "Time from a request's head to its reply",
            metrics.latency.clone(),
        );
        registry.register(
            "requests_in_flight",
            "Requests begun and not yet answered",
            metrics.in_flight.clone(),
        );
        registry.register("requests_shed", "Heavy requests refused with 503", metrics.shed.clone());
        registry.register("hint_verdicts", "Hints given", metrics.hint_verdicts.clone());
        registry.register(
            "log_lines_dropped",
            "Log lines lost because stdout was not read",
            metrics.dropped_log_lines.clone(),
        );
        metrics
    }

    pub fn count_request(&self, route: &'static str, status: StatusCode, latency: Duration) {
        let labels = RequestLabels { route, status: status.as_u16() };
        self.requests.get_or_create(&labels).inc();
        self.latency.get_or_create(&labels).observe(latency.as_secs_f64());
    }

    pub(super) fn count_shed(&self) {
        self.shed.inc();
    }

    pub(super) fn count_hint(&self, verdict: Verdict) {
        let verdict = match verdict {
            Verdict::Correct => "correct",
            Verdict::Matched => "matched",
            Verdict::Ambiguous => "ambiguous",
            Verdict::Unknown => "unknown",
        };
        self.hint_verdicts.get_or_create(&[("verdict", verdict)]).inc();
    }

    pub(super) fn encode(&self) -> String {
        self.dropped_log_lines
            .inner()
            .fetch_max((self.read_dropped_log_lines)(), Ordering::Relaxed);
        let mut encoded = String::new();
        text::encode(&mut encoded, &self.registry).expect("a String takes any write");
        encoded
    }
}
