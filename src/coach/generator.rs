//! Seeded inputs that are hard on programs, each bred by small changes towards an aim.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use strum::VariantArray;

use super::{Case, Input, Statement};
use crate::game::JumpKind;

const BREEDING_STEPS: usize = 1_500;

/// What a board is bred for. Plain random boards are over in a few rolls, and catch few programs.
#[derive(Clone, Copy, VariantArray)]
enum Aim {
    Anything,
    LongRoute,
    SnakesTaken,
    LaddersTaken,
    CrowdedAndLong,
    LongWithSnakes,
    /// Only where the statement allows it. Elsewhere this is a long route.
    NoRoute,
}

impl Aim {
    fn score(self, case: &Case) -> i64 {
        let rolls = case.answer();
        match self {
            Self::Anything => 0,
            Self::LongRoute => rolls,
            Self::SnakesTaken => taken(case, JumpKind::Snake),
            Self::LaddersTaken => taken(case, JumpKind::Ladder),
            Self::CrowdedAndLong => rolls.min(9) * case.jump_count() as i64,
            Self::LongWithSnakes => rolls.min(12) * taken(case, JumpKind::Snake).min(2),
            Self::NoRoute if case.route.is_none() => i64::MAX,
            Self::NoRoute => rolls,
        }
    }
}

fn taken(case: &Case, kind: JumpKind) -> i64 {
    let steps = case.route.iter().flat_map(|route| route.steps());
    steps.filter(|step| step.jump().is_some_and(|jump| jump.kind() == kind)).count() as i64
}

/// An endless supply.
pub struct Generator {
    statement: Statement,
    rng: ChaCha8Rng,
    cases_made: usize,
}

impl Iterator for Generator {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        let count = self.rng.random_range(1..=self.statement.definition().most_cases);
        Input::new(self.statement, (0..count).map(|_| self.hard_case()).collect())
    }
}

impl Generator {
    pub fn new(statement: Statement, seed: u64) -> Self {
        Self { statement, rng: ChaCha8Rng::seed_from_u64(seed), cases_made: 0 }
    }

    /// Makes small changes, and keeps each that does not lower the score.
    pub fn breed<S: Ord>(
        &mut self,
        mut input: Input,
        steps: usize,
        score: impl Fn(&Input) -> S,
    ) -> Input {
        let mut best = score(&input);
        for _ in 0..steps {
            if let Some(changed) = self.change(&input) {
                let changed_score = score(&changed);
                if changed_score >= best {
                    (input, best) = (changed, changed_score);
                }
            }
        }
        input
    }

    /// A board with a ladder and a snake, if there is room for them.
    pub fn simple_input(&mut self, width: i64) -> Input {
        loop {
            let jumps = [(); 2].map(|()| (self.any_square(width), self.any_square(width)));
            let case = Case::new(width, &jumps);
            if let Some(input) = case.and_then(|case| Input::new(self.statement, vec![case])) {
                return input;
            }
        }
    }

    fn hard_case(&mut self) -> Case {
        let aim = Aim::VARIANTS[self.cases_made % Aim::VARIANTS.len()];
        self.cases_made += 1;
        let widths = self.statement.definition().widths;
        let width = widths[self.rng.random_range(0..widths.len())];
        let (first, most_jumps) = (self.simple_input(width), self.rng.random_range(4..=36));
        let bred = self.breed(first, BREEDING_STEPS, |input| {
            let case = &input.cases()[0];
            (case.jump_count() <= most_jumps).then(|| aim.score(case))
        });
        // Breeding leaves the jumps that matter most at the front.
        let mut jumps: Vec<(i64, i64)> = bred.cases()[0].jumps().collect();
        jumps.shuffle(&mut self.rng);
        Case::new(width, &jumps).expect("the order of jumps breaks no rule")
    }

    /// Removes, adds or moves one jump of one case. Gives `None` if the statement forbids the result.
    fn change(&mut self, input: &Input) -> Option<Input> {
        let mut cases = input.cases().to_vec();
        let which = self.rng.random_range(0..cases.len());
        let width = cases[which].width();
        let mut jumps: Vec<(i64, i64)> = cases[which].jumps().collect();
        if jumps.is_empty() {
            jumps.push((self.any_square(width), self.any_square(width)));
        }
        let index = self.rng.random_range(0..jumps.len());
        let (from, to) = jumps[index];
        let (new_from, new_to) = (self.square_near(from, width), self.square_near(to, width));
        match self.rng.random_range(0..8) {
            0 => drop(jumps.swap_remove(index)),
            // Starting beside another jump is what builds walls.
            1..=3 => jumps.push((new_from, new_to)),
            4 => jumps[index] = (new_from, to),
            5 => jumps[index] = (from, new_to),
            6 => jumps[index] = (new_from, new_to),
            // A chain, where the statement has them.
            _ => jumps.push((to, new_to)),
        }
        cases[which] = Case::new(width, &jumps)?;
        Input::new(self.statement, cases)
    }

    fn any_square(&mut self, width: i64) -> i64 {
        self.rng.random_range(1..=width * width)
    }

    /// Close by half of the time, and else anywhere.
    fn square_near(&mut self, square: i64, width: i64) -> i64 {
        match [-2, -1, 1, 2].choose(&mut self.rng) {
            Some(offset) if self.rng.random() => square + offset,
            _ => self.any_square(width),
        }
    }
}
