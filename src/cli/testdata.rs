//! `snakeladder testdata`

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, anyhow, bail};
use clap::value_parser;

use super::print_line;
use crate::coach::{Mistake, Statement, TestCase, test_cases};
use crate::notation::{Choice, choose};

#[derive(clap::Args)]
pub struct Options {
    /// Where the files go. It is made if need be, and nothing in it is overwritten
    dir: PathBuf,
    /// How the judge poses the problem: classic, multi_case or grid
    #[arg(long, value_name = "S", default_value = "classic", value_parser = |word: &str| choose::<Statement>("the statement", word))]
    statement: Statement,
    /// The same seed gives the same tests. Anyone can guess the default, so pick your own
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many tests to write
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u16).range(1..=1_000))]
    count: u16,
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    let cases =
        test_cases(options.statement, options.seed, options.count.into()).map_err(|fewest| {
            anyhow!(
                "--count {} is too few to fail every mistake; with this seed it takes {fewest}",
                options.count
            )
        })?;
    let digits = options.count.to_string().len().max(2);
    let names: Vec<String> = (1..=cases.len()).map(|number| format!("{number:0digits$}")).collect();
    let mut files = Vec::new();
    for (name, TestCase { input, .. }) in names.iter().zip(&cases) {
        files.push((options.dir.join(format!("{name}.in")), input.text()));
        files.push((options.dir.join(format!("{name}.ans")), input.output()));
    }

    if let Some((taken, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        bail!("{} exists already, so nothing was written", taken.display());
    }
    fs::create_dir_all(&options.dir)
        .with_context(|| format!("cannot make {}", options.dir.display()))?;
    for (path, content) in &files {
        write_new(path, content).with_context(|| format!("cannot write {}", path.display()))?;
    }
    print_line(table(options.statement, &names, &cases))?;
    Ok(ExitCode::SUCCESS)
}

fn write_new(path: &Path, content: &str) -> std::io::Result<()> {
    File::create_new(path)?.write_all(content.as_bytes())
}

fn table(statement: Statement, names: &[String], cases: &[TestCase]) -> String {
    let row = |mistake: Mistake| {
        let caught_by = names.iter().zip(cases).filter(|(_, case)| case.catches.contains(&mistake));
        format!(
            "\n{:<26}{}",
            mistake.name(),
            caught_by.map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(" ")
        )
    };
    format!("{:<26}caught by{}", "mistake", statement.mistakes().map(row).collect::<String>())
}
