//! English.

mod mistakes;
mod symptoms;

use super::wording::{Advice, JUMPS_READ_OUT, Phrase, Wording, listed};
use crate::coach::{Example, Mistake, Stage, Statement, Status, Symptom, Terms};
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

    fn terms(&self, statement: Statement) -> &'static Terms {
        &statement.definition().english
    }

    fn phrase(&self, phrase: Phrase) -> &'static str {
        match phrase {
            Phrase::AllChecksPassed => {
                "Your program gave the right answer on every board that we tried."
            }
            Phrase::PassedSoFar => {
                "Your program has been right so far, but not every check has been run yet."
            }
            Phrase::NoHintForThisProblem => {
                "There is no hint here, because our checks are made for another form of the problem."
            }
            Phrase::NoAnswerToJudge => {
                "Your program has not yet given an answer that a judge could check."
            }
            Phrase::OneMistake => "Your program's results match a common mistake.",
            Phrase::SeveralMistakes => {
                "Your program's results match several common mistakes together. Take them in turn."
            }
            Phrase::PossibleMistake => {
                "We cannot be sure from these runs, but here is a possible cause to check."
            }
            Phrase::TooEarlyToSay => {
                "Something is wrong, but these runs are not enough to say what."
            }
            Phrase::OnlySymptoms => "We cannot name the mistake, but the runs show where to look.",
            Phrase::Unrecognised => {
                "Something is wrong, but we could not match it to a common mistake."
            }
            Phrase::OneOfThese => {
                "The runs cannot tell the following apart. Only some may be true of your program, so check each."
            }
            Phrase::FixLabel => "The fix:",
            Phrase::NoRoute => "No route reaches its last square.",
            Phrase::ExampleHeading => "The example board, to paste as input:",
            Phrase::StdoutHeading => "The start of your program's output:",
            Phrase::StderrHeading => "The end of your program's error output:",
        }
    }

    fn mistake_advice(&self, mistake: Mistake) -> Advice {
        mistakes::about(mistake)
    }

    fn symptom_advice(&self, symptom: Symptom) -> Advice {
        symptoms::about(symptom)
    }

    fn general_advice(&self) -> Advice {
        symptoms::GENERAL
    }

    fn example_result(&self, example: &Example) -> String {
        let has_one_case = example.input.cases().len() == 1;
        let outcome = match (example.run.status, example.actual()) {
            (Status::Ok, Some(number)) => format!("{{gave}} {number}"),
            (Status::Ok, None) if has_one_case => {
                "did not give one integer and nothing else".into()
            }
            (Status::Ok, None) => "did not give one integer for each case and nothing else".into(),
            (Status::Timeout, _) => "ran out of time".into(),
            (Status::Crash, _) => "crashed or ran out of memory".into(),
        };
        let place = if has_one_case {
            "On the example board".into()
        } else {
            format!("For case {} of the example", example.case_index() + 1)
        };
        let right = example.case().answer();
        format!("{place} the right answer is {right}, but your program {outcome}.")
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
}
