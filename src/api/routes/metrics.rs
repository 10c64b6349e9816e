//! `GET /metrics`

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;

use crate::api::App;
use crate::api::reply::{Reply, text_type};

const OPENMETRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Report metrics to Prometheus
#[utoipa::path(get, path = "/metrics", tag = "Operate", responses((status = OK,
    description = "Counters and histograms; as `text/plain` if `Accept` is just that",
    content((String = "application/openmetrics-text"), (String = "text/plain")))))]
pub async fn metrics(State(app): State<Arc<App>>, headers: HeaderMap) -> Reply {
    app.metrics.claimed_bytes.set(app.admission.claimed_bytes().cast_signed());
    Reply::new(text_type(OPENMETRICS, &headers), app.metrics.encode())
}
