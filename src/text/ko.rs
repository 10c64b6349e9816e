//! Korean. No particle follows a number directly, since its form would depend on the number.

use super::{JUMPS_READ_OUT, Wording, listed};
use crate::game::{Jump, JumpKind};

pub struct Korean;

impl Wording for Korean {
    fn tag(&self) -> &'static str {
        "ko"
    }

    fn picture_title(&self, size: u64) -> String {
        format!("{size}칸짜리 뱀과 사다리 게임판")
    }

    fn picture_setting(&self, start: u64, die: u64) -> String {
        format!("말은 {start}번 칸에서 출발하고, 주사위의 가장 큰 눈은 {die}입니다.")
    }

    fn picture_jumps(&self, kind: JumpKind, jumps: &[Jump]) -> String {
        let list = listed(
            jumps.iter().map(|jump| format!("{}번에서 {}번", jump.from, jump.to)),
            JUMPS_READ_OUT,
        );
        let name = match kind {
            JumpKind::Ladder => "사다리",
            JumpKind::Snake => "뱀",
        };
        match jumps.len() {
            0 => format!("{name} 없음."),
            count => format!("{name} {count}개: {list}."),
        }
    }

    fn start_label(&self) -> &'static str {
        "출발"
    }

    fn fewest_rolls(&self, rolls: Option<u64>) -> String {
        match rolls {
            None => "마지막 칸에 도착할 수 없습니다".into(),
            Some(rolls) => format!("최단 경로: 주사위 {rolls}번"),
        }
    }
}
