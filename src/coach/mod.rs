//! From a program's runs to what is wrong with it.

#[cfg(test)]
mod breeding;
mod case;
mod diagnosis;
mod generator;
mod input;
mod mistake;
mod model;
mod observation;
mod probe;
mod run;
mod session;
mod shrink;
mod statement;
mod syllabus;
mod symptom;
mod testdata;
mod theory;

pub use case::{Case, NO_ROUTE};
pub use diagnosis::{Diagnosis, Example, Finding, Verdict, Warning, diagnose};
pub use input::Input;
pub use mistake::Mistake;
pub use observation::Observation;
pub use probe::Probe;
pub use run::{Run, Status};
pub use session::{Report, Stage, coach};
pub use statement::{Statement, Terms};
pub use syllabus::{AimedTest, Topic, aimed_tests};
pub use symptom::Symptom;
pub use testdata::{TestCase, test_cases};

use strum::VariantArray;

/// Does the work that the first hint for each statement would otherwise wait for. Few hints need
/// combined mistakes, so those are worked out on a thread that is not waited for.
pub fn warm_up() {
    for &statement in Statement::VARIANTS {
        for theory in theory::Theory::all(statement, 1) {
            for probe in Probe::all(statement) {
                probe.predict(theory.program).for_each(drop);
            }
        }
    }
    // If no thread can be had, the first hint that needs this does it.
    let _ = std::thread::Builder::new().spawn(|| {
        for &statement in Statement::VARIANTS {
            for mistakes in 1..=theory::MOST_MISTAKES {
                diagnosis::predictions_for_first_probe(statement, mistakes);
            }
        }
    });
}
