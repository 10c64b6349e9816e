//! One connection, from its first byte to a close that loses no reply.

use std::convert::Infallible;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::http::{HeaderValue, Request, header};
use axum::response::Response;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::access::Front;
use super::settings::Limits;
use super::socket::Socket;

const MAX_HEAD_BYTES: usize = 16 << 10;
const MAX_BUFFER_BYTES: usize = 64 << 10;
const MAX_DISCARDED_BYTES: usize = 32 << 20;
/// At shutdown, how long an idle connection is left for a request that is already on its way.
const IDLE_GRACE: Duration = Duration::from_millis(200);
/// A client that has been silent for this long is taken to have stopped uploading.
const UPLOAD_PAUSE: Duration = Duration::from_secs(2);

struct Client {
    front: Arc<Front>,
    stopping: watch::Receiver<bool>,
    /// Whether a reply was sent with the request's body perhaps unread.
    refused_early: AtomicBool,
}

impl Client {
    async fn answer(self: Arc<Self>, request: Request<Incoming>) -> Result<Response, Infallible> {
        let mut response = self.front.answer(request).await;
        if !response.status().is_success() && response.headers().contains_key(header::CONNECTION) {
            self.refused_early.store(true, Ordering::Relaxed);
        } else if *self.stopping.borrow() {
            response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        Ok(response)
    }
}

pub async fn serve(
    stream: TcpStream,
    front: Arc<Front>,
    limits: Limits,
    mut stopping: watch::Receiver<bool>,
) {
    // This fails only on a socket that is already dead.
    let _ = stream.set_nodelay(true);
    let client = Arc::new(Client {
        front,
        stopping: stopping.clone(),
        refused_early: AtomicBool::new(false),
    });
    let service = service_fn({
        let client = client.clone();
        move |request| client.clone().answer(request)
    });
    let has_unanswered_bytes = Arc::new(AtomicBool::new(false));
    let socket = Socket::new(stream, limits.write_timeout, has_unanswered_bytes.clone());
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits.header_timeout)
        .max_header_size(MAX_HEAD_BYTES)
        .max_buf_size(MAX_BUFFER_BYTES)
        .half_close(true)
        .serve_connection(TokioIo::new(socket), service);

    // hyper's own shutdown takes a half-sent head for an idle connection.
    let idle_at_shutdown = async {
        let _ = stopping.wait_for(|stopping| *stopping).await;
        sleep(IDLE_GRACE).await;
        while has_unanswered_bytes.load(Ordering::Relaxed) {
            sleep(IDLE_GRACE).await;
        }
    };

    let ended = tokio::select! {
        biased;
        ended = &mut connection => Some(ended),
        () = idle_at_shutdown => None,
    };
    let ended = match ended {
        Some(ended) => ended,
        None => {
            Pin::new(&mut connection).graceful_shutdown();
            (&mut connection).await
        }
    };
    if ended
        .map_or_else(|error| error.is_parse(), |()| client.refused_early.load(Ordering::Relaxed))
    {
        let stream = connection.into_parts().io.into_inner().into_stream();
        let _ = timeout(limits.body_timeout, discard_upload(stream)).await;
    }
}

/// Closing a socket with bytes unread sends a reset, which destroys a refusal that the client has
/// not read yet because it is still uploading.
async fn discard_upload(mut stream: TcpStream) {
    let mut buffer = vec![0; MAX_BUFFER_BYTES];
    let mut discarded = 0;
    while discarded < MAX_DISCARDED_BYTES
        && let Ok(Ok(count @ 1..)) = timeout(UPLOAD_PAUSE, stream.read(&mut buffer)).await
    {
        discarded += count;
        // A fast uploader always has more, and would get megabytes to each turn of anyone else's.
        tokio::task::yield_now().await;
    }
}
