//! Receives a request's body within its limits, claiming memory as the bytes arrive.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::http::{HeaderMap, header};
use futures_util::FutureExt;
use http_body_util::BodyExt;
use tokio::time::{Instant, timeout_at};

use super::admission::{Claim, Need, Ticket};
use super::{Problem, ProblemCode};
use crate::notation::MAX_INPUT_BYTES;

const COMPRESSIONS: [&str; 6] = ["gzip", "x-gzip", "deflate", "br", "zstd", "compress"];
/// How gzip and zstd data start. Neither is valid text.
const COMPRESSED_STARTS: [&[u8]; 2] = [b"\x1F\x8B", b"\x28\xB5\x2F\xFD"];

/// A body's bytes, and the claim that covers them.
pub struct Received {
    bytes: Vec<u8>,
    claim: Claim,
}

impl Received {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Doubles the buffer as it fills, so that it never holds much more than the client has sent.
    async fn append(
        &mut self,
        chunk: &[u8],
        declared: Option<usize>,
        ticket: &mut Ticket,
    ) -> Result<(), Problem> {
        let length = self.bytes.len() + chunk.len();
        check_length(length)?;
        if length > self.bytes.capacity() {
            let doubled = (2 * self.bytes.capacity()).min(declared.unwrap_or(MAX_INPUT_BYTES));
            let capacity = length.max(doubled);
            let peak_bytes = declared.unwrap_or(capacity) as u64;
            let need = Need { bytes: capacity as u64, peak_bytes, client_held_bytes: peak_bytes };
            ticket.grow(&mut self.claim, need).await?;
            self.bytes.reserve_exact(capacity - self.bytes.len());
        }
        self.bytes.extend_from_slice(chunk);
        Ok(())
    }
}

pub async fn receive(
    mut body: Body,
    time_limit: Duration,
    ticket: &mut Ticket,
    claim: Claim,
) -> Result<Received, Problem> {
    let declared = body.size_hint().exact().map(|bytes| bytes.try_into().unwrap_or(usize::MAX));
    check_length(declared.unwrap_or(0))?;
    let mut received = Received { bytes: Vec::new(), claim };
    let mut deadline = None;
    while !body.is_end_stream() {
        // Most bodies come with their head, and need no timer.
        let chunk = match next_chunk(&mut body).now_or_never() {
            Some(chunk) => chunk?,
            None => {
                // Time spent waiting for memory is not the client's fault.
                let deadline = deadline.get_or_insert_with(|| Instant::now() + time_limit);
                let timed =
                    Box::pin(timeout_at(*deadline + ticket.waited(), next_chunk(&mut body)));
                timed.await.map_err(|_| too_slow(time_limit))??
            }
        };
        let Some(chunk) = chunk else { break };
        received.append(&chunk, declared, ticket).await?;
    }
    if COMPRESSED_STARTS.iter().any(|start| received.bytes.starts_with(start)) {
        return Err(compressed());
    }
    Ok(received)
}

/// Other values of `Content-Encoding` are let by, since clients often put a charset there.
pub fn refuse_compression(headers: &HeaderMap) -> Result<(), Problem> {
    let lists = headers.get_all(header::CONTENT_ENCODING).iter();
    let mut codings = lists.filter_map(|list| list.to_str().ok()).flat_map(|list| list.split(','));
    let is_compression =
        |coding: &str| COMPRESSIONS.iter().any(|known| coding.trim().eq_ignore_ascii_case(known));
    if codings.any(is_compression) { Err(compressed()) } else { Ok(()) }
}

async fn next_chunk(body: &mut Body) -> Result<Option<Bytes>, Problem> {
    let frame = body.frame().await.transpose().map_err(|_| {
        let detail = "the body ended early, or its chunks were malformed";
        Problem::new(ProblemCode::BodyInterrupted, detail)
    })?;
    // Trailers count as an empty chunk.
    Ok(frame.map(|frame| frame.into_data().unwrap_or_default()))
}

fn check_length(bytes: usize) -> Result<(), Problem> {
    if bytes > MAX_INPUT_BYTES {
        let detail = format!("the body is over the limit of {} MiB", MAX_INPUT_BYTES >> 20);
        return Err(Problem::new(ProblemCode::BodyTooLarge, detail));
    }
    Ok(())
}

fn too_slow(time_limit: Duration) -> Problem {
    Problem::new(ProblemCode::BodyTimeout, format!("the body did not arrive within {time_limit:?}"))
}

fn compressed() -> Problem {
    let detail = "the body is compressed; send it as it is, with no Content-Encoding";
    Problem::new(ProblemCode::CompressedBody, detail)
}
