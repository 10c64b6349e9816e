//! `snakeladder hint`

use std::path::PathBuf;
use std::process::ExitCode;

use super::files::read_input;
use super::print_line;
use crate::api::routes::hint::HintRequest;
use crate::notation::decode;

#[derive(clap::Args)]
pub struct Options {
    /// The body of a request to POST /hint [default: standard input]
    file: Option<PathBuf>,
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    let bytes = read_input(options.file.as_deref())?;
    let hint = HintRequest::read(&decode(&bytes)?)?.answer();
    print_line(serde_json::to_string(&hint)?)?;
    Ok(ExitCode::SUCCESS)
}
