//! A board that passes `strict`: the only kind on which the models of mistakes hold.

use crate::game::{Board, Draft, contest};
use crate::notation::write_judge_text;
use crate::solve::{Route, solve};

#[derive(Debug, Clone)]
pub struct ContestBoard {
    /// Keeps the order of the jumps, which a program that misreads its input can depend on.
    pub draft: Draft,
    pub board: Board,
    pub route: Route,
}

impl ContestBoard {
    pub fn new(draft: Draft) -> Option<Self> {
        let board = contest::faults(&draft).is_empty().then(|| Board::new(&draft).ok())??;
        Some(Self { route: solve(&board)?, draft, board })
    }

    pub fn minimum(&self) -> u64 {
        self.route.rolls()
    }

    pub fn judge_text(&self) -> String {
        write_judge_text(&self.draft)
    }
}
