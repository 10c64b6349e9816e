//! The body of `POST /hint`.

use utoipa::ToSchema;

use super::Hint;
use crate::api::board_schema::BoardBody;
use crate::api::names;
use crate::coach::{Observation, Run, Status, diagnose};
use crate::notation::json::Fields;
use crate::notation::{Demands, FaultCode, Rejection};
use crate::solve::MAX_TABLE_SIZE;
use crate::text::{Language, Level};

const MAX_OBSERVATIONS: usize = 200;

pub struct HintRequest {
    pub observations: Vec<Observation>,
    pub level: Level,
    pub language: Language,
}

impl HintRequest {
    /// How many boards the models have to be run on, which is what a hint costs.
    pub fn board_count(&self) -> usize {
        self.observations.len()
    }

    pub fn answer(&self) -> Hint {
        let diagnosis = diagnose(&self.observations);
        let example = diagnosis.finding.failed_probe.map(|(probe, run)| (&probe.board, run));
        Hint::new(&diagnosis, example, self.level, self.language)
    }

    pub fn read(text: &str) -> Result<Self, Rejection> {
        Fields::read(text, &["observations", "level", "lang"], |fields| {
            let keys = &["input", "output", "status"];
            let observations = fields.require("observations").objects(
                "observations",
                MAX_OBSERVATIONS,
                keys,
                observation,
            );
            if observations.as_ref().is_some_and(Vec::is_empty) {
                fields.refuse(
                    "observations",
                    FaultCode::InvalidValue,
                    "at least one observation is needed".into(),
                );
            }
            let number = fields.integer("level").unwrap_or(1);
            let level = Level::from_number(number);
            if level.is_none() {
                fields.refuse(
                    "level",
                    FaultCode::InvalidValue,
                    format!("level is {number}, but it must be 1, 2 or 3"),
                );
            }
            let language = fields.choice("lang").unwrap_or_default();
            Some(Self { observations: observations?, level: level?, language })
        })
    }
}

fn observation(fields: &mut Fields<'_>) -> Option<Observation> {
    let input = fields.require("input").board("input", Demands::at_most(MAX_TABLE_SIZE));
    let status = fields.choice("status");
    // Taken for empty, a forgotten output would be diagnosed as the learner's fault.
    if status == Some(Status::Ok) || !fields.has("status") {
        fields.require("output");
    }
    let run = Run::new(status.unwrap_or_default(), &fields.text("output").unwrap_or_default());
    input.map(|(board, draft)| Observation::new(draft, &board, run))
}

#[derive(ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = HintRequest, example = json!({
    "observations": [{"input": "2 1\n4 52\n43 97\n55 41\n", "output": "8\n", "status": "ok"}], "level": 2, "lang": "en"}))]
#[expect(dead_code, reason = "describes the body that `HintRequest::read` reads")]
pub struct Schema {
    #[schema(min_items = 1, max_items = 200)]
    observations: Vec<ObservationSchema>,
    /// 1 points at a rule. 2 explains the mistake, with a small board. 3 adds the route and the fix.
    #[schema(required = false, default = 1, minimum = 1, maximum = 3)]
    level: u8,
    #[schema(required = false)]
    lang: names::Language,
}

/// One run of a learner's program, passed or failed, on a hidden test or a probe. It is of a probe
/// if it has the same jumps in the same order.
#[derive(ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Observation)]
#[expect(dead_code, reason = "describes the body that `HintRequest::read` reads")]
pub struct ObservationSchema {
    input: BoardBody,
    /// The first KiB of the program's stdout, decoded lossily. Required if `status` is `ok`.
    #[schema(required = false)]
    output: String,
    #[schema(required = false)]
    status: names::Status,
}
