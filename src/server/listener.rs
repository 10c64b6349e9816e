//! Accepts connections as there is room for them, and drains them when asked to stop.

use std::io::{self, ErrorKind};
use std::net::{SocketAddr, TcpStream};
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::net::{TcpListener, TcpSocket};
use tokio::time::{sleep, timeout};

use super::seats::Seats;
use super::workers::Workers;

pub const BACKLOG: u32 = 4_096;
/// Leaves time to flush the traces and the log within the 10 s that Docker allows.
const DRAIN_DEADLINE: Duration = Duration::from_secs(7);
/// Accepting usually fails for want of file descriptors, which only time mends.
const ACCEPT_RETRY: Duration = Duration::from_millis(50);
const WARNING_INTERVAL: Duration = Duration::from_secs(10);

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this option would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub async fn serve(
    listener: TcpListener,
    seats: &Arc<Seats>,
    mut workers: Workers,
    stop: impl Future<Output = ()>,
) {
    accept_until(stop, &listener, seats, &mut workers).await;
    tracing::info!("stopping");
    seats.close();
    let drain = async {
        if let Err(error) = accept_backlog(listener, seats, &mut workers).await {
            tracing::warn!(%error, "cannot accept a connection");
        }
        seats.until_empty().await;
    };
    if timeout(DRAIN_DEADLINE, drain).await.is_err() {
        tracing::warn!(connections = seats.count(), "gave up on connections that did not finish");
    }
    workers.stop();
}

async fn accept_until(
    stop: impl Future<Output = ()>,
    listener: &TcpListener,
    seats: &Arc<Seats>,
    workers: &mut Workers,
) {
    let mut stop = pin!(stop);
    let mut warned: Option<Instant> = None;
    let mut stopped = false;
    while !stopped {
        let stream = tokio::select! {
            stream = next_stream(listener) => stream,
            () = &mut stop => return,
        };
        if seats.is_full() && warned.is_none_or(|when| when.elapsed() > WARNING_INTERVAL) {
            warned = Some(Instant::now());
            tracing::warn!(limit = seats.capacity, "at the connection limit; closing idle ones");
        }
        stopped = tokio::select! {
            () = seats.make_room() => false,
            () = &mut stop => true,
        };
        workers.serve(stream, seats.take());
    }
}

async fn next_stream(listener: &TcpListener) -> TcpStream {
    loop {
        match listener.accept().await.and_then(|(stream, _)| stream.into_std()) {
            Ok(stream) => return stream,
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(ACCEPT_RETRY).await;
            }
        }
    }
}

/// Closing the listener resets whoever is in its backlog, and they may have sent a request.
async fn accept_backlog(
    listener: TcpListener,
    seats: &Arc<Seats>,
    workers: &mut Workers,
) -> io::Result<()> {
    let listener = listener.into_std()?;
    // The count keeps clients that go on connecting from holding the listener open.
    for accepted in listener.incoming().take(2 * BACKLOG as usize) {
        match accepted {
            Ok(stream) => {
                stream.set_nonblocking(true)?;
                workers.serve(stream, seats.take());
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => break,
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            // Idle connections are closing, and will free their descriptors.
            Err(_) => sleep(ACCEPT_RETRY).await,
        }
    }
    Ok(())
}
