//! Exports spans over OTLP/HTTP, as the standard `OTEL_*` variables say.
//!
//! Finished spans go into a bounded queue that one thread sends from, so a collector that is slow
//! or down loses spans and delays no request.

use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, ensure};
use async_trait::async_trait;
use opentelemetry::KeyValue;
use opentelemetry::trace::TracerProvider;
use opentelemetry_http::{Bytes, HttpClient, HttpError, Request, Response};
use opentelemetry_otlp::{OTEL_EXPORTER_OTLP_TIMEOUT_DEFAULT, SpanExporter, WithHttpConfig};
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::resource::{EnvResourceDetector, TelemetryResourceDetector};
use opentelemetry_sdk::trace::{SdkTracer, SdkTracerProvider};
use ureq::Agent;
use ureq::tls::{PemItem, RootCerts, TlsConfig, parse_pem};

const NAME: &str = env!("CARGO_PKG_NAME");
const FLUSH_DEADLINE: Duration = Duration::from_secs(2);

pub struct Export(SdkTracerProvider);

impl Export {
    /// `None` if no collector is named, or export is switched off.
    pub fn start() -> anyhow::Result<Option<Self>> {
        let is = |name, value| variable(name).is_some_and(|set| set.eq_ignore_ascii_case(value));
        if is("OTEL_SDK_DISABLED", "true") || is("OTEL_TRACES_EXPORTER", "none") {
            return Ok(None);
        }
        let Some(endpoint) = exporter_variable("ENDPOINT") else { return Ok(None) };
        ensure!(
            endpoint.starts_with("http://") || endpoint.starts_with("https://"),
            "the OTLP endpoint must start with http:// or https://"
        );
        ensure!(
            exporter_variable("PROTOCOL").is_none_or(|protocol| protocol != "grpc"),
            "the OTLP protocol is grpc, but this server sends http/protobuf, usually to port 4318"
        );
        let exporter =
            SpanExporter::builder().with_http().with_http_client(Collector::new()?).build()?;
        let provider =
            SdkTracerProvider::builder().with_batch_exporter(exporter).with_resource(resource());
        Ok(Some(Self(provider.build())))
    }

    pub fn tracer(&self) -> SdkTracer {
        self.0.tracer(NAME)
    }

    pub fn finish(self) {
        if let Err(error) = self.0.shutdown_with_timeout(FLUSH_DEADLINE) {
            tracing::warn!(%error, "the last spans were not exported");
        }
    }
}

/// Each source overrides those before it.
fn resource() -> Resource {
    Resource::builder_empty()
        .with_service_name(NAME)
        .with_attribute(KeyValue::new("service.version", env!("CARGO_PKG_VERSION")))
        .with_detector(Box::new(TelemetryResourceDetector))
        .with_detector(Box::new(EnvResourceDetector::new()))
        .with_attributes(
            variable("OTEL_SERVICE_NAME").map(|name| KeyValue::new("service.name", name)),
        )
        .build()
}

/// OpenTelemetry takes an empty variable for an unset one.
fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// A setting of the exporter, in its variable for traces or else in the general one.
fn exporter_variable(setting: &str) -> Option<String> {
    variable(&format!("OTEL_EXPORTER_OTLP_TRACES_{setting}"))
        .or_else(|| variable(&format!("OTEL_EXPORTER_OTLP_{setting}")))
}

/// A blocking client, since the exporter's thread has no runtime. It calls the collector and nobody
/// else: it follows no redirect and uses no proxy.
#[derive(Debug)]
struct Collector(Agent);

impl Collector {
    fn new() -> anyhow::Result<Self> {
        let millis = exporter_variable("TIMEOUT").and_then(|millis| millis.parse().ok());
        let timeout = millis.map_or(OTEL_EXPORTER_OTLP_TIMEOUT_DEFAULT, Duration::from_millis);
        let roots = match exporter_variable("CERTIFICATE") {
            Some(path) => certificates_in(&path).with_context(|| format!("cannot read {path}"))?,
            None => RootCerts::WebPki,
        };
        #[expect(deprecated, reason = "the post-quantum provider, aws-lc, is a far larger C build")]
        let cryptography = rustls::crypto::ring::default_provider();
        // This fails only if a provider is installed already.
        let _ = cryptography.install_default();
        let config = Agent::config_builder()
            .timeout_global(Some(timeout))
            .tls_config(TlsConfig::builder().root_certs(roots).build())
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None);
        Ok(Self(config.build().new_agent()))
    }
}

fn certificates_in(path: &str) -> anyhow::Result<RootCerts> {
    let mut certificates = Vec::new();
    for item in parse_pem(&fs::read(path)?) {
        if let PemItem::Certificate(certificate) = item? {
            certificates.push(certificate);
        }
    }
    ensure!(!certificates.is_empty(), "it holds no PEM certificate");
    Ok(RootCerts::new_with_certs(&certificates))
}

#[async_trait]
impl HttpClient for Collector {
    async fn send_bytes(&self, request: Request<Bytes>) -> Result<Response<Bytes>, HttpError> {
        let (head, body) = request.into_parts();
        // The exporter would say only "network error".
        let response = self.0.run(Request::from_parts(head, &body[..])).inspect_err(|error| {
            tracing::warn!(%error, "cannot reach the trace collector");
        })?;
        let (head, mut body) = response.into_parts();
        Ok(Response::from_parts(head, body.read_to_vec()?.into()))
    }
}
