//! The real binary, serving on a free loopback port.

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

use super::http::{Connection, Response};
use super::{snakeladder, wait_until};

/// Nobody reads its stdout unless a test does, which the server has to survive anyway.
pub struct Server {
    pub address: String,
    process: Child,
    log: BufReader<ChildStdout>,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::from_command(snakeladder(flags).args(["--listen", "127.0.0.1:0"]))
    }

    pub fn from_command(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let log = BufReader::new(process.stdout.take().unwrap());
        let mut server = Self { address: String::new(), process, log };
        server.address = server.next_log_line()["url"].as_str().unwrap().replace("http://", "");
        server
    }

    pub fn next_log_line(&mut self) -> Value {
        let mut line = String::new();
        self.log.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap_or_else(|_| panic!("not a JSON line: {line:?}"))
    }

    pub fn connect(&self) -> Connection {
        Connection::open(&self.address)
    }

    pub fn get(&self, path: &str) -> Response {
        self.connect().request(&format!("GET {path}"), &[], "")
    }

    pub fn post(&self, path: &str, body: impl AsRef<[u8]>) -> Response {
        self.connect().request(&format!("POST {path}"), &[], body)
    }

    pub fn metric(&self, series: &str) -> u64 {
        let metrics = self.get("/metrics").text;
        let value =
            metrics.lines().find_map(|line| line.strip_prefix(&format!("snakeladder_{series} ")));
        value.unwrap_or_else(|| panic!("no {series} in {metrics}")).parse().unwrap()
    }

    /// Waits until this many requests have begun, besides the one that asks.
    pub fn wait_for_requests(&self, count: u64) {
        wait_until("the requests have begun", || self.metric("requests_in_flight") == count + 1);
    }

    pub fn process(&self) -> &Child {
        &self.process
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        wait_until("the server exits", || self.process.try_wait().unwrap().is_some());
        self.process.wait().unwrap().code()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
