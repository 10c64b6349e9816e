//! `N M`, then N ladders and M snakes, on 100 squares that always have a route.

use super::definition::{Definition, Terms};
use crate::coach::Mistake;
use crate::game::contest;
use crate::notation::write_judge_text;

pub const DEFINITION: Definition = Definition {
    most_cases: 1,
    may_lack_route: false,
    admits: |case| case.self_jumps.is_empty() && contest::faults(&case.draft).is_empty(),
    write: |cases| write_judge_text(&cases[0].draft),
    widths: &[10],
    own_mistakes: &[Mistake::CountsSwapped, Mistake::JumpLinesMissed],
    probes: include_str!("classic.txt"),
    english: Terms {
        goal: "square 100",
        reading: "Read N and M from the first line of standard input, then N ladders and M snakes.",
        answering: "Print one integer and nothing else: no prompt, label or debugging line.",
        gave: "printed",
    },
    korean: Terms {
        goal: "100번 칸",
        reading: "표준 입력의 첫 줄에서 N과 M을 읽고, 이어서 사다리 N개와 뱀 M개를 읽으세요.",
        answering: "안내 문구나 디버깅 출력 없이 정수 하나만 출력하세요.",
        gave: "출력은",
    },
};
