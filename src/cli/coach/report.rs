//! Puts a program through its runs, and prints the hint.

use std::process::ExitCode;

use super::Options;
use super::program::{Outcome, Program};
use super::progress::Progress;
use crate::api::routes::hint::Hint;
use crate::cli::print_line;
use crate::coach::{
    ContestBoard, Generator, Observation, Run, Status, Verdict, diagnose, probes, shrink,
};
use crate::text::{Level, Stage};

/// With the probes, few enough that a program that takes 200 ms to start is done in under 20 s.
const HARD_BOARDS: usize = 60;
const HARD_BOARD_SEED: u64 = 0;

pub fn coach(mut program: Program, options: &Options) -> anyhow::Result<ExitCode> {
    let wording = options.lang.wording();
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
        if let Some((_, Outcome { run, stderr_tail, .. })) = &smallest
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
