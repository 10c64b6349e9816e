//! What a route with a body is given: its query, and a way to run a job on the body's text.

use std::sync::Arc;

use axum::extract::{FromRequest, Request};
use axum::http::Uri;
use axum::response::{IntoResponse, Response};
use tracing::{Instrument, debug_span};

use super::admission::{Budget, OverBudget, Price, Ticket};
use super::body::{self, Received};
use super::query::Query;
use super::reply::Reply;
use super::{App, Problem};
use crate::notation::{Rejection, decode};

pub struct Upload {
    uri: Uri,
    body: Received,
    ticket: Ticket,
}

/// Why a job gave no reply.
pub enum Halt {
    Refused(Problem),
    OverBudget(OverBudget),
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

impl From<OverBudget> for Halt {
    fn from(over_budget: OverBudget) -> Self {
        Self::OverBudget(over_budget)
    }
}

impl FromRequest<Arc<App>> for Upload {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Problem> {
        let (head, body) = request.into_parts();
        body::refuse_compression(&head.headers)?;
        let (mut ticket, claim) = app.admission.enter();
        let body = body::receive(body, app.body_timeout, &mut ticket, claim)
            .instrument(debug_span!("receive"))
            .await?;
        Ok(Self { uri: head.uri, body, ticket })
    }
}

impl Upload {
    pub fn query(&self, known: &'static [&'static str]) -> Result<Query<'_>, Problem> {
        Query::read(self.uri.query().unwrap_or_default(), known)
    }

    pub fn body_bytes(&self) -> usize {
        self.body.bytes().len()
    }

    /// Runs a job on the body's text. `opening_price` covers it until it calls [`Budget::afford`].
    pub async fn answer(
        self,
        opening_price: Price,
        job: impl Fn(&str, &mut Budget) -> Result<Reply, Halt> + Send + 'static,
    ) -> Result<Response, Problem> {
        let Self { body, ticket, .. } = self;
        let on_text = move |budget: &mut Budget| job(&decode(body.bytes())?, budget);
        let (outcome, claim) = ticket
            .run(opening_price, move |budget| match on_text(budget) {
                Ok(reply) => Ok(Ok(reply)),
                Err(Halt::Refused(problem)) => Ok(Err(problem)),
                Err(Halt::OverBudget(over_budget)) => Err(over_budget),
            })
            .await?;
        Ok(match outcome {
            Ok(reply) => reply.counted_in(claim).into_response(),
            Err(problem) => problem.response_with(problem.reply().counted_in(claim)),
        })
    }
}
