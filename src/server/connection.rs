//! One connection, from its first byte to a close that loses no reply.

use std::cell::Cell;
use std::convert::Infallible;
use std::time::Duration;

use axum::http::{HeaderValue, header};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

use super::access::Front;
use super::seats::{Dismissal, Seat};
use super::settings::Timeouts;
use super::socket::Socket;

/// Also the size of a connection's buffer, which the memory bound does not count.
const MAX_HEAD_BYTES: usize = 16 << 10;
const MAX_DISCARDED_BYTES: usize = 32 << 20;
/// At shutdown, how long an idle connection is left for a request that is already on its way.
const CLOSING_GRACE: Duration = Duration::from_millis(200);
/// A client that has been silent for this long is taken to have stopped uploading.
const UPLOAD_PAUSE: Duration = Duration::from_secs(2);

pub async fn serve(stream: TcpStream, seat: &Seat, front: &Front, timeouts: Timeouts) {
    // This fails only on a socket that is already dead.
    let _ = stream.set_nodelay(true);
    let socket = Socket::new(stream, seat, timeouts.write);
    // Whether a reply was sent with the request's body perhaps unread.
    let refused_early = Cell::new(false);
    let service = service_fn(|request| async {
        socket.begin_answer();
        let mut response = front.answer(request).await;
        socket.end_answer();
        if !response.status().is_success() && response.headers().contains_key(header::CONNECTION) {
            refused_early.set(true);
        } else if seat.is_closing() {
            response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        Ok::<_, Infallible>(response)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(timeouts.header)
        .max_header_size(MAX_HEAD_BYTES)
        .max_buf_size(MAX_HEAD_BYTES)
        .half_close(true)
        .serve_connection(TokioIo::new(&socket), service);

    // Dropping the connection drops its request, wherever that is waiting.
    let may_be_uploading = tokio::select! {
        biased;
        ended = connection => ended.map_or_else(|error| error.is_parse(), |()| refused_early.get()),
        () = socket.departure() => false,
        () = time_to_leave(seat, &socket) => false,
    };
    if may_be_uploading {
        seat.keep();
        let _ = timeout(timeouts.body, discard_upload(socket.into_stream())).await;
    }
}

/// hyper's own graceful shutdown would take a half-sent head for an idle connection.
async fn time_to_leave(seat: &Seat, socket: &Socket<'_>) {
    if let Dismissal::Closing = seat.dismissal().await {
        sleep(CLOSING_GRACE).await;
        while !socket.is_idle() {
            sleep(CLOSING_GRACE).await;
        }
    }
}

/// Closing a socket with bytes unread sends a reset, which destroys a refusal that the client has
/// not read yet because it is still uploading.
async fn discard_upload(mut stream: TcpStream) {
    let mut buffer = vec![0; MAX_HEAD_BYTES];
    let mut discarded = 0;
    while discarded < MAX_DISCARDED_BYTES
        && let Ok(Ok(count @ 1..)) = timeout(UPLOAD_PAUSE, stream.read(&mut buffer)).await
    {
        discarded += count;
        // A fast uploader always has more to read, and would keep other connections waiting.
        tokio::task::yield_now().await;
    }
}
