//! Finds a square's place among the sorted jumps.
//!
//! Gap `g` runs from the first square of jump `g - 1` to just before that of jump `g`, so a
//! square's gap is also the index of the next jump ahead of it.

use crate::game::{Board, Jump, Square};

pub struct Gaps<'a> {
    jumps: &'a [Jump],
    /// Entry `b` counts the jumps that start before square `b << shift`. With about one bucket to
    /// a jump, a look-up touches two cache lines where a binary search touches a dozen.
    jumps_before: Vec<u32>,
    shift: u32,
}

impl<'a> Gaps<'a> {
    pub fn new(board: &'a Board) -> Self {
        let jumps = board.jumps();
        let shift = (board.size() / (jumps.len() as u64 + 1)).max(1).ilog2();
        let mut jumps_before = vec![0; (board.size() >> shift) as usize + 2];
        for jump in jumps {
            jumps_before[(jump.from >> shift) as usize + 1] += 1;
        }
        let mut total = 0;
        for count in &mut jumps_before {
            total += *count;
            *count = total;
        }
        Self { jumps, jumps_before, shift }
    }

    pub fn gap_of(&self, square: Square) -> usize {
        let bucket = (square >> self.shift) as usize;
        let (low, high) =
            (self.jumps_before[bucket] as usize, self.jumps_before[bucket + 1] as usize);
        low + self.jumps[low..high].partition_point(|jump| jump.from <= square)
    }

    /// The furthest square up to `limit` that starts no jump, and its gap, looking back over the
    /// jumps in `in_reach` only. These must be the last jumps up to `limit`.
    pub fn last_plain(&self, limit: Square, in_reach: std::ops::Range<usize>) -> (Square, usize) {
        // A jump is in a solid wall ending on `limit` if there are as many jumps as squares from
        // it to there. Walls can be as long as the die, so the first such jump is bisected.
        let in_wall =
            |index: usize| self.jumps[index].from + (in_reach.end - 1 - index) as u64 == limit;
        let (mut low, mut high) = (in_reach.start, in_reach.end);
        if low < high && !in_wall(high - 1) {
            return (limit, high);
        }
        while low < high {
            let middle = low.midpoint(high);
            if in_wall(middle) { high = middle } else { low = middle + 1 }
        }
        (limit - (in_reach.end - low) as u64, low)
    }
}
