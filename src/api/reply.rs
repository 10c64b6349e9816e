//! A finished response body.

use axum::body::{Body, Bytes};
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::heavy::Ticket;

pub struct Reply {
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
    /// Keeps a large reply counted against the memory bound until the client has taken it.
    #[expect(dead_code, reason = "held only to be dropped")]
    pub ticket: Option<Ticket>,
}

impl Reply {
    pub fn new(media_type: &'static str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { media_type, bytes: bytes.into(), ticket: None }
    }

    pub fn json(value: &impl Serialize) -> Self {
        // Room for a classic board's answer.
        let mut bytes = Vec::with_capacity(1_000);
        serde_json::to_writer(&mut bytes, value).expect("wire types are plain data");
        bytes.push(b'\n');
        Self::new("application/json", bytes)
    }
}

impl AsRef<[u8]> for Reply {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl IntoResponse for Reply {
    fn into_response(self) -> Response {
        let media_type = HeaderValue::from_static(self.media_type);
        let mut response = Response::new(Body::from(Bytes::from_owner(self)));
        response.headers_mut().insert(header::CONTENT_TYPE, media_type);
        response
    }
}
