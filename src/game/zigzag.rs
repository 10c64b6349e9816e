//! The numbering of squares: from the bottom left, turning back at the end of each row.

use super::Square;

/// A place on a board, counted from 0 at the bottom left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    pub row: u64,
    pub column: u64,
}

pub fn cell_of(square: Square, width: u64) -> Cell {
    let row = (square - 1) / width;
    Cell { row, column: turned(row, (square - 1) % width, width) }
}

/// The row and column at which a square is written in a grid, whose top row comes first.
pub fn indexes_of(square: Square, width: u64) -> (u64, u64) {
    let cell = cell_of(square, width);
    (width - 1 - cell.row, cell.column)
}

pub fn square_at(cell: Cell, width: u64) -> Square {
    cell.row * width + turned(cell.row, cell.column, width) + 1
}

fn turned(row: u64, offset: u64, width: u64) -> u64 {
    if row.is_multiple_of(2) { offset } else { width - 1 - offset }
}
