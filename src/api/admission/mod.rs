//! Decides when a request may have memory and a core.
//!
//! A body takes memory from the pool for uploads as it arrives. Its job is then priced. A trifling
//! one runs at once, on the async thread. Any other queues for a core in the lane for its price,
//! and takes memory from the pool for jobs, of which it keeps what its reply holds. Nothing waits
//! for a pool while it holds a core or some of a later pool, so the waits cannot form a circle.
//!
//! A request that is dropped, because its client has gone, leaves whatever queue it is in.

mod memory;
mod price;

pub use memory::{Claim, Need};
pub use price::Price;

use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, timeout};
use tracing::{Instrument, Span, debug_span};

use memory::{Pool, Stuck};

/// A job within both limits costs less to do than to hand to another thread and wait for.
const INLINE_NANOS: u64 = 50_000;
const INLINE_REPLY_BYTES: u64 = 16 << 10;
/// The dearest job of each lane. Every lane may use every core, and the system shares the cores
/// between the lanes, so a job queues only behind jobs of about its own price.
const LANE_NANOS: [u64; 4] = [1_000_000, 10_000_000, 100_000_000, u64::MAX];
/// How long a request may spend in queues, all told. Proxies usually give up after 60 s.
const LONGEST_WAIT: Duration = Duration::from_secs(50);

pub struct Admission {
    uploads: Pool,
    jobs: Pool,
    lanes: [Lane; LANE_NANOS.len()],
    threads: Handle,
}

struct Lane {
    most_nanos: u64,
    cores: Semaphore,
}

/// One request's way through admission.
pub struct Ticket {
    admission: &'static Admission,
    waited: Duration,
}

/// What a running job has been granted.
pub struct Budget {
    opening_price: Price,
    /// `None` on an async thread.
    lane: Option<&'static Lane>,
    claim: Claim,
}

/// A job has learnt its whole price, which is more than its budget covers.
pub struct OverBudget(Price);

/// Why a request was not served.
pub enum Refusal {
    NoMemory,
    WaitedTooLong,
    Panicked,
}

impl Admission {
    /// Jobs get `memory_bytes` and uploads half as much again. They run on the blocking threads of
    /// `threads`. It is leaked so that claims on it need no reference count.
    pub fn new(memory_bytes: u64, cores: usize, threads: Handle) -> &'static Self {
        Box::leak(Box::new(Self {
            uploads: Pool::new(memory_bytes / 2),
            jobs: Pool::new(memory_bytes),
            lanes: LANE_NANOS.map(|most_nanos| Lane { most_nanos, cores: Semaphore::new(cores) }),
            threads,
        }))
    }

    /// A new request's ticket, and the claim for its body.
    pub fn enter(&'static self) -> (Ticket, Claim) {
        (Ticket { admission: self, waited: Duration::ZERO }, self.uploads.empty_claim())
    }

    pub fn claimed_bytes(&self) -> u64 {
        self.uploads.used() + self.jobs.used()
    }

    fn lane_for(&self, price: Price) -> &Lane {
        &self.lanes[self.lanes.partition_point(|lane| lane.most_nanos < price.nanos)]
    }
}

impl Ticket {
    /// How long the request has spent in queues.
    pub fn waited(&self) -> Duration {
        self.waited
    }

    /// Grows a claim, waiting for room if need be.
    pub async fn grow(&mut self, claim: &mut Claim, need: Need) -> Result<(), Refusal> {
        if !claim.try_grow(need) {
            // Boxed, so that its timers do not swell the future of every request.
            Box::pin(self.wait("memory", claim.grow(need)))
                .await?
                .map_err(|Stuck| Refusal::NoMemory)?;
        }
        Ok(())
    }

    /// Runs a job, and gives its result with the claim that covers it.
    ///
    /// `opening_price` covers the job up to its call of [`Budget::afford`]. If that call fails, the
    /// job is started again once its whole price is granted. Keeping what it had parsed instead
    /// would let every queued job hold many times the size of its body.
    pub async fn run<T: Send + 'static>(
        self,
        opening_price: Price,
        job: impl Fn(&mut Budget) -> Result<T, OverBudget> + Send + 'static,
    ) -> Result<(T, Claim), Refusal> {
        let mut price = opening_price;
        if runs_inline(price) {
            let claim = self.admission.jobs.empty_claim();
            let mut budget = Budget { opening_price, lane: None, claim };
            match job(&mut budget) {
                Ok(result) => return Ok((result, budget.claim)),
                Err(OverBudget(whole_price)) => price = whole_price,
            }
        }
        Box::pin(self.run_in_lane(opening_price, price, job)).await
    }

    async fn run_in_lane<T: Send + 'static>(
        mut self,
        opening_price: Price,
        mut price: Price,
        mut job: impl Fn(&mut Budget) -> Result<T, OverBudget> + Send + 'static,
    ) -> Result<(T, Claim), Refusal> {
        loop {
            let lane = self.admission.lane_for(price);
            let (core, claim) = self.core_and_memory(lane, price).await?;
            let request_span = Span::current();
            // The closure owns the core and the claim, since it runs on if the request is dropped.
            let running = self.admission.threads.spawn_blocking(move || {
                let _core = core;
                let mut budget = Budget { opening_price, lane: Some(lane), claim };
                match request_span.in_scope(|| job(&mut budget)) {
                    Ok(result) => Ok((result, budget.claim)),
                    Err(OverBudget(whole_price)) => Err((job, whole_price)),
                }
            });
            match running.await.map_err(|_| Refusal::Panicked)? {
                Ok(finished) => return Ok(finished),
                Err(unfinished) => (job, price) = unfinished,
            }
        }
    }

    /// A job takes its memory at the front of its lane, so that those behind it hold none. If there
    /// is no room it steps aside, so that it does not hold up the jobs for which there is.
    async fn core_and_memory(
        &mut self,
        lane: &'static Lane,
        price: Price,
    ) -> Result<(SemaphorePermit<'static>, Claim), Refusal> {
        let mut claim = self.admission.jobs.empty_claim();
        loop {
            let core = self.wait("core", lane.cores.acquire()).await?.expect("lanes never close");
            if claim.try_grow(need_of(price)) {
                return Ok((core, claim));
            }
            drop(core);
            self.grow(&mut claim, need_of(price)).await?;
        }
    }

    async fn wait<T>(
        &mut self,
        resource: &str,
        turn: impl Future<Output = T>,
    ) -> Result<T, Refusal> {
        let started = Instant::now();
        let patience = LONGEST_WAIT.saturating_sub(self.waited);
        let turn = timeout(patience, turn).instrument(debug_span!("wait", resource)).await;
        self.waited += started.elapsed();
        turn.map_err(|_| Refusal::WaitedTooLong)
    }
}

impl Budget {
    /// A job calls this once, when it knows the price of the rest of its work.
    pub fn afford(&mut self, rest: Price) -> Result<(), OverBudget> {
        let price = self.opening_price + rest;
        let covered = match self.lane {
            None => runs_inline(price),
            Some(lane) => price.nanos <= lane.most_nanos && self.claim.try_grow(need_of(price)),
        };
        if covered { Ok(()) } else { Err(OverBudget(price)) }
    }
}

fn runs_inline(price: Price) -> bool {
    price.nanos <= INLINE_NANOS && price.reply_bytes <= INLINE_REPLY_BYTES
}

fn need_of(price: Price) -> Need {
    let bytes = price.scratch_bytes + price.reply_bytes;
    Need { bytes, peak_bytes: bytes, client_held_bytes: price.reply_bytes }
}
