//! An n by n array, numbered in a zigzag. Jumps may chain, share ends or lead to their own cell.

use super::definition::{Definition, Terms};
use crate::coach::{Case, Mistake};
use crate::game::contest;
use crate::notation::write_grid;

const MAX_WIDTH: i64 = 20;

pub const DEFINITION: Definition = Definition {
    most_cases: 1,
    may_lack_route: true,
    admits,
    write: |cases| write_grid(&cases[0].draft, &cases[0].self_jumps),
    // Mostly small, where a few jumps are enough to meet one another.
    widths: &[3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 12, 15, MAX_WIDTH],
    own_mistakes: &[
        Mistake::JumpToStartIgnored,
        Mistake::CannotLandOnGoal,
        Mistake::CountNeverGrows,
        Mistake::EmptyCellsBlock,
        Mistake::DieRollsZero,
        Mistake::GoalBeforeJump,
        Mistake::NoRouteUnhandled,
        Mistake::UsedJumpBlocksArrival,
        Mistake::ArrivalBlocksJump,
        Mistake::TopLeftIsGoal,
        Mistake::ZigzagFromTop,
        Mistake::NoZigzag,
        Mistake::GridFlipped,
        Mistake::FollowsChains,
        Mistake::SelfJumpBlocks,
    ],
    probes: include_str!("grid.txt"),
    english: Terms {
        goal: "square n²",
        reading: "Square 1 is the bottom left cell, and the numbering turns back at the end of each row. A cell holds -1, or the square that its ladder or snake leads to.",
        answering: "Give one integer as the answer, and -1 if there is no route.",
        gave: "gave",
    },
    korean: Terms {
        goal: "n²번 칸",
        reading: "1번 칸은 왼쪽 맨 아래이고, 번호는 한 줄이 끝날 때마다 방향을 바꿉니다. 각 칸에는 -1이나, 사다리 또는 뱀이 이어지는 칸의 번호가 들어 있습니다.",
        answering: "답은 정수 하나이고, 도착할 수 없으면 -1입니다.",
        gave: "답은",
    },
};

fn admits(case: &Case) -> bool {
    let (width, size) = (case.width(), case.size());
    (2..=MAX_WIDTH).contains(&width)
        && width * width == size
        && (case.draft.die, case.draft.start) == (contest::DIE, contest::START)
        && case.jumps().all(|(from, _)| from != contest::START && from != size)
}
