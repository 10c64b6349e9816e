//! One run of a learner's program. The program's text goes no further than this file.

use strum::{IntoStaticStr, VariantArray};

/// More integers than this are not an answer to any input, and are not kept.
const MOST_INTEGERS: usize = 512;

/// How a run ended. Running out of memory is a `crash`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    #[default]
    Ok,
    Timeout,
    Crash,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Run {
    pub status: Status,
    /// Every integer in the output, even one inside other text.
    integers: Vec<i64>,
    has_other_text: bool,
}

impl Run {
    /// Judges compare words, so `+4` and `04` are not the integer 4.
    pub fn new(status: Status, output: &str) -> Self {
        let is_blank = |character: char| character.is_ascii() && character.is_whitespace();
        let is_plain = |word: &str| word.parse::<i64>().is_ok_and(|read| read.to_string() == word);
        let mut words = output.split(is_blank).filter(|word| !word.is_empty()).take(MOST_INTEGERS);
        let numerals = output.split(|character: char| !matches!(character, '-' | '0'..='9'));
        Self {
            status,
            integers: numerals.filter_map(|text| text.parse().ok()).take(MOST_INTEGERS).collect(),
            has_other_text: !words.all(is_plain),
        }
    }

    /// A run that ended well and printed just these.
    pub fn printing(answers: &[i64]) -> Self {
        Self { status: Status::Ok, integers: answers.to_vec(), has_other_text: false }
    }

    /// The output if it is one integer for each case and nothing else, however the run ended.
    pub fn printed(&self, cases: usize) -> Option<&[i64]> {
        (!self.has_other_text && self.integers.len() == cases).then_some(&self.integers)
    }

    /// What a judge would take for the program's answers.
    pub fn answers(&self, cases: usize) -> Option<&[i64]> {
        self.printed(cases).filter(|_| self.status == Status::Ok)
    }

    pub fn passes(&self, expected: &[i64]) -> bool {
        self.answers(expected.len()) == Some(expected)
    }

    pub fn printed_nothing(&self) -> bool {
        !self.has_other_text && self.integers.is_empty()
    }

    pub fn printed_only_integers(&self) -> bool {
        !self.has_other_text && !self.integers.is_empty()
    }

    /// Whether these numbers are somewhere in the output, in this order.
    pub fn mentions(&self, expected: &[i64]) -> bool {
        let mut rest = self.integers.iter();
        expected.iter().all(|wanted| rest.any(|found| found == wanted))
    }
}
