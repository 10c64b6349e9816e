//! Puts a hint together from a language's sentences.

use super::wording::{Advice, Phrase, Wording};
use crate::coach::{Example, Finding, Mistake, Status, Symptom, Terms, Verdict};

/// A learner can follow up only so many leads at once.
const MOST_SYMPTOMS: usize = 2;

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

pub fn hint_message(finding: &Finding, level: Level, wording: &dyn Wording) -> String {
    let opening = wording.phrase(opening(finding));
    if finding.verdict == Verdict::Correct || !finding.warnings.is_empty() {
        return opening.into();
    }
    let about = |mistakes: &[Mistake]| -> Vec<Advice> {
        mistakes.iter().map(|&mistake| wording.mistake_advice(mistake)).collect()
    };
    let alternatives = about(&finding.alternatives);
    let mut advice = about(&finding.named);
    advice.extend(worth_telling(&finding.symptoms).map(|symptom| wording.symptom_advice(symptom)));
    if advice.is_empty() && alternatives.is_empty() {
        advice.push(wording.general_advice());
    }

    let said = |advice: &Advice| {
        if level == Level::Nudge { advice.nudge } else { advice.explanation }.to_owned()
    };
    let mut paragraphs = vec![opening.to_owned()];
    paragraphs.extend(advice.iter().map(said));
    if !alternatives.is_empty() {
        paragraphs.push(wording.phrase(Phrase::OneOfThese).into());
        paragraphs.extend(alternatives.iter().map(said));
    }
    if let Some(example) = finding.example.as_ref().filter(|_| level > Level::Nudge) {
        paragraphs.push(about_example(example, level, wording));
    }
    if level == Level::Fix {
        let label = wording.phrase(Phrase::FixLabel);
        // A symptom's fix is the more exact, and covers what `fails_everywhere` would say.
        let has_closer_fix = finding.named == [Mistake::FailsEverywhere] && advice.len() > 1;
        let worth_fixing = advice.iter().skip(has_closer_fix.into()).chain(&alternatives);
        let fixes = worth_fixing.map(|advice| advice.fix);
        paragraphs.extend(fixes.map(|fix| format!("{label} {fix}")));
    }
    // Related mistakes share a nudge, and many symptoms a fix.
    paragraphs.dedup();
    fill_in(&paragraphs.join("\n\n"), wording.terms(finding.statement))
}

fn opening(finding: &Finding) -> Phrase {
    let is_final = finding.probes_to_run.is_empty();
    let mistakes = finding.named.len() + usize::from(!finding.alternatives.is_empty());
    match (finding.verdict, mistakes) {
        _ if !finding.warnings.is_empty() => Phrase::NoHintForThisProblem,
        (Verdict::Correct, _) if is_final => Phrase::AllChecksPassed,
        (Verdict::Correct, _) => Phrase::PassedSoFar,
        _ if finding.named == [Mistake::FailsEverywhere] => Phrase::NoAnswerToJudge,
        (_, 0) if !finding.symptoms.is_empty() => Phrase::OnlySymptoms,
        (_, 0) if is_final => Phrase::Unrecognised,
        (_, 0) => Phrase::TooEarlyToSay,
        _ if !is_final => Phrase::PossibleMistake,
        (_, 1) => Phrase::OneMistake,
        _ => Phrase::SeveralMistakes,
    }
}

fn worth_telling(symptoms: &[Symptom]) -> impl Iterator<Item = Symptom> {
    let is_new = |&(index, &symptom): &(usize, &Symptom)| {
        !symptoms[..index].iter().any(|earlier| earlier.says_all_of(symptom))
    };
    symptoms.iter().enumerate().filter(is_new).map(|(_, &symptom)| symptom).take(MOST_SYMPTOMS)
}

fn about_example(example: &Example, level: Level, wording: &dyn Wording) -> String {
    let result = wording.example_result(example);
    match &example.case().route {
        None => format!("{result} {}", wording.phrase(Phrase::NoRoute)),
        // A program that ran out of time may know the route well enough.
        Some(route) if level == Level::Fix && example.run.status != Status::Timeout => {
            let steps: Vec<String> = route.steps().map(|step| wording.route_step(step)).collect();
            format!("{result} {}", wording.example_route(&steps))
        }
        Some(_) => result,
    }
}

fn fill_in(text: &str, terms: &Terms) -> String {
    text.replace("{goal}", terms.goal)
        .replace("{reading}", terms.reading)
        .replace("{answering}", terms.answering)
        .replace("{gave}", terms.gave)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::coach::Statement;
    use crate::text::Language;

    /// All that may be said under a statement, in each language, with its terms filled in.
    fn each_advice(statement: Statement, mut check: impl FnMut([String; 3])) {
        for wording in Language::VARIANTS.iter().map(|language| language.wording()) {
            let mistakes = statement.mistakes().map(|mistake| wording.mistake_advice(mistake));
            let symptoms = Symptom::VARIANTS.iter().map(|&symptom| wording.symptom_advice(symptom));
            for advice in mistakes.chain(symptoms).chain([wording.general_advice()]) {
                let texts = [advice.nudge, advice.explanation, advice.fix];
                check(texts.map(|text| fill_in(text, wording.terms(statement))));
            }
        }
    }

    #[test]
    fn no_nudge_has_a_number_or_says_which_way_the_answer_is_off() {
        let giveaways = [
            "too high",
            "too low",
            "too many",
            "too few",
            "too big",
            "too small",
            "too large",
            "above",
            "below",
            "minimum",
            "twice",
            "seven",
            "six",
            "five",
            "zero",
            "크게 나",
            "작게 나",
            "최솟값",
            "두 배",
        ];
        for &statement in Statement::VARIANTS {
            each_advice(statement, |[nudge, ..]| {
                let gives_away = giveaways.iter().any(|word| nudge.contains(word));
                assert!(!nudge.contains(char::is_numeric) && !gives_away, "{nudge}");
            });
        }
    }

    #[test]
    fn advice_speaks_the_language_of_its_statement() {
        for &statement in Statement::VARIANTS {
            let foreign: &[&str] = match statement {
                Statement::Classic => &["{", "n²"],
                Statement::MultiCase => &["{", "n²", "N and M", "N과 M"],
                Statement::Grid => &["{", "100", "N and M", "N과 M"],
            };
            each_advice(statement, |texts| {
                let text = texts.concat();
                assert!(!foreign.iter().any(|word| text.contains(word)), "{statement:?}: {text}");
            });
        }
    }
}
