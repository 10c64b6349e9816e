//! The multi-case statement.

use super::jump_lines::{JumpLines, require_count};
use super::parts::Parts;
use crate::coach::Statement;
use crate::game::{JumpKind, contest};
use crate::notation::exact::Lines;

pub const PARTS: Parts = Parts {
    check,
    input_validator: include_str!("validate.py"),
    reader: include_str!("boards.py"),
    sample: "4>56 60>97 58>20 | 6>96 45>12",
    english: include_str!("en.md"),
    korean: include_str!("ko.md"),
};

fn check(lines: &mut Lines) -> Option<()> {
    let [cases] = lines.integers("the number of cases")?;
    let most_cases = Statement::MultiCase.definition().most_cases as i64;
    lines.require("the number of cases", cases, &(1..=most_cases));
    for case in 1..=cases {
        let mut board = JumpLines::ending_on(contest::START..=contest::SIZE);
        for kind in JumpKind::BOTH {
            let [count] = lines.integers(&format!("case {case}'s number of {}s", kind.name()))?;
            require_count(lines, kind, count);
            board.read(lines, kind, count)?;
        }
    }
    Some(())
}
