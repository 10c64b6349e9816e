//! Hints that are written before any program is run. Each describes a test, never a program, so it
//! is true whatever the bug.

mod en;
mod ko;

use super::Language;
use crate::coach::{Input, Statement, Topic};

/// What a test on `topic` exercises, and a public `example` of the same kind with its answer.
pub fn topic_hint(topic: Topic, example: &Input, language: Language) -> String {
    let terms = language.wording().terms(example.statement());
    let (about, [input_heading, output_heading]) = match language {
        Language::En => (en::about(topic, terms), en::EXAMPLE_HEADINGS),
        Language::Ko => (ko::about(topic, terms), ko::EXAMPLE_HEADINGS),
    };
    let (input, output) = (example.text(), example.output());
    format!("{about}\n\n{input_heading}\n{input}\n{output_heading}\n{output}")
}

pub fn sample_hint(statement: Statement, language: Language) -> String {
    let terms = language.wording().terms(statement);
    let opening = match language {
        Language::En => en::SAMPLE,
        Language::Ko => ko::SAMPLE,
    };
    format!("{opening} {} {}\n", terms.reading, terms.answering)
}
