//! A learner's program as a queue search with something altered, and what it would do on a board.

use super::queue::{self, RollOrder};
use super::{ContestBoard, Run, Status};
use crate::game::contest;

pub const GOAL: usize = contest::SIZE as usize;

// Real programs began to fail between 1.5 and 160 million queue entries, by language. Between
// these bounds either outcome is allowed.
const SURELY_FINISHES: u64 = 1_000_000;
const SURELY_STALLS: u64 = 200_000_000;

#[derive(Clone, Copy)]
pub struct Model {
    pub rules: Rules,
    /// Another common way to write the same mistake, which can give another answer.
    pub variant: Option<Rules>,
    pub marking: Marking,
}

/// The game as a program understands it. A mistake here changes the answer.
#[derive(Clone, Copy)]
pub struct Rules {
    pub start: usize,
    /// The count at the start square.
    pub first_count: u64,
    /// What a roll onto a jump adds to the count.
    pub jump_cost: u64,
    pub queues: fn(Roll) -> [Option<usize>; 2],
}

impl Rules {
    pub const RIGHT: Self = Self {
        start: contest::START as usize,
        first_count: 0,
        jump_cost: 1,
        queues: |roll| roll.only_if(true),
    };
}

/// Which squares a program marks as visited, and when. A mistake here changes the work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Marking {
    WhenQueued,
    /// A jump's end is queued without a look at its mark.
    PlainSquaresWhenQueued,
    WhenDequeued,
    Never,
}

/// What a program could know as it tries one roll.
#[derive(Debug, Clone, Copy)]
pub struct Roll {
    pub face: usize,
    pub landed: usize,
    /// Where the token truly comes to rest.
    pub end: usize,
    pub end_is_marked: bool,
    /// Whether no other roll from this square ends further on.
    pub ends_furthest: bool,
    /// The end of a jump that starts on the square being rolled from.
    pub jump_underfoot: Option<usize>,
}

impl Roll {
    pub fn is_jump(self) -> bool {
        self.end != self.landed
    }

    pub fn wins(self) -> bool {
        self.landed == GOAL
    }

    /// The roll played properly, or not tried at all.
    pub fn only_if(self, tried: bool) -> [Option<usize>; 2] {
        [tried.then_some(self.end), None]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prediction {
    /// The answer under the model's rules, and under its variant if it has one.
    Prints([u64; 2]),
    PrintsOrStalls([u64; 2]),
    /// Runs out of time or memory.
    Stalls,
    /// Finds no route. Real programs then print -1, 0 or nothing, crash, or loop.
    FailsSomehow,
}

impl Prediction {
    pub fn fits(self, run: Run, minimum: u64) -> bool {
        let gave_one_of =
            |answers: [u64; 2]| answers.iter().any(|&answer| run.answered(Some(answer)));
        match self {
            Self::Prints(answers) => gave_one_of(answers),
            Self::PrintsOrStalls(answers) => gave_one_of(answers) || run.status != Status::Ok,
            Self::Stalls => run.status != Status::Ok,
            Self::FailsSomehow => !run.answered(Some(minimum)),
        }
    }

    /// Whether a judge would fail such a program here, whatever its language.
    pub fn surely_fails(self, minimum: u64) -> bool {
        !self.fits(Run { status: Status::Ok, printed: Some(minimum.cast_signed()) }, minimum)
    }
}

impl Model {
    pub const RIGHT: Self =
        Self { rules: Rules::RIGHT, variant: None, marking: Marking::WhenQueued };

    pub fn is_too_slow(self) -> bool {
        self.marking != Marking::WhenQueued
    }

    /// Predicts the answer and leaves the work open, which is cheap enough for every hidden test.
    pub fn predict_roughly(self, board: &ContestBoard) -> Prediction {
        let answer =
            |rules| Some(queue::run(board, rules, Marking::WhenQueued, RollOrder::Upwards)?.count);
        let Some(first) = answer(self.rules) else { return Prediction::FailsSomehow };
        let answers = [first, self.variant.and_then(answer).unwrap_or(first)];
        if self.is_too_slow() {
            Prediction::PrintsOrStalls(answers)
        } else {
            Prediction::Prints(answers)
        }
    }

    pub fn predict(self, board: &ContestBoard) -> Prediction {
        let rough = self.predict_roughly(board);
        let Prediction::PrintsOrStalls(answers) = rough else { return rough };
        match self.work(board) {
            Some((_, most)) if most <= SURELY_FINISHES => Prediction::Prints(answers),
            Some((least, _)) if least >= SURELY_STALLS => Prediction::Stalls,
            _ => rough,
        }
    }

    /// The least and the most queue entries, over programs that try rolls upwards or downwards, and
    /// that stop when the goal is queued or when it is dequeued.
    pub(super) fn work(self, board: &ContestBoard) -> Option<(u64, u64)> {
        let run = |order| queue::run(board, self.rules, self.marking, order);
        let (up, down) = (run(RollOrder::Upwards)?, run(RollOrder::Downwards)?);
        Some((
            up.entries_when_queued.min(down.entries_when_queued),
            up.entries_when_dequeued.max(down.entries_when_dequeued),
        ))
    }
}
