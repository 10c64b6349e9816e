//! `POST /hint`

mod reply;
mod request;

pub use reply::Hint;
pub use request::HintRequest;

use std::sync::Arc;

use axum::extract::State;

use crate::api::reply::Reply;
use crate::api::upload::Upload;
use crate::api::{App, Problem};
use crate::coach::diagnose;

/// Running the models on a hidden board, in the units of `Lane::afford`.
const WORK_PER_OBSERVATION: u64 = 20;

/// Name a learner's likely mistake without leaking a test
///
/// Send the runs that you have. If `next_probes` is not empty, run those too and send everything
/// again; the second answer is final. Show the learner `student`, and nothing else.
#[utoipa::path(post, path = "/hint", tag = "Hint", request_body = request::Schema,
    responses((status = OK, description = "The diagnosis and the hint", body = Hint)))]
pub async fn hint(State(app): State<Arc<App>>, upload: Upload) -> Result<Reply, Problem> {
    upload.query(&[])?;
    upload
        .answer(move |text, lane| {
            let HintRequest { observations, level, language } = HintRequest::read(text)?;
            lane.afford(WORK_PER_OBSERVATION * observations.len() as u64)?;
            let diagnosis = diagnose(&observations);
            app.metrics.count_hint(diagnosis.finding.verdict);
            let example = diagnosis.finding.failed_probe.map(|(probe, run)| (&probe.board, run));
            Ok(Reply::json(&Hint::new(&diagnosis, example, level, language)))
        })
        .await
}
