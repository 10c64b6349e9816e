//! What a language has to provide. One that lacks a sentence does not compile.

use crate::coach::{Example, Mistake, Stage, Statement, Symptom, Terms};
use crate::game::{Jump, JumpKind, Step};

/// As many jumps as a screen reader's user would sit through.
pub const JUMPS_READ_OUT: usize = 20;

/// Sentences in a hint may hold a statement's [`Terms`], as `{goal}` and so on.
pub trait Wording {
    /// The language's BCP 47 tag.
    fn tag(&self) -> &'static str;

    fn picture_title(&self, size: u64) -> String;
    fn picture_setting(&self, start: u64, die: u64) -> String;
    fn picture_jumps(&self, kind: JumpKind, jumps: &[Jump]) -> String;
    fn start_label(&self) -> &'static str;
    /// `None` is a board with no route.
    fn fewest_rolls(&self, rolls: Option<u64>) -> String;

    fn terms(&self, statement: Statement) -> &'static Terms;
    fn phrase(&self, phrase: Phrase) -> &'static str;
    fn mistake_advice(&self, mistake: Mistake) -> Advice;
    fn symptom_advice(&self, symptom: Symptom) -> Advice;
    /// For a fault of which the probes have shown nothing.
    fn general_advice(&self) -> Advice;
    fn example_result(&self, example: &Example) -> String;
    fn example_route(&self, steps: &[String]) -> String;
    fn route_step(&self, step: Step) -> String;
    fn coach_progress(&self, stage: Stage) -> &'static str;
}

#[derive(Clone, Copy, PartialEq)]
pub struct Advice {
    /// Points at the rule to think about, with no number and no word on which way the answer is off.
    pub nudge: &'static str,
    pub explanation: &'static str,
    pub fix: &'static str,
}

/// The fixed sentences around the advice. Most open a hint, and say how sure it is.
#[derive(Clone, Copy)]
pub enum Phrase {
    AllChecksPassed,
    PassedSoFar,
    NoHintForThisProblem,
    NoAnswerToJudge,
    OneMistake,
    SeveralMistakes,
    PossibleMistake,
    TooEarlyToSay,
    OnlySymptoms,
    Unrecognised,
    /// Goes before causes that the runs cannot tell apart.
    OneOfThese,
    FixLabel,
    NoRoute,
    ExampleHeading,
    StdoutHeading,
    StderrHeading,
}

/// The first items, with commas between.
pub fn listed(items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let ellipsis = (items.len() > most).then(|| "…".to_owned());
    items.take(most).chain(ellipsis).collect::<Vec<_>>().join(", ")
}
