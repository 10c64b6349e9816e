//! Java, whose file must be named after its public class, and whose `main` may be in any class.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::Context;
use tokio::process::Command;

use super::build::{Build, harness_file};
use super::language::pattern;

/// For a quick start, and no files outside our folder.
const QUICK_JVM: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
/// The heap stays under our memory limit, so garbage is collected before it counts as a crash. A
/// long trace would push the exception itself out of the part of stderr that is shown.
const RUN_LIMITS: [&str; 3] = ["-Xmx384m", "-Xss16m", "-XX:MaxJavaStackTraceDepth=8"];
const PACKAGE: &str = r"(?m)^\s*package\s+([\w.]+)\s*;";
const PUBLIC_CLASS: &str =
    r"\bpublic\s+(?:(?:final|abstract)\s+)?(?:class|interface|enum|record)\s+([^\s{<(]+)";
/// How the name `main` is stored in a class file: a tag, a length and the letters.
const MAIN_IN_A_CLASS_FILE: &[u8] = b"\x01\x00\x04main";

pub fn java(build: &mut Build, bytes: &[u8], code: &str) -> anyhow::Result<Vec<OsString>> {
    let (javac, java) = (build.find_tool(&["javac"])?, build.find_tool(&["java"])?);
    let package = pattern(PACKAGE).captures(code);
    let package = package.map_or_else(String::new, |found| format!("{}.", &found[1]));
    let public_class = public_class(code);
    if let Some(class) = &public_class {
        build.workspace.copy.set_file_name(format!("{class}.java"));
    }

    // javac refuses a byte order mark, and a comment in another encoding.
    let mut text = String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').to_owned();
    let classes = build.path("classes");
    let mut compiler = Command::new(javac);
    compiler.args(QUICK_JVM.map(|flag| format!("-J{flag}")));
    compiler.args(["-encoding", "UTF-8", "-proc:none", "-d"]).arg(&classes);
    if build.is_harnessed {
        insert_implicit_imports(&mut text);
        compiler.arg(build.add_harness(harness_file!("GridHarness.java"))?);
        compiler.arg(build.add_harness(harness_file!("Pair.java"))?);
    }
    compiler.arg(build.add_source(text.as_bytes())?);
    fs::create_dir(&classes)?;
    build.run(compiler)?;

    let mut words = vec![java.into(), "-cp".into(), classes.clone().into()];
    words.extend(QUICK_JVM.into_iter().chain(RUN_LIMITS).map(OsString::from));
    if build.is_harnessed {
        words.extend(["snakeladder.GridHarness".into(), format!("{package}Solution").into()]);
    } else {
        let class = class_with_main(&classes.join(package.replace('.', "/")), public_class)
            .with_context(|| {
                format!("{} has no main method", build.workspace.original.display())
            })?;
        words.push(format!("{package}{class}").into());
    }
    Ok(words)
}

fn public_class(code: &str) -> Option<String> {
    let is_top_level = |start: usize| {
        let before = &code[..start];
        before.matches('{').count() == before.matches('}').count()
    };
    let declaration = pattern(PUBLIC_CLASS);
    let mut names = declaration.captures_iter(code).filter_map(|found| found.get(1));
    names.find(|name| is_top_level(name.start())).map(|name| name.as_str().to_owned())
}

/// They join a line that is already there, so that errors keep the learner's line numbers.
fn insert_implicit_imports(text: &mut String) {
    let imports = include_str!("../../harness/Imports.java").lines();
    let imports: String = imports.filter(|line| line.starts_with("import ")).collect();
    let after_package = pattern(PACKAGE).find(text).map_or(0, |package| package.end());
    text.insert_str(after_package, &imports);
}

/// Of several, the public class is taken, or else the first by name.
fn class_with_main(folder: &Path, public_class: Option<String>) -> Option<String> {
    let has_main = |file: &Path| {
        let bytes = fs::read(file).unwrap_or_default();
        bytes.windows(MAIN_IN_A_CLASS_FILE.len()).any(|window| window == MAIN_IN_A_CLASS_FILE)
    };
    let files = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    let classes: Vec<String> = files
        .filter(|file| has_main(file))
        .filter_map(|file| Some(file.file_stem()?.to_str()?.to_owned()))
        .collect();
    public_class.filter(|class| classes.contains(class)).or_else(|| classes.into_iter().min())
}
