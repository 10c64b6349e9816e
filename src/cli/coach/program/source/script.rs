//! Python and JavaScript, which are only checked for syntax before they run.

use std::ffi::OsString;

use tokio::process::Command;

use super::build::{Build, harness_file};
use super::language::finds;

pub fn python(build: &mut Build, bytes: &[u8]) -> anyhow::Result<Vec<OsString>> {
    let source = build.add_source(bytes)?;
    let mut check = Command::new(build.find_tool(&["python3", "python"])?);
    check.arg(build.add_harness(harness_file!("check_syntax.py"))?).arg(&source);
    let interpreter = build.run(check)?;

    let mut words = vec![interpreter.trim_end().into()];
    if build.is_harnessed {
        words.push(build.add_harness(harness_file!("grid.py"))?.into());
    }
    words.push(source.into());
    Ok(words)
}

pub fn javascript(build: &mut Build, bytes: &[u8], code: &str) -> anyhow::Result<Vec<OsString>> {
    let node = build.find_tool(&["node", "nodejs"])?;
    // With a plain `.js`, Node's choice would depend on its version and on any package.json above.
    let is_module = !build.is_harnessed && finds(r"(?m)^\s*(import|export)\s", code);
    build.workspace.copy.set_extension(if is_module { "mjs" } else { "cjs" });
    let source = build.add_source(bytes)?;
    let mut check = Command::new(&node);
    check.arg("--check").arg(&source);
    build.run(check)?;

    // A long trace would push the error itself out of the part of stderr that is shown.
    let mut words = vec![node.into(), "--stack-trace-limit=4".into()];
    if build.is_harnessed {
        words.push(build.add_harness(harness_file!("grid.cjs"))?.into());
    }
    words.push(source.into());
    Ok(words)
}
