//! The headers that tie a request to the caller's own logs. Only tame text is taken from them.

use axum::http::{HeaderMap, HeaderValue};

use crate::api::{REQUEST_ID, TRACEPARENT};

/// The caller's id if it is sane, or a new one.
pub fn request_id(headers: &HeaderMap) -> HeaderValue {
    let is_tame = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.:/+=@".contains(byte);
    let sane =
        |id: &&HeaderValue| (1..=128).contains(&id.len()) && id.as_bytes().iter().all(is_tame);
    headers.get(REQUEST_ID).filter(sane).cloned().unwrap_or_else(|| {
        let bits: u128 = rand::random();
        let digits: [u8; 24] =
            std::array::from_fn(|nth| b"0123456789abcdef"[(bits >> (4 * nth)) as usize % 16]);
        HeaderValue::from_bytes(&digits).expect("hex digits are a header value")
    })
}

/// The trace id of a valid W3C `traceparent`.
pub fn trace_id(headers: &HeaderMap) -> Option<String> {
    let mut parts = headers.get(TRACEPARENT)?.to_str().ok()?.split('-');
    let mut hex = |length: usize| {
        parts.next().filter(|part| {
            part.len() == length
                && part.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
        })
    };
    let (version, trace, parent, _flags) = (hex(2)?, hex(32)?, hex(16)?, hex(2)?);
    let is_zero = |id: &str| id.bytes().all(|digit| digit == b'0');
    // Only later versions may have more parts.
    let valid = version != "ff"
        && !is_zero(trace)
        && !is_zero(parent)
        && (version != "00" || parts.next().is_none());
    valid.then(|| trace.to_owned())
}
