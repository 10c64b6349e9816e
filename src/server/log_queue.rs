//! Carries log lines to stdout on a thread of its own, so that no request waits for a reader.

use std::io::{self, ErrorKind, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{mem, thread};

use prometheus_client::metrics::counter::Counter;

/// Lines past this many unwritten ones are dropped.
const MOST_LINES: usize = 16_384;
/// Lines gather for this long, so that a request does not pay for a wake-up and a write of its own.
const BATCH_INTERVAL: Duration = Duration::from_millis(10);

pub struct LogQueue {
    state: Mutex<State>,
    changed: Condvar,
    /// Counts the lines lost to a full queue or to a failed write.
    lost: Counter,
}

#[derive(Default)]
struct State {
    batch: Vec<u8>,
    /// In the batch, or being written.
    unwritten_lines: usize,
}

impl LogQueue {
    pub fn start(lost: Counter) -> io::Result<Arc<Self>> {
        let queue = Arc::new(Self { state: Mutex::default(), changed: Condvar::new(), lost });
        let writer = queue.clone();
        thread::Builder::new().name("log".into()).spawn(move || writer.write_batches())?;
        Ok(queue)
    }

    /// Takes one whole line.
    pub fn push(&self, line: &[u8]) {
        let mut state = self.state();
        if state.unwritten_lines == MOST_LINES {
            self.lost.inc();
            return;
        }
        state.batch.extend_from_slice(line);
        state.unwritten_lines += 1;
        if state.unwritten_lines == 1 {
            self.changed.notify_all();
        }
    }

    /// Waits until every line is written, but no longer than `deadline`.
    pub fn drain(&self, deadline: Duration) {
        let is_unwritten = |state: &mut State| state.unwritten_lines > 0;
        drop(self.changed.wait_timeout_while(self.state(), deadline, is_unwritten));
    }

    fn write_batches(&self) {
        let mut batch = Vec::new();
        loop {
            drop(self.changed.wait_while(self.state(), |state| state.unwritten_lines == 0));
            thread::sleep(BATCH_INTERVAL);
            let mut state = self.state();
            mem::swap(&mut batch, &mut state.batch);
            let lines = state.unwritten_lines;
            drop(state);

            let unwritten = write_until_error(&batch);
            self.lost.inc_by(unwritten.iter().filter(|&&byte| byte == b'\n').count() as u64);
            batch.clear();
            self.state().unwritten_lines -= lines;
            self.changed.notify_all();
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Gives the bytes that stdout did not take.
fn write_until_error(mut bytes: &[u8]) -> &[u8] {
    let mut stdout = io::stdout().lock();
    while !bytes.is_empty() {
        match stdout.write(bytes) {
            Ok(count @ 1..) => bytes = &bytes[count..],
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Ok(0) | Err(_) => break,
        }
    }
    bytes
}

/// For the terminal's formatter, which writes each line in one call.
impl Write for &LogQueue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.push(line);
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
