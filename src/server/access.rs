//! What happens around every request: an id, a span, a net under panics, the metrics and the access
//! event.

use std::cell::RefCell;
use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::body::Body;
use axum::http::{Request, StatusCode};
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use hyper::body::Incoming;
use tower::{Layer, Service, ServiceExt, service_fn};
use tower_http::trace::TraceLayer;
use tracing::Span;

use super::{request_span, trace_headers};
use crate::api::{Api, App, Problem, ProblemCode, REQUEST_ID, RequestSeries};
use crate::notation::Choice;

/// The label of every path that is not a route.
const UNMATCHED: &str = "unmatched";
/// nginx's status for a request whose connection closed before it was answered. It is never sent.
const CLIENT_GONE: u16 = 499;

/// Each worker has a clone of its own.
#[derive(Clone)]
pub struct Front {
    router: RefCell<Router>,
    routes: Vec<&'static str>,
    /// Those that this worker has counted in, which it finds without the registry's hash and lock.
    series: RefCell<Vec<RequestSeries>>,
    app: Arc<App>,
}

impl Front {
    pub fn new(api: Api, app: Arc<App>) -> Self {
        // Leaked once at start, so that a label costs a request nothing.
        let routes = api.paths.into_iter().map(|path| &*path.leak()).collect();
        Self { router: RefCell::new(api.router), routes, series: RefCell::default(), app }
    }

    pub async fn answer(&self, request: Request<Incoming>) -> Response {
        let request_id = trace_headers::request_id(request.headers());
        let mut access = Access::begin(self, &request, request_id.to_str().unwrap_or_default());
        // With no span to fill in, the layer would only read the clock six times.
        let mut response = if access.span.is_disabled() {
            self.route(request).await
        } else {
            Box::pin(self.route_in_span(request, access.span.clone())).await
        };
        access.outcome = Some((response.status(), response.extensions().get().copied()));
        drop(access);
        response.headers_mut().insert(REQUEST_ID, request_id);
        response
    }

    async fn route_in_span(&self, request: Request<Incoming>, span: Span) -> Response {
        // `Access` records the outcome, because it also sees a request that is dropped.
        let trace = TraceLayer::new_for_http()
            .make_span_with(span)
            .on_request(())
            .on_response(())
            .on_eos(())
            .on_failure(());
        let route = service_fn(|request| self.route(request).map(Ok::<_, Infallible>));
        let Ok(response) = trace.layer(route).oneshot(request).await;
        response.map(Body::new)
    }

    fn route(&self, request: Request<Incoming>) -> impl Future<Output = Response> {
        // A router is always ready, and runs no handler until its future is polled.
        let routed = self.router.borrow_mut().call(request);
        AssertUnwindSafe(routed).catch_unwind().map(|outcome| match outcome {
            Ok(Ok(response)) => response,
            Err(_panic) => Problem::internal().into_response(),
        })
    }

    fn count(&self, route: &'static str, status: u16, seconds: f64) {
        let mut known = self.series.borrow_mut();
        let index = known.iter().position(|series| series.is(route, status)).unwrap_or_else(|| {
            known.push(self.app.metrics.request_series(route, status));
            known.len() - 1
        });
        known[index].count(seconds);
    }
}

/// One request's record, which is written when it is dropped, answered or not.
struct Access<'a> {
    front: &'a Front,
    method: &'static str,
    route: &'static str,
    request_id: &'a str,
    callers_trace_id: Option<String>,
    span: Span,
    began: Instant,
    outcome: Option<(StatusCode, Option<ProblemCode>)>,
}

impl<'a> Access<'a> {
    fn begin(front: &'a Front, request: &Request<Incoming>, request_id: &'a str) -> Self {
        let route = front.routes.iter().copied().find(|route| *route == request.uri().path());
        front.app.metrics.in_flight.inc();
        Self {
            front,
            method: request_span::method_of(request),
            route: route.unwrap_or(UNMATCHED),
            request_id,
            callers_trace_id: trace_headers::trace_id(request.headers()),
            span: request_span::open(request, route, request_id),
            began: Instant::now(),
            outcome: None,
        }
    }
}

impl Drop for Access<'_> {
    fn drop(&mut self) {
        let (metrics, latency) = (&self.front.app.metrics, self.began.elapsed());
        let (status, code) = match self.outcome {
            Some((status, code)) => (status.as_u16(), code.map(ProblemCode::name)),
            None => (CLIENT_GONE, Some("client_gone")),
        };
        metrics.in_flight.dec();
        if status == StatusCode::SERVICE_UNAVAILABLE {
            metrics.shed.inc();
        }
        self.front.count(self.route, status, latency.as_secs_f64());
        request_span::record_outcome(&self.span, status, code);
        let exported_trace_id = request_span::trace_id(&self.span);
        tracing::info!(
            target: "snakeladder::access",
            method = self.method,
            route = self.route,
            status,
            code,
            latency_us = latency.as_micros() as u64,
            request_id = self.request_id,
            trace_id = exported_trace_id.as_deref().or(self.callers_trace_id.as_deref()),
            "request"
        );
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use axum::routing::{get, post};
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::TcpStream;
    use tokio::runtime::Handle;

    use super::*;
    use crate::api::{Admission, Metrics, Price, Upload};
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
