//! Accepts connections up to the cap, and drains them when asked to stop.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::access::Front;
use super::settings::Limits;
use super::{StartError, connection};

const BACKLOG: u32 = 4_096;
/// With the log's flush, this stays under 8 s, well inside the 10 s that Docker allows.
const DRAIN_DEADLINE: Duration = Duration::from_secs(7);

pub fn bind(address: SocketAddr) -> Result<TcpListener, StartError> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this option would let two servers share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    listen().map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => StartError::AddressInUse(address),
        _ => StartError::CannotListen(address, error),
    })
}

pub async fn serve(
    listener: TcpListener,
    front: Front,
    limits: Limits,
    stop: impl Future<Output = ()>,
) {
    if let Ok(address) = listener.local_addr() {
        tracing::info!(
            version = env!("CARGO_PKG_VERSION"),
            url = format!("http://{address}"),
            "listening"
        );
    }
    let front = Arc::new(front);
    let slots = Arc::new(Semaphore::new(limits.max_connections as usize));
    // Each connection holds a receiver, so the channel closes when the last one ends.
    let stopping = watch::Sender::new(false);
    let start = |stream: TcpStream, slot: Option<OwnedSemaphorePermit>| {
        let served = connection::serve(stream, front.clone(), limits, stopping.subscribe());
        tokio::spawn(async move {
            served.await;
            drop(slot);
        });
    };

    let accept = async {
        while let Ok(slot) = slots.clone().acquire_owned().await {
            match listener.accept().await {
                Ok((stream, _)) => start(stream, Some(slot)),
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    // Usually out of file descriptors, which only time mends.
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    };
    tokio::select! {
        () = accept => {}
        () = stop => {}
    }

    tracing::info!("stopping");
    stopping.send_replace(true);
    // Closing the listener resets whoever is in its backlog, and they may have sent a request.
    if let Ok(listener) = listener.into_std() {
        for stream in listener.incoming().take(BACKLOG as usize).map_while(Result::ok) {
            if let Ok(stream) =
                stream.set_nonblocking(true).and_then(|()| TcpStream::from_std(stream))
            {
                start(stream, None);
            }
        }
    }
    if timeout(DRAIN_DEADLINE, stopping.closed()).await.is_err() {
        tracing::warn!(
            connections = stopping.receiver_count(),
            "gave up on connections that did not finish"
        );
    }
}
