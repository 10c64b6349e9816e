//! `GET /health`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::reply::Reply;

#[derive(Serialize, ToSchema)]
struct Health {
    #[schema(example = "ok")]
    status: &'static str,
    version: &'static str,
}

/// Say that the server is up
///
/// Needs no token, and does not wait behind other requests.
#[utoipa::path(get, path = "/health", tag = "Operate", security(()),
    responses((status = OK, description = "The server is up", body = Health)))]
pub async fn health() -> Reply {
    Reply::json(&Health { status: "ok", version: env!("CARGO_PKG_VERSION") })
}
