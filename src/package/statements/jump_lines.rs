//! The check of ladders and snakes that are written one to a line, with all their ends different.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::game::{JumpKind, contest};
use crate::notation::exact::Lines;

/// The jumps of one board, as far as they have been read.
pub struct JumpLines {
    /// The squares that a jump may end on.
    ends: RangeInclusive<i64>,
    /// The line that first used each square.
    used: HashMap<i64, u32>,
    pub jumps: Vec<(i64, i64)>,
}

impl JumpLines {
    pub fn ending_on(ends: RangeInclusive<i64>) -> Self {
        Self { ends, used: HashMap::new(), jumps: Vec::new() }
    }

    pub fn read(&mut self, lines: &mut Lines, kind: JumpKind, count: i64) -> Option<()> {
        let name = kind.name();
        for number in 1..=count {
            let [from, to] = lines.integers(&format!("{name} {number} of {count}"))?;
            let starts = contest::START + 1..=contest::SIZE - 1;
            lines.require(&format!("the {name}'s start"), from, &starts);
            lines.require(&format!("the {name}'s end"), to, &self.ends);
            if from == to || JumpKind::of(from, to) != kind {
                let way = if kind == JumpKind::Ladder { "up" } else { "down" };
                lines.refuse(format!("the {name} from {from} to {to} does not go {way}"));
            }
            for square in [from, to] {
                let first = *self.used.entry(square).or_insert(lines.line());
                if first != lines.line() {
                    lines.refuse(format!(
                        "square {square} is used on line {first} too, but all ends must differ"
                    ));
                }
            }
            self.jumps.push((from, to));
        }
        Some(())
    }
}

pub fn require_count(lines: &mut Lines, kind: JumpKind, count: i64) {
    let what = format!("the number of {}s", kind.name());
    lines.require(&what, count, &(1..=contest::MAX_OF_A_KIND as i64));
}
