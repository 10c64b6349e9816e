//! A fixed amount of memory, and the claims that requests have on it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::timeout;

/// A claim up to this size is part of its connection's fixed cost, so it never waits or locks.
const UNCOUNTED_BYTES: u64 = 4 << 10;
/// A claim must leave this many times its size free, up to a quarter of the pool. However many
/// clients sit on claims of one size, there is then room for smaller ones.
const HEADROOM_FACTOR: u64 = 64;
/// When nobody in line has been served for this long, the pool is held by clients that stall.
const STUCK_AFTER: Duration = Duration::from_secs(2);

pub struct Pool {
    capacity: u64,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    used: u64,
    line: BTreeMap<Rank, Arc<Notify>>,
    arrivals: u64,
    served_from_line: u64,
}

/// Whoever fits soonest is first in line, and among equals whoever came first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    fits_at: Reverse<u64>,
    arrival: u64,
}

/// What a claim asks to grow to.
#[derive(Clone, Copy)]
pub struct Need {
    pub bytes: u64,
    /// The most that it will come to. A claim grows only while all of this would fit, so that
    /// half-grown claims cannot fill the pool and then wait for each other.
    pub peak_bytes: u64,
    /// How much of the peak a client can keep by stalling.
    pub client_held_bytes: u64,
}

/// A share of a pool, given back when dropped.
pub struct Claim {
    pool: &'static Pool,
    bytes: u64,
}

/// The line for a pool has stopped moving.
pub struct Stuck;

impl Pool {
    pub fn new(capacity: u64) -> Self {
        Self { capacity, state: Mutex::default() }
    }

    pub fn empty_claim(&'static self) -> Claim {
        Claim { pool: self, bytes: 0 }
    }

    pub fn used(&self) -> u64 {
        self.state().used
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn call_next(&self) {
        if let Some((rank, turn)) = self.line.first_key_value()
            && self.used <= rank.fits_at.0
        {
            turn.notify_one();
        }
    }
}

impl Claim {
    /// Grows the claim if there is room now.
    pub fn try_grow(&mut self, need: Need) -> bool {
        if need.bytes <= self.bytes.max(UNCOUNTED_BYTES) {
            return true;
        }
        let mut state = self.pool.state();
        let fits = state.used <= self.fits_at(need);
        if fits {
            state.used += need.bytes - self.bytes;
            self.bytes = need.bytes;
        }
        fits
    }

    /// Waits in line to grow the claim, for as long as the line moves.
    pub async fn grow(&mut self, need: Need) -> Result<(), Stuck> {
        let place = Place::join(self.pool, self.fits_at(need));
        while !self.try_grow(need) {
            let served_before = self.pool.state().served_from_line;
            let called = timeout(STUCK_AFTER, place.turn.notified()).await.is_ok();
            if !called && self.pool.state().served_from_line == served_before {
                return Err(Stuck);
            }
        }
        self.pool.state().served_from_line += 1;
        Ok(())
    }

    /// Sets the claim to memory that is held already, whether or not there is room for it.
    pub fn settle(&mut self, bytes: u64) {
        let bytes = if bytes > UNCOUNTED_BYTES { bytes } else { 0 };
        if bytes != self.bytes {
            let mut state = self.pool.state();
            state.used = state.used - self.bytes + bytes;
            self.bytes = bytes;
            state.call_next();
        }
    }

    /// The most that may be in use for a need to fit. One that is too large for the pool fits when
    /// nobody else holds any, so that a small pool slows large requests and does not forbid them.
    fn fits_at(&self, need: Need) -> u64 {
        let capacity = self.pool.capacity;
        let headroom = (HEADROOM_FACTOR * need.client_held_bytes).min(capacity / 4);
        self.bytes + capacity.saturating_sub(need.peak_bytes + headroom)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.settle(0);
    }
}

/// A place in a pool's line, given up when dropped.
struct Place {
    pool: &'static Pool,
    rank: Rank,
    turn: Arc<Notify>,
}

impl Place {
    fn join(pool: &'static Pool, fits_at: u64) -> Self {
        let mut state = pool.state();
        state.arrivals += 1;
        let rank = Rank { fits_at: Reverse(fits_at), arrival: state.arrivals };
        let turn = state.line.entry(rank).or_default().clone();
        Self { pool, rank, turn }
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut state = self.pool.state();
        state.line.remove(&self.rank);
        state.call_next();
    }
}
