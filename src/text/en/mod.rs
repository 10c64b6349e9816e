//! English.

mod advice;

use super::{Advice, JUMPS_READ_OUT, Opening, Stage, Wording, listed};
use crate::coach::{Mistake, Run, Status};
use crate::game::{Jump, JumpKind, Step};

pub struct English;

impl Wording for English {
    fn tag(&self) -> &'static str {
        "en"
    }

    fn picture_title(&self, size: u64) -> String {
        format!("A snakes and ladders board of {size} squares")
    }

    fn picture_setting(&self, start: u64, die: u64) -> String {
        format!("The token starts on square {start}, and the highest roll is {die}.")
    }

    fn picture_jumps(&self, kind: JumpKind, jumps: &[Jump]) -> String {
        let list = listed(
            jumps.iter().map(|jump| format!("{} to {}", jump.from, jump.to)),
            JUMPS_READ_OUT,
        );
        match jumps.len() {
            0 => format!("No {}s.", kind.name()),
            1 => format!("1 {}: {list}.", kind.name()),
            count => format!("{count} {}s: {list}.", kind.name()),
        }
    }

    fn start_label(&self) -> &'static str {
        "Start"
    }

    fn fewest_rolls(&self, rolls: Option<u64>) -> String {
        match rolls {
            None => "No route reaches the last square".into(),
            Some(1) => "Best route: 1 roll".into(),
            Some(rolls) => format!("Best route: {rolls} rolls"),
        }
    }

    fn advice(&self, mistake: Mistake) -> Advice {
        advice::about(mistake)
    }

    fn general_advice(&self) -> Advice {
        advice::GENERAL
    }

    fn opening(&self, opening: Opening) -> &'static str {
        match opening {
            Opening::AllChecksPassed => {
                "Your program gave the right answer on every board that we tried."
            }
            Opening::PassedSoFar => {
                "Your program has been right so far, but not every check has been run yet."
            }
            Opening::OneMistake => "Your program's results match a common mistake.",
            Opening::TwoMistakes => {
                "Your program's results match a pair of common mistakes. Take them in turn."
            }
            Opening::PossibleMistake => {
                "We cannot be sure from these runs, but here is a possible cause to check."
            }
            Opening::TooEarlyToSay => {
                "Something is wrong, but these runs are not enough to say what."
            }
            Opening::Unrecognised => {
                "Something is wrong, but we could not match it to a common mistake."
            }
        }
    }

    fn fix_label(&self) -> &'static str {
        "The fix:"
    }

    fn example_result(&self, minimum: u64, run: Run) -> String {
        let outcome = match (run.status, run.printed) {
            (Status::Ok, Some(number)) => format!("printed {number}"),
            (Status::Ok, None) => "did not print one integer and nothing else".into(),
            (Status::Timeout, _) => "ran out of time".into(),
            (Status::Crash, _) => "crashed or ran out of memory".into(),
        };
        format!("On the example board the right answer is {minimum}, but your program {outcome}.")
    }

    fn example_route(&self, steps: &[String]) -> String {
        format!("One best route from square 1: {}.", steps.join("; "))
    }

    fn route_step(&self, step: Step) -> String {
        let Step { roll, landed, to, .. } = step;
        match step.jump().map(Jump::kind) {
            None => format!("roll a {roll} and land on {landed}"),
            Some(JumpKind::Ladder) => format!("roll a {roll}, land on {landed} and climb to {to}"),
            Some(JumpKind::Snake) => format!("roll a {roll}, land on {landed} and slide to {to}"),
        }
    }

    fn coach_progress(&self, stage: Stage) -> &'static str {
        match stage {
            Stage::Probes => "Running the probes",
            Stage::HardBoards => "Trying harder boards",
            Stage::Shrinking => "Shrinking a failing board",
        }
    }

    fn example_heading(&self) -> &'static str {
        "The example board, to paste as input:"
    }

    fn stderr_heading(&self) -> &'static str {
        "The end of your program's error output:"
    }
}
