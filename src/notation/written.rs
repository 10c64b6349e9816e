//! A draft together with where its parts were written.

use super::json::Found;
use super::{Cause, FaultCode, FaultList, InputFault, Rejection, grid};
use crate::game::{Board, Draft, DraftJump, Fault, JumpKind, MAX_JUMPS, MAX_SIZE, Part, contest};
use crate::solve::solve;

/// What a caller asks of a board beyond the rules of the game.
#[derive(Debug, Clone, Copy)]
pub struct Demands {
    pub strict: bool,
    pub max_size: i64,
}

impl Demands {
    pub const NONE: Self = Self::at_most(MAX_SIZE);
    pub const STRICT: Self = Self { strict: true, ..Self::NONE };

    pub const fn at_most(max_size: i64) -> Self {
        Self { strict: false, max_size }
    }
}

/// A board that has passed its checks, and how it was written.
#[derive(Debug, Clone)]
pub struct CheckedBoard {
    pub board: Board,
    pub draft: Draft,
    /// The squares whose grid cell holds its own number, ascending. They are not jumps.
    pub self_jumps: Vec<i64>,
}

#[derive(Debug)]
pub(super) enum Places {
    /// For ladders and for snakes, the array indexes that held nothing readable.
    Object {
        skipped: [Vec<usize>; 2],
    },
    Grid {
        pointer: &'static str,
        width: u64,
    },
    /// The line of the first count, and of each ladder and each snake.
    Lines {
        counts: u32,
        jumps: [Vec<u32>; 2],
    },
    /// Too little could be read for the rules of the game to be worth checking.
    Nowhere,
}

#[derive(Debug)]
pub struct Written {
    pub draft: Draft,
    pub(super) self_jumps: Vec<i64>,
    pub(super) places: Places,
    /// What was wrong with the notation itself.
    pub(super) faults: FaultList,
}

impl Written {
    pub(super) fn new(places: Places) -> Self {
        Self {
            draft: Draft::default(),
            self_jumps: Vec::new(),
            places,
            faults: FaultList::default(),
        }
    }

    pub(super) fn object(draft: Draft) -> Self {
        Self { draft, ..Self::new(Places::Object { skipped: Default::default() }) }
    }

    pub(super) fn unreadable(faults: impl Into<FaultList>) -> Self {
        Self { faults: faults.into(), ..Self::new(Places::Nowhere) }
    }

    /// Turns a JSON value that is no board at all into a board with that fault.
    pub fn or_fault(read: Result<Self, Found>) -> Self {
        read.unwrap_or_else(|found| {
            Self::unreadable(found.instead_of("a board: an object, a grid or judge text", ""))
        })
    }

    /// Keeps one jump past the limit, to be refused, and no more.
    pub(super) fn push_jump(&mut self, kind: JumpKind, ends: (i64, i64)) {
        if self.draft.jump_count() <= MAX_JUMPS {
            self.draft.list_mut(kind).push(ends);
        }
    }

    /// Gives the board, or the faults of notation, rules and demands all together.
    pub fn check(&mut self, demands: Demands) -> Result<Board, Rejection> {
        let mut faults = std::mem::take(&mut self.faults);
        if matches!(self.places, Places::Nowhere) {
            return Err(Rejection::new(Cause::InvalidBoard, faults));
        }
        let all_read = faults.is_empty();
        let (board, mut broken) = match Board::new(&self.draft) {
            Ok(board) => (Some(board), Vec::new()),
            Err(broken) => (None, broken.0),
        };
        // With a part unread, the counts and the size that these look at would be false.
        if all_read && demands.strict {
            broken.extend(contest::faults(&self.draft));
            broken.extend(
                board
                    .as_ref()
                    .and_then(|board| solve(board).is_none().then_some(Fault::StrictUnreachable)),
            );
        }
        if all_read && (demands.max_size + 1..=MAX_SIZE).contains(&self.draft.size) {
            let detail = format!(
                "the board has {} squares, but this route takes at most {}",
                self.draft.size, demands.max_size
            );
            faults.add(|| self.locate(Part::Setting("size"), FaultCode::BoardTooLarge, detail));
        }
        for fault in &broken {
            faults.add(|| self.locate(fault.part(), fault.into(), fault.to_string()));
        }
        board.filter(|_| faults.is_empty()).ok_or(Rejection::new(Cause::InvalidBoard, faults))
    }

    pub(super) fn into_checked(mut self, demands: Demands) -> Result<CheckedBoard, Rejection> {
        let board = self.check(demands)?;
        self.self_jumps.sort_unstable();
        Ok(CheckedBoard { board, draft: self.draft, self_jumps: self.self_jumps })
    }

    fn locate(&self, part: Part, code: FaultCode, detail: String) -> InputFault {
        let pointer = match (&self.places, part) {
            (Places::Lines { jumps, .. }, Part::Jump(jump)) => {
                return InputFault::on_line(jumps[jump.kind as usize][jump.index], code, detail);
            }
            (Places::Lines { counts, .. }, _) => return InputFault::on_line(*counts, code, detail),
            (&Places::Grid { pointer, width }, Part::Jump(jump)) => {
                let (row, column) = grid::indexes_of(jump.from as u64, width);
                format!("{pointer}/{row}/{column}")
            }
            (Places::Grid { pointer, .. }, Part::List(_) | Part::Setting("size")) => {
                (*pointer).to_owned()
            }
            (Places::Object { skipped }, Part::Jump(jump)) => {
                format!(
                    "/{}s/{}",
                    jump.kind.name(),
                    array_index(jump, &skipped[jump.kind as usize])
                )
            }
            (_, Part::List(kind)) => format!("/{}s", kind.name()),
            (_, Part::Setting(name)) => format!("/{name}"),
            (_, Part::Whole | Part::Jump(_)) => String::new(),
        };
        InputFault::at(pointer, code, detail)
    }
}

fn array_index(jump: DraftJump, skipped: &[usize]) -> usize {
    skipped.iter().fold(jump.index, |index, &skip| index + usize::from(skip <= index))
}
