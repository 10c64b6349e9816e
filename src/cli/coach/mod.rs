//! `snakeladder coach`: the only code that runs a program, and the server never reaches it.

mod descendants;
mod program;
mod progress;
mod report;

use std::ffi::OsString;
use std::process::ExitCode;
use std::time::Duration;

use crate::notation::choose;
use crate::server::seconds;
use crate::text::{Language, Level};
use program::{Interrupted, Program};

/// What a shell gives for Ctrl-C.
const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
pub struct Options {
    /// 1 points at a rule, 2 explains the mistake with a board, 3 adds the route and the fix
    #[arg(long, value_name = "N", default_value = "2", value_parser = |word: &str| word.parse().ok().and_then(Level::from_number).ok_or("expected 1, 2 or 3"))]
    level: Level,
    /// The hint's language: en or ko
    #[arg(long, value_name = "L", default_value = "en", value_parser = |word: &str| choose::<Language>("the language", word))]
    lang: Language,
    /// How long each run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    time_limit: Duration,
    /// Print the reply of POST /hint, with the shrunken board as its example
    #[arg(long)]
    json: bool,
    /// The command that runs your solution, such as: python3 solution.py
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    let program = Program::new(&options.command, options.time_limit)?;
    match report::coach(program, options) {
        Err(error) if error.is::<Interrupted>() => Ok(ExitCode::from(INTERRUPTED)),
        outcome => outcome,
    }
}
