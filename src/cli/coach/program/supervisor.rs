//! Runs one process within limits, and leaves nothing of it behind. This guards against accidents;
//! it is no sandbox.

use std::future::poll_fn;
use std::io;
use std::path::Path;
use std::process::Stdio;
use std::task::Poll;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::process::{Child, Command};
use tokio::runtime::Runtime;
use tokio::signal::unix::{Signal, SignalKind, signal};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::descendants::Descendants;
use super::missing::cannot_start;
use crate::coach::Status;

/// More output than this is a flood.
pub const MAX_OUTPUT_BYTES: usize = 64 << 10;
const TAIL_BYTES: usize = 4 << 10;
/// A check reads the whole process table, so frequent ones would slow a short run down.
const MEMORY_CHECK_INTERVAL: Duration = Duration::from_millis(100);
/// The program has a process group of its own, so a terminal sends these to us and not to it.
const STOP_SIGNALS: [SignalKind; 4] =
    [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::hangup(), SignalKind::quit()];

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

pub struct Limits {
    pub time: Duration,
    pub resident_bytes: u64,
    /// Whether a flood on stdout ends the run.
    pub stops_at_flood: bool,
}

/// The two ends of what was written to a stream. They overlap if it was short.
#[derive(Default)]
pub struct Captured {
    pub head: String,
    pub tail: String,
    pub is_flood: bool,
}

pub struct Finished {
    pub status: Status,
    pub stdout: Captured,
    pub stderr: Captured,
}

pub struct Supervisor {
    descendants: Descendants,
    stop_signals: Vec<Signal>,
    runtime: Runtime,
}

impl Supervisor {
    /// From here on, a stop signal makes [`Self::run`] fail with [`Interrupted`].
    pub fn new() -> anyhow::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listen = async { STOP_SIGNALS.into_iter().map(signal).collect::<io::Result<_>>() };
        let stop_signals = runtime.block_on(listen)?;
        Ok(Self { descendants: Descendants::new()?, stop_signals, runtime })
    }

    pub fn run(
        &mut self,
        mut command: Command,
        input: &str,
        limits: &Limits,
    ) -> anyhow::Result<Finished> {
        let Self { descendants, stop_signals, runtime } = self;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        runtime.block_on(async {
            let mut child = command
                .process_group(0)
                .spawn()
                .map_err(|error| cannot_start(Path::new(command.as_std().get_program()), &error))?;
            let pid = child.id();
            let (stdout, stderr) =
                child.stdout.take().zip(child.stderr.take()).expect("both are piped");
            let (flooded, mut flood) = mpsc::unbounded_channel();
            let stdout = tokio::spawn(capture(stdout, limits.stops_at_flood.then_some(flooded)));
            let stderr = tokio::spawn(capture(stderr, None));

            let status = tokio::select! {
                biased;
                () = any_of(stop_signals) => Err(Interrupted),
                // A flood of output is a wrong answer, however the program would have ended.
                Some(()) = flood.recv() => Ok(Status::Ok),
                status = feed_and_wait(&mut child, input) => Ok(status),
                () = sleep(limits.time) => Ok(Status::Timeout),
                () = memory_exceeded(descendants, limits.resident_bytes) => Ok(Status::Crash),
            };
            let _ = child.kill().await;
            descendants.kill_all(pid);
            Ok(Finished {
                status: status?,
                stdout: collect(stdout).await,
                stderr: collect(stderr).await,
            })
        })
    }
}

async fn any_of(signals: &mut [Signal]) {
    poll_fn(|context| {
        let arrived = signals.iter_mut().any(|signal| signal.poll_recv(context).is_ready());
        if arrived { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
}

async fn feed_and_wait(child: &mut Child, input: &str) -> Status {
    if let Some(mut stdin) = child.stdin.take() {
        // A program may exit without reading.
        let _ = stdin.write_all(input.as_bytes()).await;
    }
    if child.wait().await.is_ok_and(|exit| exit.success()) { Status::Ok } else { Status::Crash }
}

async fn memory_exceeded(descendants: &mut Descendants, limit: u64) {
    loop {
        sleep(MEMORY_CHECK_INTERVAL).await;
        if descendants.resident_bytes() > limit {
            return;
        }
    }
}

/// Reads a pipe to its end, so that the writer never blocks.
async fn capture(
    mut pipe: impl AsyncRead + Unpin,
    flooded: Option<mpsc::UnboundedSender<()>>,
) -> Captured {
    let mut bytes = Vec::new();
    let _ = (&mut pipe).take(MAX_OUTPUT_BYTES as u64 + 1).read_to_end(&mut bytes).await;
    let head = String::from_utf8_lossy(&bytes).into_owned();
    let is_flood = bytes.len() > MAX_OUTPUT_BYTES;
    if is_flood && let Some(flooded) = flooded {
        let _ = flooded.send(());
    }
    loop {
        bytes.drain(..bytes.len().saturating_sub(TAIL_BYTES));
        if !matches!(pipe.read_buf(&mut bytes).await, Ok(1..)) {
            return Captured { head, tail: String::from_utf8_lossy(&bytes).into_owned(), is_flood };
        }
    }
}

/// With every writer dead a pipe ends at once. The wait is for one that could not be killed.
async fn collect(reader: JoinHandle<Captured>) -> Captured {
    timeout(Duration::from_secs(1), reader).await.ok().and_then(Result::ok).unwrap_or_default()
}
