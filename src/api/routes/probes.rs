//! `GET /probes`

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::reply::Reply;
use crate::coach::{self, Probe};

#[derive(Serialize, ToSchema)]
#[schema(as = Probe)]
pub(super) struct ProbeBody {
    /// Never reused for another board.
    #[schema(example = "two-rolls")]
    id: &'static str,
    /// Judge text, to give to the program as its standard input.
    #[schema(example = "1 1\n7 94\n41 28\n")]
    input: String,
}

impl From<&Probe> for ProbeBody {
    fn from(probe: &Probe) -> Self {
        Self { id: probe.id, input: probe.board.judge_text() }
    }
}

#[derive(Serialize, ToSchema)]
struct SolvedProbe {
    #[serde(flatten)]
    probe: ProbeBody,
    /// The minimum.
    #[schema(example = 2)]
    expected: u64,
}

#[derive(Serialize, ToSchema)]
struct Probes {
    #[schema(max_items = 20)]
    probes: Vec<SolvedProbe>,
}

/// List the public boards that tell mistakes apart
///
/// All pass `strict`, and all may be shown to a learner.
#[utoipa::path(get, path = "/probes", tag = "Hint", responses((status = OK, description = "The probes", body = Probes)))]
pub async fn probes() -> Reply {
    let solved =
        |probe: &Probe| SolvedProbe { probe: probe.into(), expected: probe.board.minimum() };
    Reply::json(&Probes { probes: coach::probes().iter().map(solved).collect() })
}
