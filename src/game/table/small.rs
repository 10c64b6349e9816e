//! The jumps of a board that fits in one integer.

use crate::game::{Jump, Square};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SmallTable {
    /// Bit `s` is set if a jump starts on square `s`.
    pub starts: u128,
    /// Where the jump from each square ends, or 0.
    pub ends: [u8; Self::MAX_SIZE as usize + 1],
}

impl SmallTable {
    pub const MAX_SIZE: Square = 127;

    pub(super) fn new(jumps: impl Iterator<Item = Jump>, count: usize) -> Option<Self> {
        let mut table = Self { starts: 0, ends: [0; _] };
        jumps.for_each(|jump| {
            table.starts |= 1 << jump.from;
            table.ends[jump.from as usize] = jump.to as u8;
        });
        (table.starts.count_ones() as usize == count).then_some(table)
    }

    pub(super) fn end_of(&self, from: Square) -> Option<Square> {
        Some(self.ends[from as usize].into()).filter(|&end| end != 0)
    }
}
