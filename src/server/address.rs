//! Where the server listens, and where `snakeladder health` looks for it.

use std::env;
use std::ffi::OsString;
use std::net::{IpAddr, SocketAddr};

use clap::Args;

const DEFAULT_PORT: u16 = 8_080;

#[derive(Args)]
pub struct Address {
    /// The server's numeric address and port [default: --host, on port $PORT or 8080]
    #[arg(long, env = "SNAKELADDER_LISTEN", value_name = "IP:PORT")]
    listen: Option<String>,

    /// The server's numeric address when there is no --listen
    #[arg(long, env = "SNAKELADDER_HOST", value_name = "IP", default_value = "127.0.0.1")]
    host: IpAddr,
}

#[derive(Debug, thiserror::Error)]
pub enum AddressError {
    #[error(
        "--listen (or SNAKELADDER_LISTEN) is {0:?}, but it must be a numeric address and port, \
         such as 127.0.0.1:8080 or [::]:8080"
    )]
    Listen(String),
    #[error("PORT is {0:?}, but it must be a number from 0 to 65535")]
    Port(OsString),
}

impl Address {
    /// An empty variable counts as unset, because Compose passes an unset one on as empty.
    pub fn resolve(&self) -> Result<SocketAddr, AddressError> {
        match self.listen.as_deref() {
            None | Some("") => Ok(SocketAddr::new(self.host, port()?)),
            Some(listen) => listen.parse().map_err(|_| AddressError::Listen(listen.to_owned())),
        }
    }
}

/// Hosting platforms say in `PORT` where they will send requests.
fn port() -> Result<u16, AddressError> {
    let Some(text) = env::var_os("PORT").filter(|text| !text.is_empty()) else {
        return Ok(DEFAULT_PORT);
    };
    text.to_str().and_then(|text| text.parse().ok()).ok_or(AddressError::Port(text))
}
