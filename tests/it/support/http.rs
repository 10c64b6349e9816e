//! A client over a bare socket, so that tests can misbehave.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::Value;

pub struct Connection(pub BufReader<TcpStream>);

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub headers: HashMap<String, String>,
    pub text: String,
}

pub fn head(method_and_path: &str, headers: &[&str], length: usize) -> String {
    let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
    format!("{method_and_path} HTTP/1.1\r\nHost: test\r\n{headers}Content-Length: {length}\r\n\r\n")
}

impl Connection {
    pub fn open(address: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
        stream.set_write_timeout(Some(Duration::from_secs(20))).unwrap();
        stream.set_nodelay(true).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.0.get_mut().write_all(bytes.as_ref()).unwrap();
        self
    }

    pub fn request(
        &mut self,
        method_and_path: &str,
        headers: &[&str],
        body: impl AsRef<[u8]>,
    ) -> Response {
        self.send(head(method_and_path, headers, body.as_ref().len())).send(body).response()
    }

    pub fn response_head(&mut self) -> Response {
        let mut lines =
            self.0.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let status = lines.next().expect("a response");
        let status = status.strip_prefix("HTTP/1.1 ").expect("a status line")[..3].parse().unwrap();
        let header = |line: String| {
            line.split_once(": ").map(|(name, value)| (name.to_owned(), value.to_owned()))
        };
        Response { status, headers: lines.filter_map(header).collect(), text: String::new() }
    }

    pub fn response(&mut self) -> Response {
        let response = self.response_head();
        let mut body =
            vec![
                0;
                response.headers.get("content-length").map_or(0, |length| length.parse().unwrap())
            ];
        self.0.read_exact(&mut body).unwrap();
        Response { text: String::from_utf8(body).unwrap(), ..response }
    }

    /// Waits for the server to close the connection, and counts the bytes that came first.
    pub fn bytes_until_closed(&mut self) -> usize {
        let mut bytes = Vec::new();
        if let Err(error) = self.0.read_to_end(&mut bytes) {
            assert_eq!(error.kind(), ErrorKind::ConnectionReset, "the connection stayed open");
        }
        bytes.len()
    }
}

impl Response {
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(
            (self.status, &*self.headers["content-type"]),
            (200, "application/json"),
            "{}",
            self.text
        );
        serde_json::from_str(&self.text).unwrap()
    }

    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> Value {
        assert_eq!(
            (self.status, &*self.headers["content-type"]),
            (status, "application/problem+json"),
            "{}",
            self.text
        );
        let problem: Value = serde_json::from_str(&self.text).unwrap();
        assert_eq!(
            (&problem["status"], &problem["code"]),
            (&status.into(), &code.into()),
            "{problem}"
        );
        assert_eq!(problem["type"], "about:blank");
        assert!(problem["title"] != "" && problem["detail"] != "", "{problem}");
        problem
    }
}

/// A problem's faults as `code pointer:line`.
pub fn faults(problem: &Value) -> Vec<String> {
    let describe = |fault: &Value| {
        let line = fault.get("line").map(|line| format!(":{line}")).unwrap_or_default();
        format!(
            "{} {}{line}",
            fault["code"].as_str().unwrap(),
            fault["pointer"].as_str().unwrap_or_default()
        )
    };
    problem["errors"].as_array().unwrap().iter().map(describe).collect()
}
