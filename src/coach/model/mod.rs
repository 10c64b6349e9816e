//! A learner's program as a value, and what such a program would do on a board.
//!
//! Predicting is reading and then searching: `reading` gives the jumps that the program would hold,
//! `game` the moves that it would try, and `queue` or `walks` the search that it would make.

mod choices;
mod forecast;
mod forms;
mod found;
mod game;
mod marks;
mod prediction;
mod program;
mod queue;
mod reading;
mod walks;

pub use choices::Jumping;
pub use forecast::{Forecaster, Rigour, predict};
pub use forms::forms;
pub use prediction::{Prediction, Stalls, fits};
pub use program::{Program, Search};

#[cfg(test)]
mod tests;
