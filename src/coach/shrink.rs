//! Makes a failing board as small as it will go.

use super::ContestBoard;
use crate::game::JumpKind;

/// Removes jumps until none can go: without it the board would pass, or break `strict`.
///
/// `try_board` gives the evidence of a failure, or `None` for a pass.
pub fn shrink<T, E>(
    mut failure: (ContestBoard, T),
    mut try_board: impl FnMut(&ContestBoard) -> Result<Option<T>, E>,
) -> Result<(ContestBoard, T), E> {
    loop {
        let jumps_before = failure.0.draft.jump_count();
        for kind in JumpKind::BOTH {
            for index in (0..failure.0.draft.list(kind).len()).rev() {
                let mut draft = failure.0.draft.clone();
                draft.list_mut(kind).remove(index);
                if let Some(smaller) = ContestBoard::new(draft)
                    && let Some(evidence) = try_board(&smaller)?
                {
                    failure = (smaller, evidence);
                }
            }
        }
        if failure.0.draft.jump_count() == jumps_before {
            return Ok(failure);
        }
    }
}
