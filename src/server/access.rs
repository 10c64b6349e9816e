//! What happens around every request: an id, a span, a net under panics, the metrics and the access
//! event.

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Bytes, HttpBody};
use axum::http::{Request, Response, StatusCode};
use axum::response::IntoResponse;
use axum::{BoxError, Router};
use hyper::body::Incoming;
use tower::{ServiceBuilder, ServiceExt};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::trace::{OnResponse, TraceLayer};
use tracing::Span;

use super::{request_span, trace_headers};
use crate::api::{Api, App, Metrics, Problem, ProblemCode, REQUEST_ID};
use crate::notation::Choice;

/// The label of every path that is not a route.
const UNMATCHED: &str = "unmatched";
/// nginx's status for a request whose connection closed before it was answered. It is never sent.
const CLIENT_GONE: u16 = 499;

#[derive(Clone)]
pub struct Front {
    router: Router,
    routes: Vec<&'static str>,
    app: Arc<App>,
}

impl Front {
    pub fn new(api: Api, app: Arc<App>) -> Self {
        // Leaked once at start, so that a label costs a request nothing.
        let routes = api.paths.into_iter().map(|path| &*path.leak()).collect();
        Self { router: api.router, routes, app }
    }

    pub async fn answer(
        &self,
        request: Request<Incoming>,
    ) -> Response<impl HttpBody<Data = Bytes, Error = BoxError> + use<>> {
        let request_id = trace_headers::request_id(request.headers());
        let route = self.routes.iter().copied().find(|route| *route == request.uri().path());
        let access = Access::begin(
            &request,
            route,
            request_id.to_str().unwrap_or_default(),
            &self.app.metrics,
        );
        let trace = TraceLayer::new_for_http()
            .make_span_with(access.span.clone())
            .on_request(())
            .on_response(&access)
            .on_body_chunk(())
            .on_eos(())
            .on_failure(());
        let Ok(mut response) = ServiceBuilder::new()
            .layer(trace)
            .layer(CatchPanicLayer::custom(|_| Problem::internal().into_response()))
            .service(self.router.clone())
            .oneshot(request)
            .await;
        drop(access);
        response.headers_mut().insert(REQUEST_ID, request_id);
        response
    }
}

/// One request's record. It is written when the request is answered, or else when it is dropped.
struct Access<'a> {
    metrics: &'a Metrics,
    method: &'static str,
    route: &'static str,
    request_id: &'a str,
    callers_trace_id: Option<String>,
    span: Span,
    began: Instant,
    answered: Cell<bool>,
}

impl<'a> Access<'a> {
    fn begin(
        request: &Request<Incoming>,
        route: Option<&'static str>,
        request_id: &'a str,
        metrics: &'a Metrics,
    ) -> Self {
        metrics.in_flight.inc();
        Self {
            metrics,
            method: request_span::method_of(request),
            route: route.unwrap_or(UNMATCHED),
            request_id,
            callers_trace_id: trace_headers::trace_id(request.headers()),
            span: request_span::open(request, route, request_id),
            began: Instant::now(),
            answered: Cell::new(false),
        }
    }

    fn record(&self, status: StatusCode, code: Option<&str>, latency: Duration) {
        self.metrics.count_request(self.route, status.as_u16(), latency);
        request_span::record_outcome(&self.span, status, code);
        let exported_trace_id = request_span::trace_id(&self.span);
        tracing::info!(
            target: "snakeladder::access",
            method = self.method,
            route = self.route,
            status = status.as_u16(),
            code,
            latency_us = latency.as_micros() as u64,
            request_id = self.request_id,
            trace_id = exported_trace_id.as_deref().or(self.callers_trace_id.as_deref()),
            "request"
        );
    }
}

impl<B> OnResponse<B> for &Access<'_> {
    fn on_response(self, response: &Response<B>, latency: Duration, _: &Span) {
        let code = response.extensions().get::<ProblemCode>().copied();
        if code == Some(ProblemCode::Overloaded) {
            self.metrics.shed.inc();
        }
        self.answered.set(true);
        self.record(response.status(), code.map(ProblemCode::name), latency);
    }
}

impl Drop for Access<'_> {
    fn drop(&mut self) {
        if !self.answered.get() {
            let status = StatusCode::from_u16(CLIENT_GONE).expect("a status has three digits");
            self.record(status, Some("client_gone"), self.began.elapsed());
        }
        self.metrics.in_flight.dec();
    }
}

#[cfg(test)]
mod tests {
    use axum::routing::{get, post};
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::TcpStream;
    use tokio::runtime::Handle;

    use super::*;
    use crate::api::{Admission, Price, Upload};
    use crate::server::seats::Seats;
    use crate::server::settings::Timeouts;
    use crate::server::{connection, listener};

    /// The binary has no route that panics, so this puts two behind a real connection.
    #[tokio::test]
    async fn a_panic_costs_one_request() {
        let wait = Duration::from_secs(20);
        let admission = Admission::new(1 << 20, 1, Handle::current());
        let app = Arc::new(App { metrics: Metrics::new(), admission, body_timeout: wait });
        let panic_in_lane = async |upload: Upload| {
            upload.answer(Price::of_body(1 << 20), |_, _| panic!("a bug")).await
        };
        let router = Router::new()
            .route("/inline", get(async || -> () { panic!("a bug") }))
            .route("/queued", post(panic_in_lane))
            .route("/sound", get(async || ()))
            .with_state(app.clone());
        let listener = listener::bind(([127, 0, 0, 1], 0).into()).unwrap();
        let mut client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();

        // The second queued request would get 503 if the first had kept its core or its memory.
        let queued = "POST /queued HTTP/1.1\r\nContent-Length: 1\r\n\r\n0";
        let requests = format!(
            "GET /inline HTTP/1.1\r\n\r\n{queued}{queued}GET /sound HTTP/1.1\r\nConnection: close\r\n\r\n"
        );
        client.write_all(requests.as_bytes()).await.unwrap();
        let seat = Seats::new(1, &app.metrics).take();
        let front = Front::new(Api { router, paths: Vec::new() }, app);
        let timeouts = Timeouts { header: wait, body: wait, write: wait };
        connection::serve(listener.accept().await.unwrap().0, &seat, &front, timeouts).await;

        let mut replies = String::new();
        client.read_to_string(&mut replies).await.unwrap();
        let statuses: Vec<&str> =
            replies.split("HTTP/1.1 ").skip(1).map(|reply| &reply[..3]).collect();
        assert_eq!(statuses, ["500", "500", "500", "200"]);
        assert_eq!(replies.matches(r#""code":"internal""#).count(), 3);
    }
}
