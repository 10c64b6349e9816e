//! The one bound that all heavy requests share: a budget of memory, counted in MiB.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::{Problem, ProblemCode};

const MIB: usize = 1 << 20;
/// The largest reply: 200,000 steps of 15-digit squares, and a batch's errors.
const REPLY_MIB: usize = 32;
/// Bytes of draft, board and search for each byte of body, on the worst boards found.
const WORK_PER_BODY_BYTE: usize = 12;
/// Long enough to ride out a burst of hints, short enough for a refusal to be of use.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

pub struct HeavyLane {
    free_mib: Arc<Semaphore>,
    total_mib: usize,
}

/// A share of the budget, given back when dropped.
pub struct Ticket(OwnedSemaphorePermit);

impl HeavyLane {
    pub fn new(total_mib: usize) -> Self {
        Self { free_mib: Arc::new(Semaphore::new(total_mib)), total_mib }
    }

    /// Reserves the most that a request with a body of this size could need.
    pub async fn admit(&self, body_bytes: usize) -> Result<Ticket, Problem> {
        // A request that needs more than the whole budget runs alone.
        let mib = worst_case_mib(body_bytes).min(self.total_mib);
        match timeout(LONGEST_WAIT, self.free_mib.clone().acquire_many_owned(mib as u32)).await {
            Ok(Ok(permit)) => Ok(Ticket(permit)),
            _ => Err(Problem::new(
                ProblemCode::Overloaded,
                "the server is busy with other large requests; try again after Retry-After seconds",
            )),
        }
    }
}

impl Ticket {
    /// Gives back all but what a finished reply holds.
    pub fn shrink_to(&mut self, reply_bytes: usize) {
        let surplus = self.0.num_permits().saturating_sub(reply_bytes.div_ceil(MIB));
        drop(self.0.split(surplus));
    }
}

fn worst_case_mib(body_bytes: usize) -> usize {
    REPLY_MIB + (body_bytes * WORK_PER_BODY_BYTE).div_ceil(MIB)
}
