//! `snakeladder solve`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::anyhow;

use super::files::read_input;
use super::print_line;
use crate::api::PathForm;
use crate::api::routes::solve::Solution;
use crate::notation::{CheckedBoard, Choice, Demands, choose, decode, read_cases};
use crate::solve::solve;

#[derive(clap::Args)]
pub struct Options {
    /// A board in any form, or multi-case text, which gets a line for each case [default: standard input]
    file: Option<PathBuf>,
    /// Print the reply of POST /solve, a line for each case
    #[arg(long)]
    json: bool,
    /// How much of the route --json prints: full, compact or none
    #[arg(long, value_name = "FORM", requires = "json", default_value = "full", value_parser = |word: &str| choose::<PathForm>("path", word))]
    path: PathForm,
    /// Refuse a board that breaks the contest's constraints
    #[arg(long)]
    strict: bool,
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    let bytes = read_input(options.file.as_deref())?;
    let demands = Demands { strict: options.strict, ..Demands::NONE };
    for CheckedBoard { board, .. } in read_cases(&decode(&bytes)?, demands)? {
        if options.json {
            let solution = Solution::try_of(&board, options.path)
                .map_err(|long| path_too_long(long.steps, long.room, long.shorter))?;
            print_line(serde_json::to_string(&solution)?)?;
        } else {
            print_line(solve(&board).map_or(-1, |route| route.rolls().cast_signed()))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn path_too_long(steps: u64, room: u64, shorter: &[PathForm]) -> anyhow::Error {
    let flags: Vec<String> = shorter.iter().map(|form| format!("--path {}", form.name())).collect();
    anyhow!(
        "the path has {steps} steps, but at most {room} are printed; use {}",
        flags.join(" or ")
    )
}
