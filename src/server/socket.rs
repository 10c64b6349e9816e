//! A stream that knows what its client is doing: idle, owed a reply, stalled, or gone.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::io::{self, ErrorKind, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

use super::seats::Seat;

/// How long a client keeps its seat for certain between requests, and when it stalls in one.
const IDLE_GRACE: Duration = Duration::from_millis(500);
const STALL_GRACE: Duration = Duration::from_secs(5);
/// How often to look for the reset that shows a client to have gone.
const RESET_INTERVAL: Duration = Duration::from_millis(20);
/// Copying a reply up to this size costs less than the kernel's longer way through `writev`.
const COPIED_REPLY_BYTES: usize = 2_048;

/// hyper reads and writes through a shared reference, so that the same task can watch the client.
pub struct Socket<'a> {
    stream: RefCell<TcpStream>,
    seat: &'a Seat,
    stage: Cell<Stage>,
    write_timeout: Duration,
    /// Runs from the first write that blocks until the whole reply is out, so that reading a byte
    /// now and then does not hold the reply in memory for ever.
    write_deadline: RefCell<Option<Pin<Box<Sleep>>>>,
    /// Whether [`Socket::is_reset`] has sent the first byte of the next reply.
    sent_first_byte: Cell<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Idle,
    ReadingHead,
    Answering,
}

impl<'a> Socket<'a> {
    pub fn new(stream: TcpStream, seat: &'a Seat, write_timeout: Duration) -> Self {
        Self {
            stream: RefCell::new(stream),
            seat,
            stage: Cell::new(Stage::Idle),
            write_timeout,
            write_deadline: RefCell::new(None),
            sent_first_byte: Cell::new(false),
        }
    }

    pub fn into_stream(self) -> TcpStream {
        self.stream.into_inner()
    }

    pub fn begin_answer(&self) {
        self.stage.set(Stage::Answering);
        self.seat.keep();
    }

    pub fn end_answer(&self) {
        self.stage.set(Stage::Idle);
    }

    /// Whether closing the connection now would lose nothing.
    pub fn is_idle(&self) -> bool {
        self.stage.get() == Stage::Idle && !self.is_write_blocked()
    }

    /// Resolves if the client leaves while it is being answered. Poll it after hyper, in one task.
    pub async fn departure(&self) {
        if poll_fn(|cx| self.poll_end_of_input(cx)).await.is_ok() {
            while !self.is_reset() {
                sleep(RESET_INTERVAL).await;
            }
        }
    }

    fn poll_end_of_input(&self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        if self.stage.get() != Stage::Answering {
            return Poll::Pending;
        }
        let waiting = ready!(self.stream.borrow().poll_peek(cx, &mut ReadBuf::new(&mut [0])))?;
        // Bytes that are waiting are hyper's to read, and this is polled again when it has.
        if waiting == 0 { Poll::Ready(Ok(())) } else { Poll::Pending }
    }

    /// A client that has gone looks just like one that has only finished sending, until it answers
    /// a write with a reset. Every reply starts with `HTTP`, so its first byte can go early.
    fn is_reset(&self) -> bool {
        let stream = self.stream.borrow();
        let reply_is_next = self.stage.get() == Stage::Answering && !self.is_write_blocked();
        if reply_is_next && !self.sent_first_byte.get() {
            match stream.try_write(b"H") {
                Ok(_) => self.sent_first_byte.set(true),
                Err(error) => return error.kind() != ErrorKind::WouldBlock,
            }
        }
        !matches!(stream.take_error(), Ok(None))
    }

    fn is_write_blocked(&self) -> bool {
        self.write_deadline.borrow().is_some()
    }

    fn poll_write_deadline(&self, cx: &mut Context<'_>) -> Poll<()> {
        let mut deadline = self.write_deadline.borrow_mut();
        deadline.get_or_insert_with(|| Box::pin(sleep(self.write_timeout))).as_mut().poll(cx)
    }
}

impl AsyncRead for &Socket<'_> {
    fn poll_read(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let read = Pin::new(&mut *self.stream.borrow_mut()).poll_read(cx, buffer);
        // Some clients send a blank line after a body, which does not begin another request.
        let begins_request = || buffer.filled().iter().any(|byte| !b"\r\n".contains(byte));
        match self.stage.get() {
            Stage::Answering if read.is_ready() => self.seat.keep(),
            Stage::Answering => self.seat.offer_after(STALL_GRACE),
            Stage::Idle if begins_request() => self.stage.set(Stage::ReadingHead),
            Stage::Idle | Stage::ReadingHead => {}
        }
        read
    }
}

impl AsyncWrite for &Socket<'_> {
    fn poll_write_vectored(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        if self.sent_first_byte.take() {
            return Poll::Ready(Ok(1));
        }
        let mut stream = self.stream.borrow_mut();
        let written = match slices {
            [head, body] if body.len() <= COPIED_REPLY_BYTES => {
                Pin::new(&mut *stream).poll_write(cx, &[&**head, body].concat())
            }
            _ => Pin::new(&mut *stream).poll_write_vectored(cx, slices),
        };
        if written.is_ready() {
            // Writing `100 Continue` is no sign of life from a client whose body is awaited.
            if self.stage.get() != Stage::Answering || self.is_write_blocked() {
                self.seat.keep();
            }
            return written;
        }
        self.seat.offer_after(STALL_GRACE);
        self.poll_write_deadline(cx).map(|()| Err(ErrorKind::TimedOut.into()))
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

    /// hyper flushes whenever it has nothing left to write. TCP itself needs no flush.
    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.write_deadline.take();
        if self.stage.get() != Stage::Answering {
            self.seat.offer_after(IDLE_GRACE);
        }
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.stream.borrow_mut()).poll_shutdown(cx)
    }
}
