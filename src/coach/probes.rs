//! The public boards, and what each explanation predicts on them.

use std::sync::LazyLock;

use super::model::Prediction;
use super::{Candidate, ContestBoard};
use crate::notation::read_judge_text;

pub struct Probe {
    pub id: &'static str,
    /// Its place in the list, which breaks ties between examples of one size.
    pub(super) rank: usize,
    pub board: ContestBoard,
    predictions: Vec<(Candidate, Prediction)>,
}

impl Probe {
    pub(super) fn prediction(&self, candidate: Candidate) -> Prediction {
        let found = self.predictions.iter().find(|(known, _)| *known == candidate);
        found.map_or(Prediction::FailsSomehow, |&(_, prediction)| prediction)
    }
}

pub fn probes() -> &'static [Probe] {
    static PROBES: LazyLock<Vec<Probe>> = LazyLock::new(|| {
        let lines = include_str!("probes.txt")
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines
            .enumerate()
            .map(|(rank, line)| read_probe(rank, line).expect("each probe passes strict"))
            .collect()
    });
    &PROBES
}

fn read_probe(rank: usize, line: &'static str) -> Option<Probe> {
    let (id, text) = line.split_once(' ')?;
    let board = ContestBoard::new(read_judge_text(text).draft)?;
    let predict = |candidate: Candidate| Some((candidate, candidate.model()?.predict(&board)));
    let predictions = Candidate::singles().chain(Candidate::pairs()).filter_map(predict).collect();
    Some(Probe { id, rank, board, predictions })
}

#[cfg(test)]
mod tests;
