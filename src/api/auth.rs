//! The optional bearer token.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::AUTHORIZATION;
use axum::middleware::Next;
use axum::response::Response;
use subtle::ConstantTimeEq;

use super::{Problem, ProblemCode};

pub async fn require_token(
    State(token): State<Arc<str>>,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let credentials =
        request.headers().get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    let offered = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    if offered
        .is_some_and(|(_, offered)| offered.trim_start().as_bytes().ct_eq(token.as_bytes()).into())
    {
        Ok(next.run(request).await)
    } else {
        Err(Problem::new(
            ProblemCode::Unauthorized,
            "send this server's token as `Authorization: Bearer TOKEN`",
        ))
    }
}
