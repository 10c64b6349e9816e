//! The public inputs that tell mistakes apart.

use std::sync::{Arc, OnceLock};

use strum::EnumCount;

use super::model::{Forecaster, Prediction, Program, Rigour, Stalls, forms, predict};
use super::{Case, Input, Mistake, Statement};

pub struct Probe {
    pub id: &'static str,
    /// Its place in its statement's list, which breaks ties.
    pub(super) rank: usize,
    pub input: Input,
    pub(super) cases: Vec<Arc<Forecaster>>,
}

impl Probe {
    /// The most telling come first.
    pub fn all(statement: Statement) -> &'static [Self] {
        static ALL: [OnceLock<Vec<Probe>>; Statement::COUNT] = [const { OnceLock::new() }; _];
        ALL[statement as usize].get_or_init(|| {
            let lines = statement.definition().probes.lines();
            let entries = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
            let read = |(rank, line): (usize, &'static str)| {
                let (id, text) = line.split_once(' ')?;
                Some(Self::new(id, rank, Input::from_shorthand(statement, text)?))
            };
            entries.enumerate().map(read).collect::<Option<_>>().expect("each probe is admitted")
        })
    }

    pub(super) fn new(id: &'static str, rank: usize, input: Input) -> Self {
        Self { id, rank, cases: Forecaster::for_each_case(&input), input }
    }

    /// Orders probes from the best to show a learner: the smallest, and then the shortest game.
    pub(super) fn simplicity(&self) -> impl Ord + use<> {
        (self.input.bulk(), self.input.answers(), self.rank)
    }

    pub(super) fn predict(&self, program: Program) -> impl ExactSizeIterator<Item = Prediction> {
        predict(program, self.input.statement(), &self.cases, Rigour::Exact)
    }

    /// Whether a judge would fail such a program here, whatever its language.
    pub(super) fn catches(&self, program: Program) -> bool {
        let mut predictions = self.predict(program).zip(self.input.cases());
        predictions.any(|(prediction, case)| prediction.surely_fails(case.answer()))
    }

    /// Whether even a search with no marks is sure to get through it.
    pub(super) fn is_quick(&self) -> bool {
        self.predict(forms(Mistake::NoVisitedSet)[0])
            .all(|prediction| prediction.stalls == Stalls::No)
    }

    /// Whether `cases` start with this probe's, written the same way.
    pub(super) fn opens(&self, cases: &[Case]) -> bool {
        let own = self.input.cases();
        cases.get(..own.len()).is_some_and(|first| {
            // Comparing the boards first saves writing most of them out.
            first.iter().zip(own).all(|(theirs, ours)| theirs.board == ours.board)
                && self.input.statement().write(first) == self.input.text()
        })
    }
}

impl PartialEq for Probe {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

#[cfg(test)]
mod tests;
