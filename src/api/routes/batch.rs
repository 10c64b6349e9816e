//! `POST /solve/batch`

use serde::Serialize;
use utoipa::ToSchema;

use super::solve::{Solution, SolveOptions};
use crate::api::Problem;
use crate::api::board_schema::BoardBody;
use crate::api::path::MAX_PATH_STEPS;
use crate::api::reply::Reply;
use crate::api::upload::Upload;
use crate::notation::read_batch;

/// Past this many faults in a response, a board lists only its first: 2 MB of bad boards could
/// otherwise ask for 150 MB of errors.
const MAX_LISTED_FAULTS: usize = 10_000;

#[derive(ToSchema)]
#[schema(example = json!({"boards": [{"ladders": [[4, 56]]}, "1 1\n2 95\n97 30\n", [[-1, -1], [-1, 4]]]}))]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "describes the body that `read_batch` reads")]
struct BatchRequest {
    #[schema(max_items = 10_000)]
    boards: Vec<BoardBody>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum BatchResult {
    Solved(Solution),
    Refused { error: Box<Problem> },
}

#[derive(Serialize, ToSchema)]
struct BatchReply {
    /// One for each board, in order.
    results: Vec<BatchResult>,
}

/// Solve many boards at once
///
/// One bad board spoils no other: its result is `{"error": problem}`. So is that of a board whose
/// path would take the response past 200,000 steps.
///
/// The body may also be raw multi-case text: `T`, then for each case either `n`, n ladders, `m`,
/// m snakes, or `n,m` and then the ladders and the snakes.
#[utoipa::path(post, path = "/solve/batch", tag = "Solve", params(SolveOptions), request_body = BatchRequest,
    responses((status = OK, description = "A result for each board", body = BatchReply)))]
pub async fn solve_batch(upload: Upload) -> Result<Reply, Problem> {
    let options = SolveOptions::read(&upload)?;
    upload
        .answer(move |text, lane| {
            let (mut results, mut steps, mut faults) = (Vec::new(), 0, 0);
            read_batch(text, options.demands(), |board| {
                let board = board.map_err(Problem::from);
                results.push(
                    match board.and_then(|board| {
                        Ok(Solution::within(MAX_PATH_STEPS - steps, &board, options.path)?)
                    }) {
                        Ok(solution) => {
                            steps += solution.step_count();
                            BatchResult::Solved(solution)
                        }
                        Err(mut error) => {
                            if faults >= MAX_LISTED_FAULTS {
                                error.errors.truncate(1);
                                error.errors.shrink_to_fit();
                            }
                            faults += error.errors.len();
                            BatchResult::Refused { error: Box::new(error) }
                        }
                    },
                );
            })?;
            lane.afford(steps + (results.len() + 2 * faults) as u64)?;
            Ok(Reply::json(&BatchReply { results }))
        })
        .await
}
