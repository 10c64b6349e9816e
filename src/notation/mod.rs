//! The ways a board is written down. Each form gives an unchecked draft and the places its parts
//! came from, so that a fault can be pointed at.

mod any_form;
mod batch;
mod decode;
mod grid;
pub mod json;
mod judge_text;
mod multi_case;
mod numbers;
mod object;
mod pasted;
pub mod plain;
mod rejection;
mod spelling;
mod written;

pub use batch::read_batch;
pub use decode::{MAX_INPUT_BYTES, decode};
pub use grid::write as write_grid;
pub use judge_text::{read as read_judge_text, write as write_judge_text};
pub use multi_case::write as write_multi_case;
pub use rejection::{Cause, FaultCode, FaultList, InputFault, Rejection};
pub use spelling::{Choice, choose, quoted, suggestion};
pub use written::{CheckedBoard, Demands, Written};

use crate::game::Board;
use any_form::Cases;

/// Reads and checks one board in any form.
pub fn read_board(text: &str, demands: Demands) -> Result<Board, Rejection> {
    let checked = match plain::read(text) {
        Some(draft) => Written::object(draft).check(demands),
        None => Cases::of_text(text)?.check_one(demands),
    };
    checked.map(|checked| checked.board)
}

/// Reads and checks one board in any form, or the boards of multi-case text.
pub fn read_cases(text: &str, demands: Demands) -> Result<Vec<CheckedBoard>, Rejection> {
    Cases::of_text(text)?.check_all(multi_case::MAX_CASES, demands)
}
