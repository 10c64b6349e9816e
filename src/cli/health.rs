//! `snakeladder health`: a client for an image that has no curl.

use std::io::{self, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;

use crate::server::Address;

const DEADLINE: Duration = Duration::from_secs(2);

pub fn run(address: &Address) -> ExitCode {
    match check(address) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("snakeladder: {error:#}");
            // Docker reads 1 as unhealthy, and reserves 2.
            ExitCode::FAILURE
        }
    }
}

fn check(address: &Address) -> anyhow::Result<()> {
    let mut address = address.resolve()?;
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    ask(address).with_context(|| format!("no healthy server at {address}"))
}

fn ask(address: SocketAddr) -> io::Result<()> {
    let mut stream = TcpStream::connect_timeout(&address, DEADLINE)?;
    stream.set_read_timeout(Some(DEADLINE))?;
    stream.write_all(
        format!("GET /health HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").as_bytes(),
    )?;
    let mut reply = String::new();
    stream.take(4_096).read_to_string(&mut reply)?;
    if reply.starts_with("HTTP/1.1 200 ") {
        Ok(())
    } else {
        Err(io::Error::other("the reply was not 200"))
    }
}
