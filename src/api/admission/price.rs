//! What a job is expected to cost, worked out before the job is done.

use std::ops::{Add, Mul};

/// An estimate. Time only has to be good enough to pick a lane; memory should err on the high side.
#[derive(Debug, Clone, Copy)]
pub struct Price {
    /// Time on one core.
    pub nanos: u64,
    /// Memory that is free again when the job ends.
    pub scratch_bytes: u64,
    /// Memory that is held until the client has read the reply.
    pub reply_bytes: u64,
}

impl Price {
    /// Writing out one step of a path.
    pub const STEP: Self = Self { nanos: 80, scratch_bytes: 0, reply_bytes: 120 };

    /// Reading a body, and finding the shortest route on its board. Both follow its length.
    pub fn of_body(bytes: usize) -> Self {
        /// The limit on a board's jumps keeps the longest bodies under this.
        const MOST_SCRATCH_BYTES: u64 = 160 << 20;
        let bytes = bytes as u64;
        Self {
            nanos: 25 * bytes,
            scratch_bytes: (14 * bytes).min(MOST_SCRATCH_BYTES),
            reply_bytes: 0,
        }
    }
}

impl Add for Price {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            nanos: self.nanos + other.nanos,
            scratch_bytes: self.scratch_bytes + other.scratch_bytes,
            reply_bytes: self.reply_bytes + other.reply_bytes,
        }
    }
}

impl Mul<u64> for Price {
    type Output = Self;

    fn mul(self, count: u64) -> Self {
        Self {
            nanos: self.nanos * count,
            scratch_bytes: self.scratch_bytes * count,
            reply_bytes: self.reply_bytes * count,
        }
    }
}
