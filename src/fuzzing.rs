//! Ways in for `fuzz/`, which cannot reach the private modules. Built only by cargo-fuzz.

use crate::api::routes::check::CheckRequest;
use crate::api::routes::hint::HintRequest;
use crate::notation::{Demands, Rejection, decode, plain, read_batch, read_board};
use crate::solve::{review, solve};
use crate::svg;
use crate::text::Language;

/// Every fault must have a place.
fn check_rejection(rejection: Rejection) {
    let faults = rejection.faults.into_vec();
    assert!((1..=100).contains(&faults.len()));
    assert!(faults.iter().all(|fault| fault.pointer.is_some() || fault.line.is_some()));
}

/// Reads one board in any form, solves it, and draws it if it is small.
pub fn board(bytes: &[u8]) {
    let text = match decode(bytes) {
        Ok(text) => text,
        Err(rejection) => return check_rejection(rejection),
    };
    plain::assert_agrees_with_full_reader(&text);
    for demands in [Demands::NONE, Demands::STRICT] {
        read_board(&text, demands).map_or_else(check_rejection, |board| drop(solve(&board)));
    }
    if let Ok(board) = read_board(&text, Demands::at_most(40)) {
        assert!(!svg::draw(&board, true, Language::En).contains("NaN"));
    }
}

/// Reads the bodies that wrap boards: a batch, a check and a hint.
pub fn request(bytes: &[u8]) {
    let Ok(text) = decode(bytes) else { return };
    let each =
        |board: Result<_, _>| board.map_or_else(check_rejection, |board| drop(solve(&board)));
    read_batch(&text, Demands::NONE, each).unwrap_or_else(check_rejection);
    CheckRequest::read(&text)
        .map_or_else(check_rejection, |request| drop(review(&request.board, &request.rolls)));
    HintRequest::read(&text).map_or_else(check_rejection, |request| drop(request.answer()));
}
