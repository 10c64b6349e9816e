//! What happens around every request: an id, a net under panics, the metrics and the access event.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::http::{HeaderValue, Method, Request, Response};
use axum::response::IntoResponse;
use hyper::body::Incoming;
use tower::{ServiceBuilder, ServiceExt};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::trace::{OnResponse, TraceLayer};
use tracing::Span;

use super::trace_headers;
use crate::api::{Api, App, Problem, REQUEST_ID};

/// The label of every path that is not a route.
const UNMATCHED: &str = "unmatched";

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

    pub async fn answer(&self, request: Request<Incoming>) -> Response<Body> {
        let request_id = trace_headers::request_id(request.headers());
        let access = Access {
            app: self.app.clone(),
            method: request.method().clone(),
            route: self
                .routes
                .iter()
                .find(|route| **route == request.uri().path())
                .unwrap_or(&UNMATCHED),
            request_id: request_id.clone(),
            trace_id: trace_headers::trace_id(request.headers()),
        };
        self.app.metrics.in_flight.inc();
        let _in_flight = InFlight(&self.app);
        let Ok(mut response) = self.route(request, access).await;
        response.headers_mut().insert(REQUEST_ID, request_id);
        response
    }

    /// Apart from `answer`, because the compiler cannot prove these layers `Send` inside an `async fn`.
    fn route(
        &self,
        request: Request<Incoming>,
        access: Access,
    ) -> impl Future<Output = Result<Response<Body>, Infallible>> + Send {
        // One event and no span: a span's fields would be formatted and stored for every request.
        let trace = TraceLayer::new_for_http()
            .make_span_with(Span::none())
            .on_request(())
            .on_response(access)
            .on_body_chunk(())
            .on_eos(())
            .on_failure(());
        ServiceBuilder::new()
            .map_response(IntoResponse::into_response)
            .layer(trace)
            .layer(CatchPanicLayer::custom(|_| Problem::internal().into_response()))
            .service(self.router.clone())
            .oneshot(request)
    }
}

struct InFlight<'a>(&'a App);

impl Drop for InFlight<'_> {
    fn drop(&mut self) {
        self.0.metrics.in_flight.dec();
    }
}

#[derive(Clone)]
struct Access {
    app: Arc<App>,
    method: Method,
    route: &'static str,
    request_id: HeaderValue,
    trace_id: Option<String>,
}

impl<B> OnResponse<B> for Access {
    fn on_response(self, response: &Response<B>, latency: Duration, _: &Span) {
        self.app.metrics.count_request(self.route, response.status(), latency);
        tracing::info!(
            target: "snakeladder::access",
            method = self.method.as_str(),
            route = self.route,
            status = response.status().as_u16(),
            latency_us = latency.as_micros() as u64,
            request_id = self.request_id.to_str().ok(),
            trace_id = self.trace_id.as_deref(),
            "request"
        );
    }
}

#[cfg(test)]
mod tests {
    use axum::routing::{get, post};
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::TcpStream;

    use super::*;
    use crate::api::{HeavyLane, Metrics, Upload};
    use crate::server::listener;
    use crate::server::settings::Limits;

    /// The binary has no route that panics, so this puts two behind its real accept loop.
    #[tokio::test]
    async fn a_panic_costs_one_request() {
        let wait = Duration::from_secs(20);
        let app = Arc::new(App {
            metrics: Metrics::new(|| 0),
            heavy_lane: HeavyLane::new(1),
            body_timeout: wait,
        });
        let panic_in_lane = async |upload: Upload| {
            upload.answer(|_, lane| lane.afford(u64::MAX).map(|()| panic!("a bug"))).await
        };
        let router = Router::new()
            .route("/light", get(async || -> () { panic!("a bug") }))
            .route("/heavy", post(panic_in_lane))
            .route("/sound", get(async || ()))
            .with_state(app.clone());
        let socket = listener::bind(([127, 0, 0, 1], 0).into()).unwrap();
        let mut client = TcpStream::connect(socket.local_addr().unwrap()).await.unwrap();
        let limits = Limits {
            header_timeout: wait,
            body_timeout: wait,
            write_timeout: wait,
            max_connections: 1,
        };
        let front = Front::new(Api { router, paths: Vec::new() }, app);
        tokio::spawn(listener::serve(socket, front, limits, std::future::pending()));

        // The second heavy request would get 503 if the first had kept its ticket.
        let heavy = "POST /heavy HTTP/1.1\r\nContent-Length: 1\r\n\r\n0";
        let requests = format!(
            "GET /light HTTP/1.1\r\n\r\n{heavy}{heavy}GET /sound HTTP/1.1\r\nConnection: close\r\n\r\n"
        );
        client.write_all(requests.as_bytes()).await.unwrap();
        let mut replies = String::new();
        client.read_to_string(&mut replies).await.unwrap();
        let statuses: Vec<&str> =
            replies.split("HTTP/1.1 ").skip(1).map(|reply| &reply[..3]).collect();
        assert_eq!(statuses, ["500", "500", "500", "200"]);
        assert_eq!(replies.matches(r#""code":"internal""#).count(), 3);
    }
}
