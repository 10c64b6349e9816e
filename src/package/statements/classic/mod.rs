//! The classic statement.

use super::jump_lines::{JumpLines, require_count};
use super::parts::Parts;
use crate::coach::Case;
use crate::game::{JumpKind, contest};
use crate::notation::exact::Lines;

pub const PARTS: Parts = Parts {
    check,
    input_validator: include_str!("validate.py"),
    reader: include_str!("boards.py"),
    sample: "4>56 60>97 58>20",
    english: include_str!("en.md"),
    korean: include_str!("ko.md"),
};

fn check(lines: &mut Lines) -> Option<()> {
    let [ladders, snakes] = lines.integers("the numbers of ladders and snakes")?;
    require_count(lines, JumpKind::Ladder, ladders);
    require_count(lines, JumpKind::Snake, snakes);
    let mut board = JumpLines::ending_on(contest::START + 1..=contest::SIZE - 1);
    board.read(lines, JumpKind::Ladder, ladders)?;
    board.read(lines, JumpKind::Snake, snakes)?;
    if Case::new(contest::SIZE.isqrt(), &board.jumps).is_some_and(|case| case.route.is_none()) {
        lines.refuse_at(1, "square 100 cannot be reached, but this statement promises a route");
    }
    Some(())
}
