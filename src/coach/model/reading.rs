//! The table of jumps that a program would hold after reading a board.

use super::choices::{Lines, Numbering, Storing};
use super::program::Search;
use crate::coach::Case;
use crate::game::zigzag::{self, Cell};

/// Room for every square of the largest grid, and for square 0.
pub const TABLE_LENGTH: usize = 20 * 20 + 1;

/// For each square, where its jump ends, or 0.
pub type Ends = [u16; TABLE_LENGTH];

/// Reads cases into one table, as a program that never clears it would; usually there is one.
///
/// Gives `None` if a jump would leave the board, after which programs do different things.
pub fn read<'a>(search: Search, cases: impl Iterator<Item = &'a Case>) -> Option<Ends> {
    let mut ends = [0; TABLE_LENGTH];
    for case in cases {
        for (from, to) in case.jumps().take(lines_read(search.lines, case)) {
            let from = square_taken_for(from, case.width(), search.numbering);
            let (from, to) = match search.storing {
                Storing::DroppedIfToStart if to == 1 => continue,
                Storing::Right | Storing::DroppedIfToStart => (from, to),
                Storing::Reversed => (to, from),
                Storing::FromNextCell => {
                    if from == case.width() && from % 2 == 1 {
                        ends[case.size() as usize] = to as u16;
                    }
                    (from - 1, to)
                }
                Storing::Shifted { from: by_from, to: by_to } => {
                    (from + i64::from(by_from), to + i64::from(by_to))
                }
            };
            if ![from, to].iter().all(|end| (1..=case.size()).contains(end)) {
                return None;
            }
            ends[from as usize] = to as u16;
        }
    }
    Some(ends)
}

/// How many lines of jumps a program tries to read, which may be more than there are.
pub fn lines_read(lines: Lines, case: &Case) -> usize {
    let (ladders, snakes) = (case.draft.ladders.len(), case.draft.snakes.len());
    match lines {
        Lines::All => case.jump_count(),
        Lines::LadderCountTwice => 2 * ladders,
        Lines::SnakeCountTwice => 2 * snakes,
        Lines::AllButLast => (ladders + snakes).saturating_sub(1),
        Lines::LaddersMinusSnakes => ladders.saturating_sub(snakes),
    }
}

/// The number that a program gives to the cell of `square`.
fn square_taken_for(square: i64, width: i64, numbering: Numbering) -> i64 {
    if numbering == Numbering::Right {
        return square;
    }
    let width = width as u64;
    let Cell { row, column } = zigzag::cell_of(square as u64, width);
    let flip = |index: u64| width - 1 - index;
    let mirrored_if = |mirrored| Cell { row, column: if mirrored { flip(column) } else { column } };
    let cell = match numbering {
        Numbering::Right => mirrored_if(false),
        Numbering::Mirrored => mirrored_if(true),
        Numbering::MirroredIfOdd => mirrored_if(!width.is_multiple_of(2)),
        Numbering::MirroredIfEven => mirrored_if(width.is_multiple_of(2)),
        Numbering::EveryRowFromLeft => mirrored_if(!row.is_multiple_of(2)),
        Numbering::EveryRowFromRight => mirrored_if(row.is_multiple_of(2)),
        Numbering::UpsideDown => Cell { row: flip(row), column },
        // An array's rows count from the top, and a cell's from the bottom.
        Numbering::Transposed => Cell { row: flip(column), column: flip(row) },
    };
    zigzag::square_at(cell, width).cast_signed()
}
