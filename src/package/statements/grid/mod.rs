//! The grid statement.

use std::ops::RangeInclusive;

use super::parts::Parts;
use crate::game::zigzag::{self, Cell};
use crate::notation::exact::Lines;

pub const PARTS: Parts = Parts {
    check,
    input_validator: include_str!("validate.py"),
    reader: include_str!("boards.py"),
    sample: "n=4 3>11 14>6",
    english: include_str!("en.md"),
    korean: include_str!("ko.md"),
};

const WIDTHS: RangeInclusive<i64> = 2..=20;
const NO_JUMP: i64 = -1;

fn check(lines: &mut Lines) -> Option<()> {
    let text = lines.text("the grid")?;
    if text.contains(char::is_whitespace) {
        lines.refuse("there is white space inside the grid, which is written with none");
    }
    let text = text.replace(char::is_whitespace, "");
    let Some(inside) = text.strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]")) else {
        lines.refuse("the whole grid should be on this line, as in [[-1,-1],[-1,3]]");
        return None;
    };
    let rows: Vec<&str> = inside.split("],[").collect();
    let width = rows.len() as i64;
    lines.require("the number of rows", width, &WIDTHS);
    if WIDTHS.contains(&width) {
        (1..).zip(rows).for_each(|(number, row)| check_row(lines, row, number, width));
    }
    Some(())
}

/// Rows and columns are counted from 1 at the top left, as a person reading the file would.
fn check_row(lines: &mut Lines, text: &str, row: i64, width: i64) {
    let length = text.split(',').count() as i64;
    if length != width {
        return lines.refuse(format!("row {row} has length {length}, but there are {width} rows"));
    }
    let size = width * width;
    for (column, word) in (1..).zip(text.split(',')) {
        let Some(to) = lines.integer(word).filter(|&to| to != NO_JUMP) else { continue };
        let cell = Cell { row: (width - row) as u64, column: column - 1 };
        let square = zigzag::square_at(cell, width as u64) as i64;
        let found = format!("row {row}, column {column} holds {to}");
        if square == 1 || square == size {
            lines.refuse(format!("{found}, but it is square {square}, which must hold -1"));
        } else if !(1..=size).contains(&to) {
            lines.refuse(format!("{found}, but a cell holds -1 or a square from 1 to {size}"));
        }
    }
}
