//! Writes each event as one line of JSON. The stock JSON formatter sends every fragment through
//! `fmt::Write` and a UTF-8 check, which cost more than solving the board.

use std::fmt::Debug;
use std::io::Write;
use std::time::SystemTime;

use serde::Serialize;
use tracing::field::{Field, Visit};
use tracing::{Event, Subscriber};
use tracing_appender::non_blocking::NonBlocking;
use tracing_subscriber::Layer;
use tracing_subscriber::layer::Context;

pub struct JsonLines(pub NonBlocking);

impl<S: Subscriber> Layer<S> for JsonLines {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let mut line = Line(Vec::with_capacity(320));
        // Writes to a `Vec` cannot fail, and the queue counts what it drops.
        let _ = write!(
            line.0,
            r#"{{"timestamp":"{}""#,
            humantime::format_rfc3339_micros(SystemTime::now())
        );
        line.add("level", event.metadata().level().as_str());
        event.record(&mut line);
        line.add("target", event.metadata().target());
        line.0.extend_from_slice(b"}\n");
        let _ = self.0.clone().write_all(&line.0);
    }
}

struct Line(Vec<u8>);

impl Line {
    /// Names are identifiers from the source, so only values need escaping.
    fn add(&mut self, name: &str, value: impl Serialize) {
        self.0.extend_from_slice(b",\"");
        self.0.extend_from_slice(name.as_bytes());
        self.0.extend_from_slice(b"\":");
        let _ = serde_json::to_writer(&mut self.0, &value);
    }
}

impl Visit for Line {
    fn record_str(&mut self, field: &Field, value: &str) {
        self.add(field.name(), value);
    }

    fn record_u64(&mut self, field: &Field, value: u64) {
        self.add(field.name(), value);
    }

    fn record_debug(&mut self, field: &Field, value: &dyn Debug) {
        self.add(field.name(), format_args!("{value:?}"));
    }
}
