//! A folder for each statement, with its wording, its exact check and its Python.

mod classic;
mod grid;
mod jump_lines;
mod multi_case;
mod parts;

use crate::coach::{Input, Statement};
use parts::Parts;

pub fn parts(statement: Statement) -> &'static Parts {
    match statement {
        Statement::Classic => &classic::PARTS,
        Statement::MultiCase => &multi_case::PARTS,
        Statement::Grid => &grid::PARTS,
    }
}

pub fn sample(statement: Statement) -> Input {
    Input::from_shorthand(statement, parts(statement).sample).expect("each sample is admitted")
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;
    use strum::VariantArray;

    use super::*;
    use crate::coach::{Case, Probe};
    use crate::notation::{Demands, exact, read_cases};

    /// The slow way to be exact: read forgivingly, write it out again, and compare.
    fn is_written_back(statement: Statement, text: &str) -> bool {
        let boards = read_cases(text, Demands::NONE).unwrap_or_default();
        let input = Input::new(statement, boards.into_iter().map(Case::from).collect());
        input.is_some_and(|input| input.text() == text)
    }

    #[test]
    fn the_check_passes_just_the_files_that_the_coach_would_write() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let pieces = ["", "", "0", "1", "2", "7", "9", "00", " ", "\n", "\r", "-", "+", ",", "]"];
        for &statement in Statement::VARIANTS {
            let mut verdicts = [0; 2];
            for probe in Probe::all(statement).iter().cycle().take(10_000) {
                let mut text = probe.input.text();
                let start = rng.random_range(0..=text.len());
                let end = text.len().min(start + rng.random_range(0..=2));
                text.replace_range(start..end, pieces.choose(&mut rng).unwrap());
                let checked = exact::check(text.as_bytes(), parts(statement).check);
                let expected = is_written_back(statement, &text);
                assert_eq!(checked.is_ok(), expected, "{text:?}: {checked:?}");
                verdicts[usize::from(expected)] += 1;
            }
            assert!(verdicts.iter().all(|&count| count > 300), "{verdicts:?}");
        }
    }
}
