//! C, C++ and Rust, which compile to an executable.

use std::ffi::OsString;

use tokio::process::Command;

use super::build::{Build, HarnessFile, harness_file};

pub fn c(build: &mut Build, bytes: &[u8]) -> anyhow::Result<Vec<OsString>> {
    let mut compiler = Command::new(build.find_tool(&["gcc", "clang", "cc"])?);
    compiler.arg("-std=gnu17");
    c_family(build, bytes, compiler, [harness_file!("prelude.h"), harness_file!("grid.c")])
}

pub fn cpp(build: &mut Build, bytes: &[u8]) -> anyhow::Result<Vec<OsString>> {
    let mut compiler = Command::new(build.find_tool(&["g++", "clang++", "c++"])?);
    compiler.arg("-std=gnu++20");
    c_family(build, bytes, compiler, [harness_file!("prelude.hpp"), harness_file!("grid.cpp")])
}

fn c_family(
    build: &mut Build,
    bytes: &[u8],
    mut compiler: Command,
    [prelude, caller]: [&HarnessFile; 2],
) -> anyhow::Result<Vec<OsString>> {
    let source = build.add_source(bytes)?;
    if build.is_harnessed {
        compiler.arg("-include").arg(build.add_harness(prelude)?);
        compiler.arg("-include").arg(source).arg(build.add_harness(caller)?);
    } else {
        compiler.arg(source);
    }
    // Judges define this, and contest programs test it before they read a local file instead.
    compiler.args(["-DONLINE_JUDGE", "-O2", "-lm"]);
    compile(build, compiler)
}

pub fn rust(build: &mut Build, bytes: &[u8]) -> anyhow::Result<Vec<OsString>> {
    let mut compiler = Command::new(build.find_tool(&["rustc"])?);
    compiler.args(["--edition=2021", "--crate-name=solution", "-O"]);
    if build.is_harnessed {
        compiler.arg(build.add_harness(harness_file!("grid.rs"))?);
        build.workspace.copy =
            build.add_harness(harness_file!("call.rs"))?.with_file_name("learner.rs");
        build.add_source(&[bytes, b"\ninclude!(\"call.rs\");\n"].concat())?;
    } else {
        compiler.arg(build.add_source(bytes)?);
    }
    compile(build, compiler)
}

fn compile(build: &mut Build, mut compiler: Command) -> anyhow::Result<Vec<OsString>> {
    let executable = build.path("solution");
    compiler.arg("-o").arg(&executable);
    build.run(compiler)?;
    Ok(vec![executable.into()])
}
