//! The reply of `POST /hint`, which `snakeladder coach --json` prints too.

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::names;
use crate::api::path::StepBody;
use crate::api::routes::probes::ProbeBody;
use crate::coach::{ContestBoard, Diagnosis, Finding, Mistake, Run, Statement, Verdict};
use crate::svg;
use crate::text::{Language, Level, hint_message};

#[derive(Serialize, ToSchema)]
pub struct Hint {
    verdict: names::Verdict,
    pub student: Student,
    staff: Staff,
    /// The probes not yet run. Empty means that this answer is final.
    next_probes: Vec<ProbeBody>,
}

/// Safe to show to the learner: nothing in it comes from a hidden test or from the program's text.
#[derive(Serialize, ToSchema)]
pub struct Student {
    /// Plain text, with a blank line between paragraphs.
    pub message: String,
    /// Null at level 1, or if no probe was seen to fail.
    #[schema(required)]
    pub example: Option<Example>,
}

/// A probe that the program was seen to fail.
#[derive(Serialize, ToSchema)]
pub struct Example {
    pub input: String,
    expected: u64,
    /// Null unless the run printed one integer.
    #[schema(required)]
    actual: Option<i64>,
    status: names::Status,
    /// An optimal route. Only at level 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    path: Option<Vec<StepBody>>,
    /// The board and that route, as `/render` draws them. Only at level 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    svg: Option<String>,
}

/// Not for the learner.
#[derive(Serialize, ToSchema)]
struct Staff {
    /// The explanations that reproduce every observation.
    candidates: Vec<CandidateBody>,
    /// The indexes of the observations that failed.
    failed: Vec<usize>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Candidate)]
struct CandidateBody {
    /// One mistake or, only when no single one fits, a wrong-answer one and then a too-slow one.
    mistakes: Vec<names::Mistake>,
}

impl Hint {
    pub fn verdict(&self) -> Verdict {
        self.verdict.0
    }

    pub fn statement(&self) -> Statement {
        Statement::Classic
    }

    /// The mistakes that the learner was told of.
    pub fn named_mistakes(&self) -> Vec<Mistake> {
        let candidates =
            self.staff.candidates.iter().filter(|_| self.verdict() == Verdict::Matched);
        candidates.flat_map(|candidate| &candidate.mistakes).map(|mistake| mistake.0).collect()
    }

    pub fn new(
        diagnosis: &Diagnosis,
        example: Option<(&ContestBoard, Run)>,
        level: Level,
        language: Language,
    ) -> Self {
        let Diagnosis { finding, failed } = diagnosis;
        let candidates = finding.candidates.iter().map(|candidate| CandidateBody {
            mistakes: candidate.mistakes().map(names::Mistake).collect(),
        });
        Self {
            verdict: names::Verdict(finding.verdict),
            student: Student::new(finding, example, level, language),
            staff: Staff { candidates: candidates.collect(), failed: failed.clone() },
            next_probes: finding.probes_to_run.iter().map(|&probe| probe.into()).collect(),
        }
    }
}

impl Student {
    fn new(
        finding: &Finding,
        example: Option<(&ContestBoard, Run)>,
        level: Level,
        language: Language,
    ) -> Self {
        let example = example.filter(|_| level > Level::Nudge);
        let shown = |(board, run): (&ContestBoard, Run)| Example {
            input: board.judge_text(),
            expected: board.minimum(),
            actual: run.printed,
            status: names::Status(run.status),
            path: (level == Level::Fix).then(|| board.route.steps().map(StepBody::from).collect()),
            svg: (level == Level::Fix).then(|| svg::draw(&board.board, true, language)),
        };
        Self {
            message: hint_message(finding, example, level, language.wording()),
            example: example.map(shown),
        }
    }
}
