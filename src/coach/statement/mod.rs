//! The ways in which judges pose the problem. Each is a file here, and a list of probes beside it.

mod classic;
mod definition;
mod grid;
mod multi_case;

pub use definition::{Definition, Terms};

use strum::{EnumCount, IntoStaticStr, VariantArray};

use super::{Case, Mistake};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Statement {
    #[default]
    Classic,
    MultiCase,
    Grid,
}

impl Statement {
    pub fn definition(self) -> &'static Definition {
        match self {
            Self::Classic => &classic::DEFINITION,
            Self::MultiCase => &multi_case::DEFINITION,
            Self::Grid => &grid::DEFINITION,
        }
    }

    /// Whether these cases, as one input, keep the statement's constraints.
    pub fn admits(self, cases: &[Case]) -> bool {
        let Definition { most_cases, may_lack_route, admits, .. } = *self.definition();
        let is_admitted = |case: &Case| (may_lack_route || case.route.is_some()) && admits(case);
        (1..=most_cases).contains(&cases.len()) && cases.iter().all(is_admitted)
    }

    /// Writes cases that the statement admits.
    pub fn write(self, cases: &[Case]) -> String {
        (self.definition().write)(cases)
    }

    /// Its own mistakes, and those that no statement claims.
    pub fn mistakes(self) -> impl Iterator<Item = Mistake> {
        Mistake::VARIANTS.iter().copied().filter(move |mistake| {
            let is_own_of =
                |statement: &Self| statement.definition().own_mistakes.contains(mistake);
            is_own_of(&self) || !Self::VARIANTS.iter().any(is_own_of)
        })
    }
}
