//! A stream that gives up on a stalled reader, and knows whether its client is owed a reply.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

pub struct Socket {
    stream: TcpStream,
    write_timeout: Duration,
    /// Runs from the first write that blocks until the whole reply is out, so that reading a byte
    /// now and then does not hold the reply in memory for ever.
    write_deadline: Option<Pin<Box<Sleep>>>,
    has_unanswered_bytes: Arc<AtomicBool>,
}

impl Socket {
    pub fn new(
        stream: TcpStream,
        write_timeout: Duration,
        has_unanswered_bytes: Arc<AtomicBool>,
    ) -> Self {
        Self { stream, write_timeout, write_deadline: None, has_unanswered_bytes }
    }

    pub fn into_stream(self) -> TcpStream {
        self.stream
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        ready!(Pin::new(&mut self.stream).poll_read(cx, buffer))?;
        self.has_unanswered_bytes.store(true, Ordering::Relaxed);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        self.has_unanswered_bytes.store(false, Ordering::Relaxed);
        let stream = Pin::new(&mut self.stream);
        let written = match slices {
            // Copying a small reply costs less than the kernel's longer way through `writev`.
            [head, body] if body.len() <= 2_048 => stream.poll_write(cx, &[&**head, body].concat()),
            _ => stream.poll_write_vectored(cx, slices),
        };
        if written.is_ready() {
            return written;
        }
        let write_timeout = self.write_timeout;
        ready!(
            self.write_deadline
                .get_or_insert_with(|| Box::pin(sleep(write_timeout)))
                .as_mut()
                .poll(cx)
        );
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }

    fn poll_write(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    /// Otherwise hyper would copy a reply, and let go of its share of the memory bound too soon.
    fn is_write_vectored(&self) -> bool {
        true
    }

    /// hyper flushes once it has nothing left to write.
    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.write_deadline = None;
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
