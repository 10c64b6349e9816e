//! The checked board, and how a token moves on it.

use super::fault::all_but_duplicates_pass;
use super::{Draft, Faults, JumpTable, Square};

/// A ladder or a snake.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Jump {
    pub from: Square,
    pub to: Square,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum JumpKind {
    Ladder,
    Snake,
}

impl Jump {
    pub fn kind(self) -> JumpKind {
        if self.to > self.from { JumpKind::Ladder } else { JumpKind::Snake }
    }
}

impl JumpKind {
    /// The kind that a jump's direction gives it.
    pub(crate) fn of(from: i64, to: i64) -> Self {
        if to > from { Self::Ladder } else { Self::Snake }
    }

    pub const BOTH: [Self; 2] = [Self::Ladder, Self::Snake];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ladder => "ladder",
            Self::Snake => "snake",
        }
    }
}

/// One roll of the die, and where it takes the token.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Where the token rested before the roll.
    pub from: u64,
    /// The face of the die.
    pub roll: u64,
    /// `from + roll`.
    pub landed: u64,
    /// Where the token rests: `landed`, or the other end of the jump that starts there.
    pub to: u64,
}

impl Step {
    pub(crate) fn jump(self) -> Option<Jump> {
        (self.to != self.landed).then_some(Jump { from: self.landed, to: self.to })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum IllegalRoll {
    NotOnDie,
    Overshoots,
    AfterFinish,
}

/// A board that keeps every rule. Two boards are equal whatever the order of their jumps.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    size: Square,
    die: u64,
    start: Square,
    jumps: JumpTable,
}

impl Board {
    /// Checks a draft.
    ///
    /// ```
    /// use snakeladder::{Board, Draft};
    ///
    /// let faults = Board::new(&Draft::classic(vec![(40, 12)], vec![])).unwrap_err();
    /// assert_eq!(faults.to_string(), "the ladder from 40 to 12 does not go up");
    /// ```
    ///
    /// # Errors
    ///
    /// A setting is past its limit, or a jump is off the board, goes the wrong way, or starts on
    /// the last square or where another does.
    pub fn new(draft: &Draft) -> Result<Self, Faults> {
        let sound = all_but_duplicates_pass(draft);
        let jumps =
            sound.then(|| JumpTable::new(draft)).flatten().ok_or_else(|| Faults::of(draft))?;
        Ok(Self {
            size: draft.size as u64,
            die: draft.die as u64,
            start: draft.start as u64,
            jumps,
        })
    }

    /// The number of the last square, which is the goal.
    pub(crate) fn size(&self) -> Square {
        self.size
    }

    pub(crate) fn die(&self) -> u64 {
        self.die
    }

    pub(crate) fn start(&self) -> Square {
        self.start
    }

    pub(crate) fn table(&self) -> &JumpTable {
        &self.jumps
    }

    /// Every jump, in order of its first square. This walks the board, so it is for small ones.
    pub(crate) fn jumps(&self) -> impl Iterator<Item = Jump> {
        (1..self.size).filter_map(|from| Some(Jump { from, to: self.jumps.end_of(from)? }))
    }

    pub(crate) fn jumps_of(&self, kind: JumpKind) -> impl Iterator<Item = Jump> {
        self.jumps().filter(move |jump| jump.kind() == kind)
    }

    /// Where a token comes to rest after it lands on a square.
    pub(crate) fn rest_after(&self, landed: Square) -> Square {
        self.jumps.end_of(landed).unwrap_or(landed)
    }

    /// The rule of movement.
    pub(crate) fn step(&self, from: Square, roll: u64) -> Result<Step, IllegalRoll> {
        if from == self.size {
            Err(IllegalRoll::AfterFinish)
        } else if !(1..=self.die).contains(&roll) {
            Err(IllegalRoll::NotOnDie)
        } else if from + roll > self.size {
            Err(IllegalRoll::Overshoots)
        } else {
            Ok(Step { from, roll, landed: from + roll, to: self.rest_after(from + roll) })
        }
    }

    /// Every legal roll from a square, lowest first.
    pub(crate) fn steps_from(&self, from: Square) -> impl Iterator<Item = Step> {
        (1..).map_while(move |roll| self.step(from, roll).ok())
    }
}
