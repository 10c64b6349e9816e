//! The bound on connections. When every seat is taken, the client that has been idle longest loses
//! its seat to the one that is waiting.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::Notify;
use tokio::time::timeout;

use crate::api::Metrics;

/// How often to look again for an idle connection while there is none.
const RETRY_INTERVAL: Duration = Duration::from_millis(20);
const NEVER: u64 = u64::MAX;

pub struct Seats {
    pub capacity: usize,
    taken: Mutex<HashMap<u64, Arc<Occupant>>>,
    next_number: AtomicU64,
    vacated: Notify,
    closing: AtomicBool,
    opened: Instant,
    connections: Gauge,
    evictions: Counter,
}

struct Occupant {
    /// From when the connection may be closed to make room, by [`Seats::clock`].
    evictable_from: AtomicU64,
    called: Notify,
}

/// One connection's seat, given up when dropped.
pub struct Seat {
    seats: Arc<Seats>,
    number: u64,
    occupant: Arc<Occupant>,
}

/// Why a connection is asked to end.
pub enum Dismissal {
    Evicted,
    Closing,
}

impl Seats {
    pub fn new(capacity: usize, metrics: &Metrics) -> Arc<Self> {
        Arc::new(Self {
            capacity,
            taken: Mutex::default(),
            next_number: AtomicU64::new(0),
            vacated: Notify::new(),
            closing: AtomicBool::new(false),
            opened: Instant::now(),
            connections: metrics.connections.clone(),
            evictions: metrics.evictions.clone(),
        })
    }

    pub fn count(&self) -> usize {
        self.taken().len()
    }

    pub fn is_full(&self) -> bool {
        self.count() >= self.capacity
    }

    /// Takes a seat, even past the capacity.
    pub fn take(self: &Arc<Self>) -> Seat {
        let number = self.next_number.fetch_add(1, Ordering::Relaxed);
        let occupant =
            Arc::new(Occupant { evictable_from: AtomicU64::new(NEVER), called: Notify::new() });
        self.taken().insert(number, occupant.clone());
        self.connections.inc();
        Seat { seats: self.clone(), number, occupant }
    }

    /// Resolves when a seat is free.
    pub async fn make_room(&self) {
        while self.is_full() {
            self.call_longest_idle();
            let _ = timeout(RETRY_INTERVAL, self.vacated.notified()).await;
        }
    }

    /// Asks every connection, present and future, to end once it has been answered.
    pub fn close(&self) {
        self.closing.store(true, Ordering::SeqCst);
        self.taken().values().for_each(|occupant| occupant.called.notify_one());
    }

    pub async fn until_empty(&self) {
        while self.count() > 0 {
            self.vacated.notified().await;
        }
    }

    fn call_longest_idle(&self) {
        let taken = self.taken();
        if let Some(longest) = taken.values().min_by_key(|occupant| occupant.evictable_from())
            && longest.evictable_from() <= self.clock()
        {
            longest.called.notify_one();
        }
    }

    /// Milliseconds since the server started, which fit in an atomic.
    fn clock(&self) -> u64 {
        self.opened.elapsed().as_millis() as u64
    }

    fn taken(&self) -> MutexGuard<'_, HashMap<u64, Arc<Occupant>>> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Occupant {
    fn evictable_from(&self) -> u64 {
        self.evictable_from.load(Ordering::Relaxed)
    }
}

impl Seat {
    /// The connection is getting on with a request, and keeps its seat.
    pub fn keep(&self) {
        self.occupant.evictable_from.store(NEVER, Ordering::Relaxed);
    }

    /// The connection is waiting for its client, and may lose its seat after `grace`. Saying so
    /// again does not put that off.
    pub fn offer_after(&self, grace: Duration) {
        if self.occupant.evictable_from() == NEVER {
            let from = self.seats.clock() + grace.as_millis() as u64;
            self.occupant.evictable_from.store(from, Ordering::Relaxed);
        }
    }

    pub fn is_closing(&self) -> bool {
        self.seats.closing.load(Ordering::SeqCst)
    }

    pub async fn dismissal(&self) -> Dismissal {
        while !self.is_closing() {
            self.occupant.called.notified().await;
            // A request may have come since the call.
            if !self.is_closing() && self.occupant.evictable_from() <= self.seats.clock() {
                self.seats.evictions.inc();
                return Dismissal::Evicted;
            }
        }
        Dismissal::Closing
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.seats.taken().remove(&self.number);
        self.seats.connections.dec();
        self.seats.vacated.notify_one();
    }
}
