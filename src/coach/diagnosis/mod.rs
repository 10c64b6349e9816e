//! Finds the explanations that reproduce every observed run, and decides what may be said of them.

mod evidence;
mod example;
mod naming;
mod order;
mod shortlist;

pub use example::{Example, stalls_by_far};
pub use order::tells_apart;
pub use shortlist::predictions_for_first_probe;

use strum::{IntoStaticStr, VariantArray};

use super::observation::{Setting, Trial};
use super::symptom::{self, Symptom};
use super::theory::Theory;
use super::{Mistake, Observation, Probe, Statement};
use evidence::Evidence;
use naming::Naming;

/// Fewer probes than this fit too many programs for a learner to be told of a mistake.
pub const FEWEST_PROBES_TO_NAME: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Correct,
    Matched,
    Ambiguous,
    Unknown,
}

/// Something for the judge's engineer to look at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Warning {
    /// There are runs other than probes, and none fits the statement.
    StatementMismatch,
}

/// The conclusion. A learner's hint is made from this alone, and it has no room for a hidden board.
pub struct Finding {
    pub statement: Statement,
    pub verdict: Verdict,
    /// Each is the mistakes of a program that reproduces every run.
    pub candidates: Vec<Vec<Mistake>>,
    /// The mistakes that the learner may be told of. Every candidate has them.
    pub named: Vec<Mistake>,
    /// Further mistakes that the probes cannot tell apart, which are told of together.
    pub alternatives: Vec<Mistake>,
    /// What the probe runs show where no model fits, the most useful first.
    pub symptoms: Vec<Symptom>,
    pub warnings: Vec<Warning>,
    /// The one that best tells the candidates apart comes first.
    pub probes_to_run: Vec<&'static Probe>,
    pub example: Option<Example>,
}

pub struct Diagnosis {
    pub finding: Finding,
    /// The indexes of the observations that failed.
    pub failed: Vec<usize>,
    /// The programs behind the candidates.
    pub(super) theories: Vec<&'static Theory>,
}

pub fn diagnose(statement: Statement, observations: &[Observation]) -> Diagnosis {
    diagnose_skipping(statement, observations, &[])
}

/// `skipped` are probes that will not be run, because they could not change the conclusion.
pub(super) fn diagnose_skipping(
    statement: Statement,
    observations: &[Observation],
    skipped: &[&Probe],
) -> Diagnosis {
    let failed: Vec<usize> =
        (0..observations.len()).filter(|&index| !observations[index].passed).collect();
    let trials: Vec<Trial> = observations.iter().flat_map(Observation::trials).collect();
    let was_run = |probe: &&Probe| trials.iter().any(|trial| trial.probe == *probe);
    let (run, mut unrun): (Vec<_>, Vec<_>) = Probe::all(statement).iter().partition(was_run);
    unrun.retain(|probe| !skipped.contains(probe));
    let a_probe_failed = !trials.iter().all(Trial::passed);

    let evidence = Evidence::new(statement, observations, run.len());
    let fails_everywhere = fails_everywhere(observations, &trials);
    let theories = if fails_everywhere && unrun.is_empty() {
        Vec::new()
    } else {
        evidence.simplest_theories()
    };
    let mut candidates = if evidence.has_a_failure() { candidates(&theories) } else { Vec::new() };
    if candidates.is_empty() && fails_everywhere {
        candidates.push(vec![Mistake::FailsEverywhere]);
    }
    let verdict = match candidates.len() {
        _ if failed.is_empty() => Verdict::Correct,
        0 => Verdict::Unknown,
        1 if unrun.is_empty() => Verdict::Matched,
        _ => Verdict::Ambiguous,
    };
    let symptoms = if theories.is_empty() { symptom::shown_by(&trials) } else { Vec::new() };
    let warnings = warnings(observations);

    let may_name = run.len() >= FEWEST_PROBES_TO_NAME && a_probe_failed && warnings.is_empty();
    let Naming { named, alternatives, forms } = if may_name {
        Naming::new(&candidates, &evidence, unrun.is_empty())
    } else {
        Naming::default()
    };
    let example = example::choose(&trials, &forms, symptoms.first().copied());

    let finding = Finding {
        statement,
        verdict,
        candidates,
        named,
        alternatives,
        symptoms,
        example: example.filter(|_| warnings.is_empty()),
        warnings,
        probes_to_run: order::most_telling_first(unrun, &theories, a_probe_failed),
    };
    Diagnosis { finding, failed, theories }
}

fn fails_everywhere(observations: &[Observation], trials: &[Trial]) -> bool {
    !trials.is_empty()
        && !trials.iter().any(|trial| trial.run.printed_only_integers())
        && !observations.iter().any(|observation| observation.passed)
}

/// The theories' mistakes, with the forms of one mistake counted once.
fn candidates(theories: &[&Theory]) -> Vec<Vec<Mistake>> {
    let mut candidates: Vec<Vec<Mistake>> =
        theories.iter().map(|theory| theory.mistakes().collect()).collect();
    candidates.sort();
    candidates.dedup();
    candidates
}

fn warnings(observations: &[Observation]) -> Vec<Warning> {
    let has = |setting| observations.iter().any(|observation| observation.setting == setting);
    if has(Setting::Foreign) && !has(Setting::Hidden) {
        vec![Warning::StatementMismatch]
    } else {
        Vec::new()
    }
}
