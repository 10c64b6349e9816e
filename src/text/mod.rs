//! Every sentence that a learner reads. A language is an implementation of [`Wording`], so one that
//! lacks a sentence does not compile.

mod en;
mod hint;
mod ko;

pub use hint::{Level, hint_message};

use strum::{IntoStaticStr, VariantArray};

use crate::coach::{Mistake, Run};
use crate::game::{Jump, JumpKind, Step};
use hint::{Advice, Opening};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Language {
    #[default]
    En,
    Ko,
}

impl Language {
    pub fn wording(self) -> &'static dyn Wording {
        match self {
            Self::En => &en::English,
            Self::Ko => &ko::Korean,
        }
    }
}

pub trait Wording {
    /// The language's BCP 47 tag.
    fn tag(&self) -> &'static str;

    fn picture_title(&self, size: u64) -> String;
    fn picture_setting(&self, start: u64, die: u64) -> String;
    fn picture_jumps(&self, kind: JumpKind, jumps: &[Jump]) -> String;
    fn start_label(&self) -> &'static str;
    /// `None` is a board with no route.
    fn fewest_rolls(&self, rolls: Option<u64>) -> String;

    fn opening(&self, opening: Opening) -> &'static str;
    fn advice(&self, mistake: Mistake) -> Advice;
    /// For a fault that has no name.
    fn general_advice(&self) -> Advice;
    /// Goes before each fix.
    fn fix_label(&self) -> &'static str;
    fn example_result(&self, minimum: u64, run: Run) -> String;
    fn example_route(&self, steps: &[String]) -> String;
    fn route_step(&self, step: Step) -> String;

    fn coach_progress(&self, stage: Stage) -> &'static str;
    fn example_heading(&self) -> &'static str;
    fn stderr_heading(&self) -> &'static str;
}

/// What `snakeladder coach` is busy with.
#[derive(Clone, Copy)]
pub enum Stage {
    Probes,
    HardBoards,
    Shrinking,
}

/// The first items, with commas between.
pub fn listed(items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let ellipsis = (items.len() > most).then(|| "…".to_owned());
    items.take(most).chain(ellipsis).collect::<Vec<_>>().join(", ")
}

/// As many jumps as a screen reader's user would sit through.
const JUMPS_READ_OUT: usize = 20;
