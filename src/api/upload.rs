//! Reads a request's body within its limits, and runs its job on the right kind of thread.

use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::Uri;
use http_body_util::BodyExt;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::heavy::Ticket;
use super::query::Query;
use super::reply::Reply;
use super::{App, Problem, ProblemCode};
use crate::notation::{MAX_INPUT_BYTES, Rejection, decode};

/// A larger body is heavy.
const LIGHT_BODY_BYTES: usize = 16 << 10;
/// More work is heavy. A unit is about the time and memory of one path step.
const LIGHT_WORK: u64 = 1_000;

pub struct Upload {
    app: Arc<App>,
    uri: Uri,
    bytes: Vec<u8>,
    ticket: Option<Ticket>,
}

/// Where a job is running.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    /// On an async thread, where it holds up other requests.
    Light,
    Heavy,
}

/// Why a job gave no reply.
pub enum Halt {
    Refused(Problem),
    TooHeavy,
}

impl Lane {
    /// A job calls this before work that a small body can ask for. If the work is too much for the
    /// light lane, the job is started again in the heavy one.
    pub fn afford(self, work: u64) -> Result<(), Halt> {
        if self == Self::Light && work > LIGHT_WORK { Err(Halt::TooHeavy) } else { Ok(()) }
    }
}

impl From<Problem> for Halt {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

impl From<Rejection> for Halt {
    fn from(rejection: Rejection) -> Self {
        Self::Refused(rejection.into())
    }
}

impl FromRequest<Arc<App>> for Upload {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Problem> {
        let (head, body) = request.into_parts();
        let mut upload = Self { app: app.clone(), uri: head.uri, bytes: Vec::new(), ticket: None };
        let declared = usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX);
        upload.make_room(declared, declared).await?;
        timeout(app.body_timeout, upload.receive(body)).await.map_err(|_| {
            let detail = format!("the body did not arrive within {:?}", app.body_timeout);
            Problem::new(ProblemCode::BodyTimeout, detail)
        })??;
        Ok(upload)
    }
}

impl Upload {
    async fn receive(&mut self, mut body: Body) -> Result<(), Problem> {
        while !body.is_end_stream()
            && let Some(frame) = body.frame().await
        {
            let frame = frame.map_err(|_| {
                Problem::new(
                    ProblemCode::BodyInterrupted,
                    "the body ended early, or its chunks were malformed",
                )
            })?;
            if let Some(chunk) = frame.data_ref() {
                // A body that declared no length may yet run to the limit.
                self.make_room(self.bytes.len() + chunk.len(), MAX_INPUT_BYTES).await?;
                self.bytes.extend_from_slice(chunk);
            }
        }
        Ok(())
    }

    async fn make_room(&mut self, at_least: usize, at_most: usize) -> Result<(), Problem> {
        if at_least > MAX_INPUT_BYTES {
            let detail = format!("the body is over the limit of {} MiB", MAX_INPUT_BYTES >> 20);
            return Err(Problem::new(ProblemCode::BodyTooLarge, detail));
        }
        if at_least > LIGHT_BODY_BYTES && self.ticket.is_none() {
            self.ticket = Some(self.app.admit(at_most).await?);
        }
        Ok(())
    }

    pub fn query(&self, known: &'static [&'static str]) -> Result<Query<'_>, Problem> {
        Query::read(self.uri.query().unwrap_or_default(), known)
    }

    /// Runs a job on the body's text.
    pub async fn answer(
        self,
        job: impl Fn(&str, Lane) -> Result<Reply, Halt> + Send + 'static,
    ) -> Result<Reply, Problem> {
        let Self { app, bytes, ticket, .. } = self;
        let body_bytes = bytes.len();
        let run = move |lane| job(&decode(&bytes)?, lane);
        let mut ticket = match ticket {
            Some(ticket) => ticket,
            None => match run(Lane::Light) {
                Ok(reply) => return Ok(reply),
                Err(Halt::Refused(problem)) => return Err(problem),
                Err(Halt::TooHeavy) => app.admit(body_bytes).await?,
            },
        };
        // The closure owns the ticket, because it runs on even if the request is dropped.
        let heavy_job = spawn_blocking(move || match run(Lane::Heavy) {
            Ok(reply) => {
                ticket.shrink_to(reply.bytes.len());
                Ok(Reply { ticket: Some(ticket), ..reply })
            }
            Err(Halt::Refused(problem)) => Err(problem),
            Err(Halt::TooHeavy) => unreachable!("the heavy lane affords any work"),
        });
        heavy_job.await.unwrap_or_else(|_panic| Err(Problem::internal()))
    }
}

impl App {
    /// Boxed, so that its timer does not swell the future of every light request.
    fn admit(&self, body_bytes: usize) -> impl Future<Output = Result<Ticket, Problem>> {
        Box::pin(async move {
            self.heavy_lane.admit(body_bytes).await.inspect_err(|_| self.metrics.count_shed())
        })
    }
}
