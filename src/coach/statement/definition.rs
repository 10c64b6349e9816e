//! All that the coach has to be told about a statement.

use crate::coach::{Case, Mistake};

pub struct Definition {
    pub most_cases: usize,
    /// Whether a board may have no route, for which the answer is -1.
    pub may_lack_route: bool,
    /// The statement's other constraints on one board.
    pub admits: fn(&Case) -> bool,
    pub write: fn(&[Case]) -> String,
    /// The widths that new boards are drawn from.
    pub widths: &'static [i64],
    /// The mistakes that are possible here but not under every statement.
    pub own_mistakes: &'static [Mistake],
    /// One to a line: an id, then the input in `Input::from_shorthand`'s form. Judges may keep runs
    /// by id, so a board that changes gets a new id.
    pub probes: &'static str,
    pub english: Terms,
    pub korean: Terms,
}

impl Definition {
    /// Whether the input says how many ladders and snakes it has.
    pub fn has_counts(&self) -> bool {
        self.own_mistakes.contains(&Mistake::CountsSwapped)
    }
}

/// A statement's own words, which advice takes in as `{goal}`, `{reading}` and so on.
pub struct Terms {
    /// The last square. In Korean it ends in 칸, so that the particle after it is fixed.
    pub goal: &'static str,
    /// A sentence on how to read the input.
    pub reading: &'static str,
    /// A sentence on how to give the answer.
    pub answering: &'static str,
    /// How a program's answer is spoken of: a verb in English, and a noun with its particle in Korean.
    pub gave: &'static str,
}
