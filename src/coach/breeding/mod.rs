//! Breeds a statement's probes. It is a tool for maintainers, run as an ignored test:
//!
//! `STATEMENT=grid cargo test --release --lib breed_probes -- --ignored --nocapture`
//!
//! It prints a list in the form of the files in `statement/`. A released probe must keep its board,
//! so the list is for a new statement, or a source of boards to add under new ids. Another ignored
//! test, `choose_first_six`, then suggests which probes each list should start with.

mod briefs;

use std::collections::HashSet;

use strum::VariantArray;

use super::diagnosis::tells_apart;
use super::generator::Generator;
use super::model::{Prediction, Program, Stalls};
use super::theory::Theory;
use super::{Case, Input, Probe, Statement};
use briefs::Brief;

const RESTARTS: usize = 3;
const ROUNDS_TO_MEET_BRIEF: usize = 200;
const STEPS: usize = 2_500;
/// A mistake that fails several probes can be named beside another, and is not matched by chance.
const WITNESSES_WANTED: usize = 4;

/// The probes so far, and what they leave to do.
struct Progress {
    rivals: Vec<Theory>,
    /// For each pair of rivals with different mistakes, how many probes tell them apart.
    pairs: Vec<(usize, usize, usize)>,
    /// The mistakes, in their usual forms, that no small probe catches yet.
    lack_small_example: Vec<Program>,
}

impl Progress {
    fn new(statement: Statement) -> Self {
        let rivals: Vec<Theory> =
            [Theory::RIGHT].into_iter().chain(Theory::all(statement, 1).to_vec()).collect();
        let pairs = (0..rivals.len()).flat_map(|a| (0..a).map(move |b| (a, b, 0)));
        let differ =
            |&(a, b, _): &(usize, usize, usize)| !rivals[a].mistakes().eq(rivals[b].mistakes());
        let usual = rivals.iter().filter(|rival| rival.forms.iter().any(|form| form.is_usual));
        let lack_small_example = usual.map(|rival| rival.program).collect();
        Self { pairs: pairs.filter(differ).collect(), lack_small_example, rivals }
    }

    fn predictions(&self, probe: &Probe) -> Vec<Vec<Prediction>> {
        self.rivals.iter().map(|rival| probe.predict(rival.program).collect()).collect()
    }

    fn worth(&self, probe: &Probe) -> i64 {
        let predictions = self.predictions(probe);
        let told_apart =
            self.pairs.iter().filter(|(a, b, _)| differ(&predictions[*a], &predictions[*b]));
        let worth_of_pair = |&(a, b, times): &(usize, usize, usize)| {
            let is_against_right = b == 0;
            let foretells_number = predictions[a].iter().all(|prediction| prediction.is_definite());
            match times {
                0 => 100,
                _ if is_against_right && foretells_number && times < WITNESSES_WANTED => 60,
                1 => 3,
                _ => 0,
            }
        };
        // Such a board costs a slow program seconds, and tells nothing.
        let is_doubtful = |case: &&Prediction| case.stalls == Stalls::Perhaps;
        let doubts = predictions.iter().flatten().filter(is_doubtful).count() as i64;
        let examples =
            self.lack_small_example.iter().filter(|&&program| is_small_example(probe, program));
        told_apart.map(worth_of_pair).sum::<i64>()
            + 60 * examples.count() as i64
            + 40 * jumps_that_matter(&probe.input)
            - 12 * probe.input.bulk().2 as i64
            - 10 * doubts
    }

    fn add(&mut self, probe: &Probe) {
        let predictions = self.predictions(probe);
        for (a, b, times) in &mut self.pairs {
            *times += usize::from(differ(&predictions[*a], &predictions[*b]));
        }
        self.pairs.retain(|&(_, _, times)| times < WITNESSES_WANTED);
        self.lack_small_example.retain(|&program| !is_small_example(probe, program));
    }
}

fn is_small_example(probe: &Probe, program: Program) -> bool {
    probe.input.bulk().2 <= 3 && probe.catches(program)
}

/// The jumps without which the answer would differ. Each is a trap for bugs that have no model.
fn jumps_that_matter(input: &Input) -> i64 {
    let case = &input.cases()[0];
    let matters = |jump: &(i64, i64)| {
        let others: Vec<(i64, i64)> = case.jumps().filter(|other| other != jump).collect();
        Case::new(case.width(), &others).is_some_and(|without| without.answer() != case.answer())
    };
    case.jumps().filter(matters).count() as i64
}

fn differ(ours: &[Prediction], theirs: &[Prediction]) -> bool {
    ours.iter().zip(theirs).any(|(ours, theirs)| ours.contradicts(*theirs))
}

