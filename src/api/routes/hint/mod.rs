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
            let request = HintRequest::read(text)?;
            lane.afford(WORK_PER_OBSERVATION * request.board_count() as u64)?;
            let hint = request.answer();
            app.metrics.count_hint(hint.verdict());
            Ok(Reply::json(&hint))
        })
        .await
}
