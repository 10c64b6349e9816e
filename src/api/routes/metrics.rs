//! `GET /metrics`

use std::sync::Arc;

use axum::extract::State;

use crate::api::App;
use crate::api::reply::Reply;

/// Report metrics to Prometheus
#[utoipa::path(get, path = "/metrics", tag = "Operate", responses((status = OK,
    description = "Counters and histograms", body = String, content_type = "application/openmetrics-text")))]
pub async fn metrics(State(app): State<Arc<App>>) -> Reply {
    app.metrics.claimed_bytes.set(app.admission.claimed_bytes().cast_signed());
    Reply::new("application/openmetrics-text; version=1.0.0; charset=utf-8", app.metrics.encode())
}
