//! English.

use super::{JUMPS_READ_OUT, Wording, listed};
use crate::game::{Jump, JumpKind};

pub struct English;

impl Wording for English {
    fn tag(&self) -> &'static str {
        "en"
    }

    fn picture_title(&self, size: u64) -> String {
        format!("A snakes and ladders board of {size} squares")
    }

    fn picture_setting(&self, start: u64, die: u64) -> String {
        format!("The token starts on square {start}, and the highest roll is {die}.")
    }

    fn picture_jumps(&self, kind: JumpKind, jumps: &[Jump]) -> String {
        let list = listed(
            jumps.iter().map(|jump| format!("{} to {}", jump.from, jump.to)),
            JUMPS_READ_OUT,
        );
        match jumps.len() {
            0 => format!("No {}s.", kind.name()),
            1 => format!("1 {}: {list}.", kind.name()),
            count => format!("{count} {}s: {list}.", kind.name()),
        }
    }

    fn start_label(&self) -> &'static str {
        "Start"
    }

    fn fewest_rolls(&self, rolls: Option<u64>) -> String {
        match rolls {
            None => "No route reaches the last square".into(),
            Some(1) => "Best route: 1 roll".into(),
            Some(rolls) => format!("Best route: {rolls} rolls"),
        }
    }
}
