//! A draft together with where its parts were written.

use super::json::Found;
use super::{Cause, FaultCode, FaultList, InputFault, Rejection};
use crate::game::{
    Board, Draft, DraftJump, Fault, JumpKind, MAX_JUMPS, MAX_SIZE, Part, contest, zigzag,
};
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
    Lines {
        /// Where the board starts.
        first: u32,
        /// The line of each ladder and each snake.
        jumps: [Vec<u32>; 2],
        settings: Vec<(&'static str, u32)>,
    },
    /// Too little could be read for the rules of the game to be worth checking.
    Nowhere,
}

impl Places {
    pub fn lines_from(first: u32) -> Self {
        Self::Lines { first, jumps: Default::default(), settings: Vec::new() }
    }
}

#[derive(Debug)]
pub struct Written {
    pub draft: Draft,
    pub(super) self_jumps: Vec<i64>,
    pub(super) places: Places,
    /// What was wrong with the notation itself.
    pub(super) faults: FaultList,
    /// Whether a key is a known one misspelt, and not just in another case.
    pub(super) has_misspelt_key: bool,
}

impl Written {
    pub(super) fn new(places: Places) -> Self {
        Self {
            draft: Draft::default(),
            self_jumps: Vec::new(),
            places,
            faults: FaultList::default(),
            has_misspelt_key: false,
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

    /// Stops at one jump over the limit, which is enough for the check to refuse the board.
    pub(super) fn push_jump(&mut self, kind: JumpKind, ends: (i64, i64)) {
        if self.draft.jump_count() <= MAX_JUMPS {
            self.draft.list_mut(kind).push(ends);
        }
    }

    pub(super) fn push_jump_on_line(&mut self, kind: JumpKind, ends: (i64, i64), line: u32) {
        if let Places::Lines { jumps, .. } = &mut self.places
            && self.draft.jump_count() <= MAX_JUMPS
        {
            jumps[kind as usize].push(line);
        }
        self.push_jump(kind, ends);
    }

    pub(super) fn setting_mut(&mut self, setting: &str) -> &mut i64 {
        match setting {
            "size" => &mut self.draft.size,
            "die" => &mut self.draft.die,
            _ => &mut self.draft.start,
        }
    }

    /// Sets `size`, `die` or `start`, unless it has been set: then gives the value that it has.
    pub(super) fn set_on_line(
        &mut self,
        setting: &'static str,
        value: i64,
        line: u32,
    ) -> Option<i64> {
        if let Places::Lines { settings, .. } = &mut self.places {
            if settings.iter().any(|&(earlier, _)| earlier == setting) {
                return Some(*self.setting_mut(setting));
            }
            settings.push((setting, line));
        }
        *self.setting_mut(setting) = value;
        None
    }

    /// Whether enough could be read to tell which numbers are which.
    pub(super) fn is_placed(&self) -> bool {
        !matches!(self.places, Places::Nowhere)
    }

    pub(super) fn first_line(&self) -> u32 {
        match self.places {
            Places::Lines { first, .. } => first,
            _ => self.faults.iter().find_map(|fault| fault.line).unwrap_or(1),
        }
    }

    /// Gives the board, or the faults of notation, rules and demands all together.
    pub fn check(mut self, demands: Demands) -> Result<CheckedBoard, Rejection> {
        let mut faults = std::mem::take(&mut self.faults);
        if !self.is_placed() {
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
        if broken.iter().any(|fault| matches!(fault, Fault::JumpOffBoard { square: 0, .. })) {
            let advice = "squares are not 0-based, and a grid has -1 for no jump";
            faults.add_advice(FaultCode::JumpOffBoard, advice);
        }
        let Some(board) = board.filter(|_| faults.is_empty()) else {
            return Err(Rejection::new(Cause::InvalidBoard, faults));
        };
        self.self_jumps.sort_unstable();
        Ok(CheckedBoard { board, draft: self.draft, self_jumps: self.self_jumps })
    }

    fn locate(&self, part: Part, code: FaultCode, detail: String) -> InputFault {
        let pointer = match (&self.places, part) {
            (Places::Lines { jumps, .. }, Part::Jump(jump)) => {
                return InputFault::on_line(jumps[jump.kind as usize][jump.index], code, detail);
            }
            (Places::Lines { first, settings, .. }, _) => {
                let is_part = |name| matches!(part, Part::Setting(setting) if setting == name);
                let own = settings.iter().find(|&&(name, _)| is_part(name));
                return InputFault::on_line(own.map_or(*first, |&(_, line)| line), code, detail);
            }
            (&Places::Grid { pointer, width }, Part::Jump(jump)) => {
                let (row, column) = zigzag::indexes_of(jump.from as u64, width);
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
