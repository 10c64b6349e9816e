//! The optional bearer token, as RFC 6750 has it.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::HeaderMap;
use axum::http::header::{AUTHORIZATION, WWW_AUTHENTICATE};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use subtle::ConstantTimeEq;

use super::{Problem, ProblemCode};

pub async fn require_token(
    State(token): State<Arc<str>>,
    request: Request,
    next: Next,
) -> Response {
    let (challenge, detail) = match offered_token(request.headers()) {
        Some(offered) if offered.ct_eq(token.as_bytes()).into() => return next.run(request).await,
        Some(_) => (
            r#"Bearer realm="snakeladder", error="invalid_token""#,
            "the token in the Authorization header is not this server's",
        ),
        None => (
            r#"Bearer realm="snakeladder""#,
            "send this server's token as `Authorization: Bearer TOKEN`",
        ),
    };
    ([(WWW_AUTHENTICATE, challenge)], Problem::new(ProblemCode::Unauthorized, detail))
        .into_response()
}

fn offered_token(headers: &HeaderMap) -> Option<&[u8]> {
    const SCHEME: &[u8] = b"bearer ";
    let (scheme, token) = headers.get(AUTHORIZATION)?.as_bytes().split_at_checked(SCHEME.len())?;
    scheme.eq_ignore_ascii_case(SCHEME).then(|| token.trim_ascii_start())
}
