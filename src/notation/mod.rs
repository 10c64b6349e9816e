//! The ways a board is written down. Each form gives an unchecked draft and the places its parts
//! came from, so that a fault can be pointed at.

mod batch;
mod decode;
mod grid;
pub mod json;
mod judge_text;
mod multi_case;
mod numbers;
mod object;
pub mod plain;
mod rejection;
mod spelling;
mod written;

pub use batch::read_batch;
pub use decode::{MAX_INPUT_BYTES, decode};
pub use grid::write as write_grid;
pub use judge_text::{read as read_judge_text, write as write_judge_text};
pub use multi_case::write as write_multi_case;
pub use object::AnyBoard;
pub use rejection::{Cause, FaultCode, FaultList, InputFault, Rejection};
pub use spelling::{Choice, choose, quoted, suggestion};
pub use written::{CheckedBoard, Demands, Written};

use crate::game::Board;

/// Reads and checks a board in any form. The first character picks the form.
pub fn read_board(text: &str, demands: Demands) -> Result<Board, Rejection> {
    if let Some(draft) = plain::read(text) {
        Written::object(draft).check(demands)
    } else if is_json(text) {
        Written::or_fault(json::parse(text, AnyBoard)?).check(demands)
    } else {
        judge_text::read(text).check(demands).map_err(Rejection::of_raw_text)
    }
}

/// Reads and checks one board in any form, or the boards of multi-case text.
pub fn read_cases(text: &str, demands: Demands) -> Result<Vec<CheckedBoard>, Rejection> {
    read_cases_up_to(batch::MAX_BOARDS, text, demands)
}

fn read_cases_up_to(
    most: usize,
    text: &str,
    demands: Demands,
) -> Result<Vec<CheckedBoard>, Rejection> {
    let mut cases = Vec::new();
    if is_json(text) {
        cases.push(Written::or_fault(json::parse(text, AnyBoard)?));
    } else if multi_case::is_meant(text) {
        multi_case::read(text, most, |case| cases.push(case))?;
    } else {
        cases.push(judge_text::read(text));
    }
    cases.into_iter().map(|case| case.into_checked(demands)).collect()
}

fn is_json(text: &str) -> bool {
    text.trim_start_matches(decode::is_blank).starts_with(['{', '[', '"'])
}
