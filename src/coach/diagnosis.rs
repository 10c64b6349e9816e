//! Finds the explanations that reproduce every observed run.

use strum::{IntoStaticStr, VariantArray};

use super::model::Prediction;
use super::{Candidate, ContestBoard, Mistake, Probe, Run, probes};
use crate::game::{Board, Draft};
use crate::solve::solve;

/// One run of a program, on a hidden test or a probe.
pub struct Observation {
    setting: Setting,
    run: Run,
    passed: bool,
}

enum Setting {
    Probe(&'static Probe),
    Hidden(Box<ContestBoard>),
    /// The board breaks `strict`, so it neither supports nor refutes a mistake.
    Unmodelled,
}

impl Observation {
    /// `draft` is what `board` was made from.
    pub fn new(draft: Draft, board: &Board, run: Run) -> Self {
        let passed = run.answered(solve(board).map(|route| route.rolls()));
        let setting = match probes().iter().find(|probe| probe.board.draft == draft) {
            Some(probe) => Setting::Probe(probe),
            None => ContestBoard::new(draft)
                .map_or(Setting::Unmodelled, |board| Setting::Hidden(board.into())),
        };
        Self { setting, run, passed }
    }

    fn probe(&self) -> Option<&'static Probe> {
        match self.setting {
            Setting::Probe(probe) => Some(probe),
            _ => None,
        }
    }

    fn fits(&self, candidate: Candidate) -> bool {
        match (&self.setting, candidate.model()) {
            (Setting::Unmodelled, _) => true,
            (_, None) => !self.passed,
            (Setting::Probe(probe), Some(_)) => {
                probe.prediction(candidate).fits(self.run, probe.board.minimum())
            }
            (Setting::Hidden(board), Some(model)) => {
                model.predict_roughly(board).fits(self.run, board.minimum())
            }
        }
    }
}

/// `correct`: no run failed. `matched`: every probe has been run, and one candidate is left.
/// `ambiguous`: there is a candidate, but probes are still to run or it has rivals. `unknown`: a
/// run failed, and there is no candidate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Correct,
    Matched,
    Ambiguous,
    Unknown,
}

/// The conclusion. A learner's hint is made from this alone, and it has no room for a hidden board.
pub struct Finding {
    pub verdict: Verdict,
    pub candidates: Vec<Candidate>,
    pub probes_to_run: Vec<&'static Probe>,
    /// The probe that best shows the fault, and the run that failed it.
    pub failed_probe: Option<(&'static Probe, Run)>,
}

pub struct Diagnosis {
    pub finding: Finding,
    /// The indexes of the observations that failed.
    pub failed: Vec<usize>,
}

pub fn diagnose(observations: &[Observation]) -> Diagnosis {
    let failed: Vec<usize> =
        (0..observations.len()).filter(|&index| !observations[index].passed).collect();
    let was_run = |probe: &Probe| {
        observations.iter().filter_map(Observation::probe).any(|run| run.id == probe.id)
    };
    let probes_to_run: Vec<&Probe> = probes().iter().filter(|probe| !was_run(probe)).collect();
    let candidates = if failed.is_empty() { Vec::new() } else { candidates(observations) };
    let verdict = match candidates.len() {
        _ if failed.is_empty() => Verdict::Correct,
        0 => Verdict::Unknown,
        1 if probes_to_run.is_empty() => Verdict::Matched,
        _ => Verdict::Ambiguous,
    };

    let failures = failed.iter().map(|&index| &observations[index]);
    let failed_probe = failures
        .filter_map(|failure| Some((failure.probe()?, failure.run)))
        .min_by_key(|(probe, _)| {
            // A board that any such program fails, in one plain way, teaches more than a borderline one.
            let is_unclear = |&candidate: &Candidate| match probe.prediction(candidate) {
                Prediction::Prints(_) => false,
                Prediction::Stalls => candidate.mistakes().count() > 1,
                Prediction::PrintsOrStalls(_) | Prediction::FailsSomehow => true,
            };
            (
                verdict == Verdict::Matched && candidates.iter().any(is_unclear),
                probe.board.draft.jump_count(),
                probe.rank,
            )
        });
    Diagnosis { finding: Finding { verdict, candidates, probes_to_run, failed_probe }, failed }
}

/// The simplest kind of explanation that fits.
fn candidates(observations: &[Observation]) -> Vec<Candidate> {
    // Probes first: their predictions are at hand, and they rule out the most.
    let (on_probes, others): (Vec<_>, Vec<_>) =
        observations.iter().partition(|observation| observation.probe().is_some());
    let fits_all = |&candidate: &Candidate| {
        on_probes.iter().chain(&others).all(|observation| observation.fits(candidate))
    };
    let mut found: Vec<Candidate> = Candidate::singles().filter(fits_all).collect();
    if found.is_empty() {
        found.extend(Candidate::pairs().filter(fits_all));
    }
    if found.is_empty() {
        found.extend(Some(Mistake::FailsEverywhere.into()).filter(fits_all));
    }
    found
}
