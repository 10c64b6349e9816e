//! Sends events to stdout, as JSON lines when piped and readable on a terminal, and spans to the
//! collector if there is one.

use std::io::{self, IsTerminal};
use std::sync::Arc;

use opentelemetry_sdk::trace::SdkTracer;
use tracing::Metadata;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::fmt::format::FmtSpan;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{EnvFilter, Layer, fmt, registry};

use super::json_lines::JsonLines;
use super::log_queue::LogQueue;

/// Spans are at the debug level, so unless they are exported or asked for they cost nothing.
pub fn install(queue: Arc<LogQueue>, tracer: Option<SdkTracer>) {
    let rust_log =
        EnvFilter::builder().with_default_directive(LevelFilter::INFO.into()).from_env_lossy();
    let lines = if io::stdout().is_terminal() {
        fmt::layer().with_target(false).with_span_events(FmtSpan::CLOSE).with_writer(queue).boxed()
    } else {
        JsonLines(queue).boxed()
    };
    match tracer {
        None => registry().with(lines).with(rust_log).init(),
        Some(tracer) => {
            let spans = tracing_opentelemetry::layer()
                .with_tracer(tracer)
                .with_location(false)
                .with_threads(false)
                .with_target(false)
                .with_tracked_inactivity(false)
                .with_context_activation(false)
                .with_filter(filter_fn(is_our_span));
            registry().with(lines.with_filter(rust_log)).with(spans).init();
        }
    }
    // The place and not the message, which could quote a body.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(location = panic.location().map(tracing::field::display), "panic");
    }));
}

fn is_our_span(metadata: &Metadata<'_>) -> bool {
    metadata.is_span() && metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
}
