pub mod http;
pub mod learners;
pub mod naive;
pub mod server;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Three rolls: up both ladders, then a 3.
pub const BOARD: &str = r#"{"ladders": [[4, 56], [60, 97]], "snakes": [[58, 20]]}"#;

/// The binary, with none of the developer's own settings.
pub fn snakeladder(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snakeladder"));
    for (name, _) in std::env::vars_os() {
        if ["SNAKELADDER_", "OTEL_"].iter().any(|ours| name.to_string_lossy().starts_with(ours)) {
            command.env_remove(name);
        }
    }
    command.env_remove("RUST_LOG").env_remove("PORT").args(args);
    command
}

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(args: &[&str], stdin: impl AsRef<[u8]>) -> Ran {
    let mut child = snakeladder(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that refuses its arguments exits without reading.
    let _ = child.stdin.take().unwrap().write_all(stdin.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// Holds a generated file in the repository to what the code makes today.
pub fn assert_current(path: &str, generated: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(&path, generated).unwrap();
    }
    let saved = std::fs::read_to_string(&path).unwrap();
    assert!(
        saved == generated,
        "{} is out of date: run `UPDATE_GENERATED=1 cargo test`",
        path.display()
    );
}

pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(20);
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}
