//! Runs the learner's program on one input, within limits. This guards against accidents; it is no
//! sandbox.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::pin::Pin;
use std::process::Stdio;
use std::time::Duration;

use anyhow::anyhow;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::process::{Child, Command};
use tokio::runtime::Runtime;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::descendants::Descendants;
use crate::coach::{Run, Status};
use crate::server::stop_signal;

const MAX_STDOUT_BYTES: usize = 64 << 10;
const STDERR_TAIL_BYTES: usize = 1 << 10;
const MAX_RESIDENT_BYTES: u64 = 512 << 20;
const MEMORY_CHECK_INTERVAL: Duration = Duration::from_millis(25);

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

pub struct Outcome {
    pub run: Run,
    pub stderr_tail: String,
}

pub struct Program {
    command: Command,
    time_limit: Duration,
    descendants: Descendants,
    stop: Pin<Box<dyn Future<Output = ()>>>,
    runtime: Runtime,
}

impl Program {
    pub fn new(words: &[OsString], time_limit: Duration) -> anyhow::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let stop = Box::pin(runtime.block_on(async { stop_signal() })?);
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        command.process_group(0);
        Ok(Self { command, time_limit, descendants: Descendants::new()?, stop, runtime })
    }

    pub fn run(&mut self, input: &str) -> anyhow::Result<Outcome> {
        let Self { command, time_limit, descendants, stop, runtime } = self;
        runtime.block_on(async {
            let mut child = command
                .spawn()
                .map_err(|error| cannot_start(command.as_std().get_program().as_ref(), &error))?;
            let pid = child.id();
            let (stdout, stderr) =
                child.stdout.take().zip(child.stderr.take()).expect("both are piped");
            let (flooded, flood) = oneshot::channel();
            let (stdout, stderr) =
                (tokio::spawn(read_head(stdout, flooded)), tokio::spawn(read_tail(stderr)));

            let status = tokio::select! {
                biased;
                () = stop => Err(Interrupted),
                // A flood of output is a wrong answer, however the program would have ended.
                Ok(()) = flood => Ok(Status::Ok),
                status = feed_and_wait(&mut child, input) => Ok(status),
                () = sleep(*time_limit) => Ok(Status::Timeout),
                () = memory_exceeded(descendants) => Ok(Status::Crash),
            };
            let _ = child.kill().await;
            descendants.kill_all(pid);
            Ok(Outcome {
                run: Run::new(status?, &text_of(stdout).await),
                stderr_tail: printable(&text_of(stderr).await),
            })
        })
    }
}

async fn feed_and_wait(child: &mut Child, input: &str) -> Status {
    if let Some(mut stdin) = child.stdin.take() {
        // A program may exit without reading.
        let _ = stdin.write_all(input.as_bytes()).await;
    }
    if child.wait().await.is_ok_and(|exit| exit.success()) { Status::Ok } else { Status::Crash }
}

async fn memory_exceeded(descendants: &mut Descendants) {
    loop {
        sleep(MEMORY_CHECK_INTERVAL).await;
        if descendants.resident_bytes() > MAX_RESIDENT_BYTES {
            return;
        }
    }
}

/// Past the cap it gives nothing, so that a right answer at the head of a flood does not pass.
async fn read_head(pipe: impl AsyncRead + Unpin, flooded: oneshot::Sender<()>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = pipe.take(MAX_STDOUT_BYTES as u64 + 1).read_to_end(&mut bytes).await;
    if bytes.len() > MAX_STDOUT_BYTES {
        let _ = flooded.send(());
        bytes.clear();
    }
    bytes
}

async fn read_tail(mut pipe: impl AsyncRead + Unpin) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(MAX_STDOUT_BYTES);
    while let Ok(1..) = pipe.read_buf(&mut bytes).await {
        bytes.drain(..bytes.len().saturating_sub(STDERR_TAIL_BYTES));
    }
    bytes
}

/// With every writer dead a pipe ends at once. The wait is for one that could not be killed.
async fn text_of(reader: JoinHandle<Vec<u8>>) -> String {
    let bytes =
        timeout(Duration::from_secs(1), reader).await.ok().and_then(Result::ok).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn printable(text: &str) -> String {
    text.trim_end()
        .chars()
        .filter(|character| !character.is_control() || matches!(character, '\n' | '\t'))
        .collect()
}

fn cannot_start(program: &Path, error: &io::Error) -> anyhow::Error {
    let name = program.display();
    let advice = match error.kind() {
        ErrorKind::NotFound if !program.exists() => {
            "Check its spelling, and give each word of the command as its own argument".to_owned()
        }
        ErrorKind::NotFound if program.components().count() == 1 => {
            format!(
                "To run a file in this folder write ./{name}, or name its interpreter: -- python3 {name}"
            )
        }
        ErrorKind::NotFound => {
            "The file is there, so the interpreter on its #! line is not".to_owned()
        }
        _ => format!(
            "If this is source code, compile it first, or name its interpreter: -- python3 {name}"
        ),
    };
    anyhow!("cannot start {name}: {error}\n{advice}")
}
