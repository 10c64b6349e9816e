//! `T`, then T boards of 100 squares. A ladder may end on the goal, and there may be no route.

use super::definition::{Definition, Terms};
use crate::coach::{Case, Mistake};
use crate::game::{JumpKind, contest};
use crate::notation::write_multi_case;

pub const DEFINITION: Definition = Definition {
    most_cases: 10,
    may_lack_route: true,
    admits,
    write: |cases| write_multi_case(cases.iter().map(|case| &case.draft)),
    widths: &[10],
    own_mistakes: &[
        Mistake::CountsSwapped,
        Mistake::JumpLinesMissed,
        Mistake::JumpToStartIgnored,
        Mistake::CannotLandOnGoal,
        Mistake::CountNeverGrows,
        Mistake::GoalBeforeJump,
        Mistake::NoRouteUnhandled,
        Mistake::StateKeptBetweenCases,
    ],
    probes: include_str!("multi_case.txt"),
    english: Terms {
        goal: "square 100",
        reading: "Read the number of cases. Then, for each case, read the number of ladders, the ladders, the number of snakes and the snakes.",
        answering: "Print one integer for each case on a line of its own, -1 if there is no route, and nothing else.",
        gave: "printed",
    },
    korean: Terms {
        goal: "100번 칸",
        reading: "먼저 테스트 케이스의 수를 읽고, 케이스마다 사다리의 수, 사다리, 뱀의 수, 뱀을 차례로 읽으세요.",
        answering: "케이스마다 한 줄에 정수 하나만 출력하고, 도착할 수 없으면 -1을 출력하세요.",
        gave: "출력은",
    },
};

fn admits(case: &Case) -> bool {
    let draft = &case.draft;
    let has_classic_settings =
        (draft.size, draft.die, draft.start) == (contest::SIZE, contest::DIE, contest::START);
    let has_allowed_count = |kind| (1..=contest::MAX_OF_A_KIND).contains(&draft.list(kind).len());
    let mut ends: Vec<i64> = case.jumps().flat_map(|(from, to)| [from, to]).collect();
    ends.sort_unstable();
    has_classic_settings
        && JumpKind::BOTH.into_iter().all(has_allowed_count)
        && case.jumps().all(|(from, _)| from != contest::START)
        && ends.is_sorted_by(|a, b| a < b)
}
