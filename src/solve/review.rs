//! Plays someone's rolls and finds the first that went wrong.

use super::Distances;
use crate::game::{Board, IllegalRoll, Step};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Optimal,
    Suboptimal,
    Unfinished,
    Illegal,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    Illegal(IllegalRoll),
    WastesARoll,
}

#[derive(Debug)]
pub struct WrongRoll {
    pub index: usize,
    pub slip: Slip,
    /// The rolls that would have kept the minimum, lowest first.
    pub best_rolls: Vec<u64>,
}

#[derive(Debug)]
pub struct Review {
    pub ending: Ending,
    pub min_rolls: Option<u32>,
    /// The rolls before the first illegal one.
    pub path: Vec<Step>,
    pub first_wrong: Option<WrongRoll>,
}

pub fn review(board: &Board, rolls: &[i64]) -> Review {
    let distances = Distances::new(board);
    let min_rolls = distances.from(board.start());
    let mut review =
        Review { ending: Ending::Unfinished, min_rolls, path: Vec::new(), first_wrong: None };
    let mut square = board.start();
    for (index, &roll) in rolls.iter().enumerate() {
        let step = board.step(square, roll.try_into().unwrap_or(0));
        let slip = match step {
            Err(illegal) => Some(Slip::Illegal(illegal)),
            Ok(step) => {
                (min_rolls.is_some() && !distances.is_optimal(step)).then_some(Slip::WastesARoll)
            }
        };
        if let (Some(slip), None) = (slip, &review.first_wrong) {
            let best = board.steps_from(square).filter(|&step| distances.is_optimal(step));
            review.first_wrong =
                Some(WrongRoll { index, slip, best_rolls: best.map(|step| step.roll).collect() });
        }
        let Ok(step) = step else {
            return Review { ending: Ending::Illegal, ..review };
        };
        review.path.push(step);
        square = step.to;
    }
    if square == board.size() {
        review.ending =
            if review.first_wrong.is_none() { Ending::Optimal } else { Ending::Suboptimal };
    }
    review
}
