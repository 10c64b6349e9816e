//! From a program's runs to its likely mistake.

mod contest_board;
mod diagnosis;
mod generator;
mod mistake;
mod model;
mod probes;
mod queue;
mod run;
mod shrink;
mod statement;
mod testdata;

pub use contest_board::ContestBoard;
pub use diagnosis::{Diagnosis, Finding, Observation, Verdict, diagnose};
pub use generator::Generator;
pub use mistake::{Candidate, Mistake};
pub use probes::{Probe, probes};
pub use run::{Run, Status};
pub use shrink::shrink;
pub use statement::Statement;
pub use testdata::{TestCase, test_cases};

/// Does the work that the first hint would otherwise wait for.
pub fn warm_up() {
    probes();
}
