//! Logs to stdout without ever waiting for it: JSON lines when piped, readable on a terminal.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{EnvFilter, fmt};

use super::json_lines::JsonLines;

/// Lines past this many unwritten ones are dropped and counted.
const QUEUED_LINES: usize = 16_384;
const BATCH_INTERVAL: Duration = Duration::from_millis(10);
const FLUSH_DEADLINE: Duration = Duration::from_millis(500);

pub struct Log {
    guard: WorkerGuard,
    dropped: ErrorCounter,
}

impl Log {
    pub fn start() -> Self {
        let (queue, guard) = NonBlockingBuilder::default()
            .buffered_lines_limit(QUEUED_LINES)
            .finish(Batched(BufWriter::with_capacity(64 << 10, io::stdout())));
        let dropped = queue.error_counter();
        let filter =
            EnvFilter::builder().with_default_directive(LevelFilter::INFO.into()).from_env_lossy();
        let subscriber = tracing_subscriber::registry().with(filter);
        if io::stdout().is_terminal() {
            subscriber.with(fmt::layer().with_target(false).with_writer(queue)).init();
        } else {
            subscriber.with(JsonLines(queue)).init();
        }
        // The place and not the message, which could quote a body.
        std::panic::set_hook(Box::new(|panic| {
            tracing::error!(location = panic.location().map(tracing::field::display), "panic");
        }));
        Self { guard, dropped }
    }

    pub fn dropped_lines(&self) -> impl Fn() -> u64 + use<> {
        let dropped = self.dropped.clone();
        move || dropped.dropped_lines() as u64
    }

    /// Flushes on another thread, because the guard itself blocks on a full stdout.
    pub fn finish(self) {
        let (done, flushed) = mpsc::channel::<()>();
        thread::spawn(move || drop((self.guard, done)));
        let _ = flushed.recv_timeout(FLUSH_DEADLINE);
    }
}

/// Stdout for the log's thread, which flushes whenever its queue is empty. Resting after each flush
/// lets lines gather; otherwise every request would pay to wake the thread, and for its own write.
struct Batched(BufWriter<Stdout>);

impl Write for Batched {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0.write(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.0.flush();
        thread::sleep(BATCH_INTERVAL);
        flushed
    }
}
