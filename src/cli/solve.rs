//! `snakeladder solve`

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, anyhow, ensure};

use super::print_line;
use crate::api::PathForm;
use crate::api::routes::solve::Solution;
use crate::notation::{CheckedBoard, Choice, Demands, MAX_INPUT_BYTES, choose, decode, read_cases};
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
    let bytes = match options.file.as_deref().filter(|file| *file != Path::new("-")) {
        Some(file) => File::open(file)
            .and_then(read_past_limit)
            .with_context(|| format!("cannot read {}", file.display()))?,
        None => read_past_limit(io::stdin()).context("cannot read standard input")?,
    };
    ensure!(
        bytes.len() <= MAX_INPUT_BYTES,
        "the input is over the limit of {} MiB",
        MAX_INPUT_BYTES >> 20
    );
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

/// Reads one byte more than is allowed, which is enough to refuse the input.
fn read_past_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
