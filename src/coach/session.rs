//! Coaching one program from start to end: the probes, harder boards, and a small example.

use super::diagnosis::{FEWEST_PROBES_TO_NAME, diagnose_skipping, stalls_by_far, tells_apart};
use super::generator::Generator;
use super::shrink::shrink;
use super::theory::Theory;
use super::{Diagnosis, Example, Input, Observation, Probe, Run, Statement, Status};

/// With the probes, few enough that a program that takes 200 ms to start is done in under 20 s.
const HARD_INPUTS: usize = 60;
const HARD_INPUT_SEED: u64 = 0;
/// Each costs the learner the whole time limit, and by then there is little more to learn.
const MOST_TIMEOUTS: usize = 3;

/// What a run is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Probes,
    HardBoards,
    Shrinking,
}

impl Stage {
    pub fn most_runs(self, statement: Statement) -> Option<usize> {
        match self {
            Self::Probes => Some(Probe::all(statement).len()),
            Self::HardBoards => Some(HARD_INPUTS),
            Self::Shrinking => None,
        }
    }
}

pub struct Report<T> {
    /// Its example may be any input that was run: no test here is hidden from the learner.
    pub diagnosis: Diagnosis,
    /// What the runner gave beside the example's run.
    pub details: Option<T>,
}

/// `runner` runs the program on an input. The example is shrunk only if it will be shown.
pub fn coach<T, E>(
    statement: Statement,
    shows_example: bool,
    runner: impl FnMut(Stage, &Input) -> Result<(Run, T), E>,
) -> Result<Report<T>, E> {
    let mut session = Session { statement, runner, observations: Vec::new(), failures: Vec::new() };
    session.run_probes()?;
    if session.failures.is_empty() {
        session.run_hard_inputs()?;
    }
    let every_probe: Vec<&Probe> = Probe::all(statement).iter().collect();
    let mut diagnosis = diagnose_skipping(statement, &session.observations, &every_probe);

    let chosen = diagnosis.finding.example.as_ref().map(|example| example.input.text());
    let is_chosen = |(example, _): &(Example, T)| {
        chosen.as_ref().is_none_or(|text| *text == example.input.text())
    };
    let mut failure = std::mem::take(&mut session.failures).into_iter().find(is_chosen);
    // Shrinking a board that stalls would end on one that only just does.
    let may_be_slow = diagnosis.theories.iter().any(|theory| theory.program.search.is_too_slow());
    let stalled =
        |run: &Run| run.status == Status::Timeout || (may_be_slow && run.status == Status::Crash);
    if let Some(first) = failure.take_if(|(example, _)| shows_example && !stalled(&example.run)) {
        failure = Some(session.shrink(first)?);
    }
    let details;
    (diagnosis.finding.example, details) = failure.unzip();
    Ok(Report { diagnosis, details })
}

struct Session<T, R> {
    statement: Statement,
    runner: R,
    observations: Vec<Observation>,
    failures: Vec<(Example, T)>,
}

impl<T, E, R: FnMut(Stage, &Input) -> Result<(Run, T), E>> Session<T, R> {
    fn run_probes(&mut self) -> Result<(), E> {
        while let Some(probe) = self.next_probe() {
            self.observe(Stage::Probes, &probe.input)?;
        }
        Ok(())
    }

    fn run_hard_inputs(&mut self) -> Result<(), E> {
        for input in Generator::new(self.statement, HARD_INPUT_SEED).take(HARD_INPUTS) {
            self.observe(Stage::HardBoards, &input)?;
            if !self.failures.is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn observe(&mut self, stage: Stage, input: &Input) -> Result<(), E> {
        let (run, details) = (self.runner)(stage, input)?;
        let observation = Observation::new(self.statement, input.cases().to_vec(), run.clone());
        if !observation.passed {
            self.failures.push((Example { input: input.clone(), run }, details));
        }
        self.observations.push(observation);
        Ok(())
    }

    /// The probe that is most worth its time, or `None` once more runs cannot help.
    fn next_probe(&self) -> Option<&'static Probe> {
        let Diagnosis { finding, theories, .. } =
            diagnose_skipping(self.statement, &self.observations, &[]);
        let unrun = finding.probes_to_run;
        let ended = |status| self.observations.iter().filter(move |seen| seen.run.status == status);
        let has_waited_enough = ended(Status::Timeout).count() >= MOST_TIMEOUTS
            && self.observations.len() >= FEWEST_PROBES_TO_NAME;
        let has_stalled = ended(Status::Ok).count() < self.observations.len();

        let quick =
            unrun.iter().filter(|probe| probe.is_quick()).min_by_key(|probe| probe.simplicity());
        let is_worth_running = |probe: &&&Probe| {
            !has_stalled || !may_time_out(probe, &theories) || tells_apart(probe, &theories)
        };
        let useful =
            quick.or_else(|| unrun.iter().find(is_worth_running)).filter(|_| !has_waited_enough);
        useful
            .copied()
            .or_else(|| showcase(self.statement, &theories).filter(|probe| unrun.contains(probe)))
    }

    fn shrink(&mut self, (example, details): (Example, T)) -> Result<(Example, T), E> {
        let kind = kind_of_failure(&example);
        let mut has_timed_out = false;
        let (input, (run, details)) = shrink((example.input, (example.run, details)), |input| {
            if has_timed_out {
                return Ok(None);
            }
            let (run, details) = (self.runner)(Stage::Shrinking, input)?;
            has_timed_out = run.status == Status::Timeout;
            // A failure of another kind may be another bug than the one that the hint is about.
            let smaller = Example { input: input.clone(), run };
            let fails_alike =
                !smaller.run.passes(&input.answers()) && kind_of_failure(&smaller) == kind;
            Ok(fails_alike.then_some((smaller.run, details)))
        })?;
        Ok((Example { input, run }, details))
    }
}

/// How the run ended and, if it gave a number, whether that is a count and whether it is too low.
fn kind_of_failure(example: &Example) -> (Status, Option<(bool, bool)>) {
    let expected = example.case().answer();
    (example.run.status, example.actual().map(|actual| (actual > 0, actual < expected)))
}

fn may_time_out(probe: &Probe, theories: &[&Theory]) -> bool {
    let mut predictions = theories.iter().flat_map(|theory| probe.predict(theory.program));
    predictions.any(|prediction| prediction.allows_no_answer(Status::Timeout))
}

/// The example for a program that is only slow. It is always run, so that it is always the same.
fn showcase(statement: Statement, theories: &[&Theory]) -> Option<&'static Probe> {
    let is_only_slow_there = |probe: &&Probe| {
        theories
            .iter()
            .all(|theory| theory.forms.len() == 1 && stalls_by_far(probe, theory.program))
    };
    let stalling = Probe::all(statement).iter().filter(is_only_slow_there);
    stalling.min_by_key(|probe| probe.simplicity()).filter(|_| !theories.is_empty())
}
