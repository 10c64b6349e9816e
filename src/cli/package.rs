//! `snakeladder package`

use std::path::Path;
use std::process::ExitCode;

use super::files::write_all_new;
use super::print_line;
use super::testdata::TestSet;
use crate::notation::choose;
use crate::package::{self, Format};
use crate::text::Language;

#[derive(clap::Args)]
pub struct Options {
    /// dmoj, or icpc for Kattis and DOMjudge
    #[arg(long, value_name = "F", value_parser = |word: &str| choose::<Format>("the format", word))]
    format: Format,
    #[command(flatten)]
    set: TestSet,
    /// The language of the problem statement and the hints: en or ko
    #[arg(long, value_name = "L", default_value = "en", value_parser = |word: &str| choose::<Language>("the language", word))]
    lang: Language,
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    let TestSet { dir, statement, seed } = &options.set;
    write_all_new(dir, &package::files(options.format, *statement, *seed, options.lang))?;
    let next_step = match options.format {
        Format::Dmoj => "Put it in DMOJ's problem storage, and run the server that init.yml names.",
        Format::Icpc if has_short_name(dir) => "Check it with verifyproblem.",
        Format::Icpc => "Rename it with only a-z and 0-9, as the format requires.",
    };
    print_line(format_args!("Wrote {}. {next_step}", dir.display()))?;
    Ok(ExitCode::SUCCESS)
}

/// Whether a folder's name will do as the id of an ICPC problem.
fn has_short_name(dir: &Path) -> bool {
    let dir = dir.canonicalize().unwrap_or_default();
    let name = dir.file_name().unwrap_or_default().as_encoded_bytes();
    name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}
