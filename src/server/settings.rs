//! The server's flags, each also a variable.

use std::net::SocketAddr;
use std::time::Duration;

use axum::http::{HeaderValue, Uri};
use clap::{Args, value_parser};

#[derive(Args)]
pub struct Address {
    /// The server's numeric address and port
    #[arg(long, env = "SNAKELADDER_LISTEN", value_name = "IP:PORT", default_value = "127.0.0.1:8080", value_parser = address)]
    pub listen: SocketAddr,
}

/// Not `Debug`, so that the token cannot reach a log by accident.
#[derive(Args)]
pub struct Settings {
    #[command(flatten)]
    pub address: Address,

    /// Require this bearer token for everything but /health and the static pages
    #[arg(long, env = "SNAKELADDER_TOKEN", hide_env_values = true, value_parser = Token)]
    pub token: Option<String>,

    /// Origins whose pages may call the API, separated by commas [default: none]
    #[arg(long, env = "SNAKELADDER_CORS_ORIGINS", value_name = "ORIGINS", value_delimiter = ',', value_parser = origin)]
    pub cors_origins: Vec<HeaderValue>,

    /// How long a connection may take to send a request's head, or stay idle
    #[arg(long, env = "SNAKELADDER_HEADER_TIMEOUT", value_name = "SECONDS", default_value = "75", value_parser = seconds)]
    pub header_timeout: Duration,

    /// How long a request's whole body may take to arrive
    #[arg(long, env = "SNAKELADDER_BODY_TIMEOUT", value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    pub body_timeout: Duration,

    /// How long a client may take to read a whole reply
    #[arg(long, env = "SNAKELADDER_WRITE_TIMEOUT", value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    pub write_timeout: Duration,

    /// How many connections are served at once; more wait to be accepted
    #[arg(long, env = "SNAKELADDER_MAX_CONNECTIONS", value_name = "COUNT", default_value_t = 2_048, value_parser = value_parser!(u32).range(1..=1 << 20))]
    pub max_connections: u32,

    /// The memory that heavy requests may reserve between them; past it they get 503
    #[arg(long, env = "SNAKELADDER_HEAVY_MEMORY", value_name = "MIB", default_value_t = 256, value_parser = value_parser!(u32).range(1..=1 << 20))]
    pub heavy_memory: u32,
}

/// The settings that connections need.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub header_timeout: Duration,
    pub body_timeout: Duration,
    pub write_timeout: Duration,
    pub max_connections: u32,
}

impl Settings {
    pub(super) fn limits(&self) -> Limits {
        let Self { header_timeout, body_timeout, write_timeout, max_connections, .. } = *self;
        Limits { header_timeout, body_timeout, write_timeout, max_connections }
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.001 to 86400")
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    text.parse()
        .map_err(|_| "expected a numeric address and port, such as 127.0.0.1:8080 or [::]:8080")
}

fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let text = text.trim();
    let uri: Option<Uri> = text.parse().ok();
    let bare = uri.and_then(|uri| Some(format!("{}://{}", uri.scheme()?, uri.authority()?)));
    let exact = bare.filter(|bare| bare == text.trim_end_matches('/') && !bare.contains('*'));
    exact
        .and_then(|bare| bare.to_lowercase().parse().ok())
        .ok_or("expected an origin such as https://judge.example")
}

/// A parser of its own, because clap's error for a plain function repeats the value.
#[derive(Clone)]
struct Token;

impl clap::builder::TypedValueParser for Token {
    type Value = String;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<String, clap::Error> {
        // A token read from a file usually ends in a newline.
        let token = value
            .to_str()
            .map(str::trim)
            .filter(|token| !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic()));
        token.map(str::to_owned).ok_or_else(|| {
            clap::Error::raw(
                clap::error::ErrorKind::InvalidValue,
                "the token must be printable ASCII with no spaces, and not empty\n",
            )
        })
    }
}
