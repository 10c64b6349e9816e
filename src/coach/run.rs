//! One run of a learner's program, judged. The program's text goes no further than this file.

use strum::{IntoStaticStr, VariantArray};

/// How a run ended. Running out of memory is a `crash`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    #[default]
    Ok,
    Timeout,
    Crash,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Run {
    pub status: Status,
    /// The output, if it was one integer.
    pub printed: Option<i64>,
}

impl Run {
    /// Judges compare words, so `+4` and `04` are not the integer 4.
    pub fn new(status: Status, output: &str) -> Self {
        let word = output.trim_matches(|blank: char| blank.is_ascii() && blank.is_whitespace());
        Self {
            status,
            printed: word.parse::<i64>().ok().filter(|number| number.to_string() == word),
        }
    }

    /// Whether the program finished and printed this. A board with no route wants -1.
    pub fn answered(self, minimum: Option<u64>) -> bool {
        self.status == Status::Ok && self.printed == Some(minimum.map_or(-1, u64::cast_signed))
    }
}
