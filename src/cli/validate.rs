//! `snakeladder validate`

use std::path::PathBuf;
use std::process::ExitCode;

use super::files::read_input;
use super::print_line;
use crate::coach::Statement;
use crate::notation::choose;
use crate::package::validate;

#[derive(clap::Args)]
pub struct Options {
    /// A test's input [default: standard input]
    file: Option<PathBuf>,
    /// How the judge poses the problem: classic, multi_case or grid
    #[arg(long, value_name = "S", default_value = "classic", value_parser = |word: &str| choose::<Statement>("the statement", word))]
    statement: Statement,
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    match validate(options.statement, &read_input(options.file.as_deref())?) {
        Ok(()) => Ok(ExitCode::SUCCESS),
        Err(faults) => {
            print_line(faults)?;
            Ok(ExitCode::FAILURE)
        }
    }
}
