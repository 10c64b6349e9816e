//! Puts a hint together from a language's sentences.

use super::Wording;
use crate::coach::{ContestBoard, Finding, Mistake, Run, Verdict};

/// How much a hint gives away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Nudge = 1,
    Explanation,
    Fix,
}

impl Level {
    pub fn from_number(number: i64) -> Option<Self> {
        [Self::Nudge, Self::Explanation, Self::Fix]
            .into_iter()
            .find(|&level| level as i64 == number)
    }
}

pub struct Advice {
    /// Points at the rule to think about, with no number and no word on which way the answer is off.
    pub nudge: &'static str,
    pub explanation: &'static str,
    pub fix: &'static str,
}

/// How sure a hint is.
pub enum Opening {
    AllChecksPassed,
    PassedSoFar,
    OneMistake,
    TwoMistakes,
    PossibleMistake,
    TooEarlyToSay,
    Unrecognised,
}

/// `example` is a board that may be shown, and the run that failed it.
pub fn hint_message(
    finding: &Finding,
    example: Option<(&ContestBoard, Run)>,
    level: Level,
    wording: &dyn Wording,
) -> String {
    let mistakes = mistakes_to_name(finding);
    let opening = match (finding.verdict, mistakes.len()) {
        (Verdict::Correct, _) if finding.probes_to_run.is_empty() => {
            return wording.opening(Opening::AllChecksPassed).into();
        }
        (Verdict::Correct, _) => return wording.opening(Opening::PassedSoFar).into(),
        (Verdict::Matched, 1) => Opening::OneMistake,
        (Verdict::Matched, _) => Opening::TwoMistakes,
        (Verdict::Ambiguous, 0) => Opening::TooEarlyToSay,
        (Verdict::Ambiguous, _) => Opening::PossibleMistake,
        (Verdict::Unknown, _) => Opening::Unrecognised,
    };
    let mut advice: Vec<Advice> =
        mistakes.into_iter().map(|mistake| wording.advice(mistake)).collect();
    if advice.is_empty() {
        advice.push(wording.general_advice());
    }

    let mut paragraphs = vec![wording.opening(opening).to_owned()];
    let said = |advice: &Advice| {
        if level == Level::Nudge { advice.nudge } else { advice.explanation }.to_owned()
    };
    paragraphs.extend(advice.iter().map(said));
    if let Some((board, run)) = example {
        let mut paragraph = wording.example_result(board.minimum(), run);
        if level == Level::Fix {
            let steps: Vec<String> =
                board.route.steps().map(|step| wording.route_step(step)).collect();
            paragraph = format!("{paragraph} {}", wording.example_route(&steps));
        }
        paragraphs.push(paragraph);
    }
    if level == Level::Fix {
        paragraphs
            .extend(advice.iter().map(|advice| format!("{} {}", wording.fix_label(), advice.fix)));
    }
    paragraphs.join("\n\n")
}

/// The mistakes that every candidate has.
fn mistakes_to_name(finding: &Finding) -> Vec<Mistake> {
    let in_all = |mistake: &Mistake| {
        finding.candidates.iter().all(|candidate| candidate.mistakes().any(|its| its == *mistake))
    };
    // Failing everywhere fits any lone failure, so it says nothing until every probe has been run.
    let is_telling = |mistake: &Mistake| {
        *mistake != Mistake::FailsEverywhere || finding.verdict == Verdict::Matched
    };
    finding
        .candidates
        .iter()
        .take(1)
        .flat_map(|candidate| candidate.mistakes())
        .filter(in_all)
        .filter(is_telling)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn no_nudge_has_a_number_or_says_which_way_the_answer_is_off() {
        let giveaways = [
            "too high",
            "too low",
            "too many",
            "too few",
            "too big",
            "too small",
            "six",
            "five",
            "zero",
            "크게 나",
            "작게 나",
        ];
        for language in <Language as strum::VariantArray>::VARIANTS {
            let wording = language.wording();
            for Advice { nudge, .. } in Mistake::ALL
                .iter()
                .map(|&mistake| wording.advice(mistake))
                .chain([wording.general_advice()])
            {
                assert!(
                    !nudge.contains(char::is_numeric)
                        && !giveaways.iter().any(|word| nudge.contains(word)),
                    "{nudge}"
                );
            }
        }
    }
}