/// First meets the brief, and then tells as many rivals apart as it can while still meeting it.
fn breed(
    statement: Statement,
    brief: &Brief,
    progress: &Progress,
    seed: u64,
) -> (bool, i64, Probe) {
    let mut generator = Generator::new(statement, seed);
    let probe = |input: &Input| Probe::new(brief.id, 0, input.clone());
    let is_small = |input: &Input| input.bulk().2 <= brief.most_jumps;
    let first = match brief.first {
        Some(text) => {
            Input::from_shorthand(statement, text).expect("the brief's board is admitted")
        }
        None => generator.simple_input(brief.width),
    };
    let is_met = |probe: &Probe| is_small(&probe.input) && brief.is_met_by(probe);
    let mut met = first;
    for _ in 0..ROUNDS_TO_MEET_BRIEF {
        if is_met(&probe(&met)) {
            break;
        }
        met = generator.breed(met, STEPS / 10, |input| {
            is_small(input).then(|| brief.closeness(&probe(input)))
        });
    }
    let steps = if is_met(&probe(&met)) { STEPS } else { 0 };
    let bred = probe(&generator.breed(met, steps, |input| {
        let probe = probe(input);
        is_met(&probe).then(|| progress.worth(&probe))
    }));
    (is_met(&bred), progress.worth(&bred), bred)
}

/// The six probes that leave the fewest mistakes, in their usual forms, with a rival.
fn best_six(probes: &[Probe], rivals: &[Theory]) -> Vec<&'static str> {
    let separators = |a: &Theory, b: &Theory| -> u32 {
        let separating = (0..probes.len()).filter(|&index| tells_apart(&probes[index], &[a, b]));
        separating.map(|index| 1 << index).sum()
    };
    let is_wanted = |rival: &&Theory| {
        rival.forms.iter().any(|form| form.is_usual) && !rival.program.search.is_too_slow()
    };
    let against_others = |theory: &Theory| -> Vec<u32> {
        rivals.iter().map(|rival| separators(theory, rival)).filter(|&bits| bits != 0).collect()
    };
    let rows: Vec<Vec<u32>> = rivals.iter().filter(is_wanted).map(against_others).collect();
    let unsettled =
        |six: &u32| rows.iter().filter(|row| row.iter().any(|bits| bits & six == 0)).count();
    let sixes = (0..1_u32 << probes.len()).filter(|set| set.count_ones() == 6);
    let best = sixes.min_by_key(unsettled).expect("there are six probes or more");
    (0..probes.len()).filter(|index| best >> index & 1 == 1).map(|index| probes[index].id).collect()
}

fn shorthand(input: &Input) -> String {
    let cases = input.cases().iter().map(|case| {
        let width = (case.width() != 10).then(|| format!("n={}", case.width()));
        let jumps = case.jumps().map(|(from, to)| format!("{from}>{to}"));
        width.into_iter().chain(jumps).collect::<Vec<_>>().join(" ")
    });
    cases.collect::<Vec<_>>().join(" | ")
}

#[test]
#[ignore = "a tool, which takes minutes"]
fn breed_probes() {
    let name = std::env::var("STATEMENT").expect("STATEMENT names the statement");
    let statement = crate::notation::choose("STATEMENT", &name).unwrap();
    let mut progress = Progress::new(statement);
    let (mut seeds, mut all_are_met) = (0.., true);
    for brief in briefs::of(statement) {
        let tries =
            seeds.by_ref().take(RESTARTS).map(|seed| breed(statement, &brief, &progress, seed));
        let (is_met, _, best) = tries.max_by_key(|&(is_met, worth, _)| (is_met, worth)).unwrap();
        let remark = if is_met { "" } else { "  # does not meet its brief" };
        println!("{:<22}{}{remark}", brief.id, shorthand(&best.input));
        all_are_met &= is_met;
        progress.add(&best);
    }
    let alike = progress.pairs.iter().filter(|(_, _, times)| *times == 0);
    let names = |index: usize| progress.rivals[index].mistakes().collect::<Vec<_>>();
    for pair in alike.map(|&(a, b, _)| (names(a), names(b))).collect::<HashSet<_>>() {
        println!("# some forms are not told apart: {pair:?}");
    }
    assert!(all_are_met);
}

#[test]
#[ignore = "a tool, which prints its result"]
fn choose_first_six() {
    for &statement in Statement::VARIANTS {
        println!(
            "{statement:?}: {:?}",
            best_six(Probe::all(statement), &Progress::new(statement).rivals)
        );
    }
}
