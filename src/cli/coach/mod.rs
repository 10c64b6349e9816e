//! `snakeladder coach`: the only code that runs a program, and the server never reaches it.

mod descendants;
mod program;
mod progress;

use std::ffi::OsString;
use std::process::ExitCode;
use std::time::Duration;

use super::print_line;
use crate::api::routes::hint::Hint;
use crate::coach::{
    ContestBoard, Generator, Observation, Run, Status, Verdict, diagnose, probes, shrink,
};
use crate::notation::choose;
use crate::server::seconds;
use crate::text::{Language, Level, Stage};
use program::{Interrupted, Outcome, Program};
use progress::Progress;

/// With the probes, few enough that a program that takes 200 ms to start is done in under 20 s.
const HARD_BOARDS: usize = 60;
const HARD_BOARD_SEED: u64 = 0;
/// What a shell gives for Ctrl-C.
const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
pub struct Options {
    /// 1 points at a rule, 2 explains the mistake with a board, 3 adds the route and the fix
    #[arg(long, value_name = "N", default_value = "2", value_parser = |word: &str| word.parse().ok().and_then(Level::from_number).ok_or("expected 1, 2 or 3"))]
    level: Level,
    /// The hint's language: en or ko
    #[arg(long, value_name = "L", default_value = "en", value_parser = |word: &str| choose("the language", word, Language::CHOICES))]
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
    match coach(options) {
        Err(error) if error.is::<Interrupted>() => Ok(ExitCode::from(INTERRUPTED)),
        outcome => outcome,
    }
}

fn coach(options: &Options) -> anyhow::Result<ExitCode> {
    let wording = options.lang.wording();
    let mut program = Program::new(&options.command, options.time_limit)?;
    let mut observations = Vec::new();
    let mut failures: Vec<(ContestBoard, Outcome)> = Vec::new();
    let mut observe = |board: ContestBoard, progress: &Progress| {
        let outcome = program.run(&board.judge_text())?;
        progress.advance();
        let passed = outcome.run.answered(Some(board.minimum()));
        observations.push(Observation::new(board.draft.clone(), &board.board, outcome.run));
        failures.extend((!passed).then_some((board, outcome)));
        anyhow::Ok(passed)
    };

    let mut all_passed = true;
    let progress = Progress::start(wording.coach_progress(Stage::Probes), Some(probes().len()));
    for probe in probes() {
        all_passed &= observe(probe.board.clone(), &progress)?;
    }
    drop(progress);
    if all_passed {
        let progress =
            Progress::start(wording.coach_progress(Stage::HardBoards), Some(HARD_BOARDS));
        for board in Generator::new(HARD_BOARD_SEED).take(HARD_BOARDS) {
            if !observe(board, &progress)? {
                break;
            }
        }
    }

    let diagnosis = diagnose(&observations);
    let is_example = |board: &ContestBoard| {
        diagnosis.finding.failed_probe.is_none_or(|(probe, _)| probe.board.draft == board.draft)
    };
    let smallest = match failures.into_iter().find(|(board, _)| is_example(board)) {
        Some(failure) if options.level > Level::Nudge => {
            Some(smallest_failure(failure, &mut program, options)?)
        }
        unshown => unshown,
    };
    let example: Option<(&ContestBoard, Run)> =
        smallest.as_ref().map(|(board, outcome)| (board, outcome.run));
    let hint = Hint::new(&diagnosis, example, options.level, options.lang);

    if options.json {
        print_line(serde_json::to_string(&hint)?)?;
    } else {
        print_line(textwrap::fill(&hint.student.message, 80))?;
        if let Some(example) = &hint.student.example {
            print_line(format!("\n{}\n{}", wording.example_heading(), example.input.trim_end()))?;
        }
        // At every level: an interpreter that cannot find the file has nothing else to say so with.
        if let Some((_, Outcome { run, stderr_tail })) = &smallest
            && run.status == Status::Crash
            && !stderr_tail.is_empty()
        {
            print_line(format!("\n{}\n{stderr_tail}", wording.stderr_heading()))?;
        }
    }
    Ok(if diagnosis.finding.verdict == Verdict::Correct {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn smallest_failure(
    failure: (ContestBoard, Outcome),
    program: &mut Program,
    options: &Options,
) -> anyhow::Result<(ContestBoard, Outcome)> {
    let progress = Progress::start(options.lang.wording().coach_progress(Stage::Shrinking), None);
    shrink(failure, |board| {
        let outcome = program.run(&board.judge_text())?;
        progress.advance();
        Ok((!outcome.run.answered(Some(board.minimum()))).then_some(outcome))
    })
}
