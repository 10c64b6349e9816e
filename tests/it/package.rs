//! `snakeladder package`. The real judges load what it writes in `.ci/judges`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::support::learners::{Learner, STATEMENTS, mistakes, probes};
use crate::support::server::Server;
use crate::support::{Ran, run};

fn package(folder: &Path, flags: &[&str]) -> Ran {
    run(&[&["package", folder.to_str().unwrap()], flags].concat(), "")
}

/// The text of each file in a folder that has this ending, by name.
fn texts(folder: &Path, ending: &str) -> BTreeMap<String, String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let wanted = paths.filter(|path| path.extension().is_some_and(|found| found == ending));
    let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    wanted.map(|path| (name(&path), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn icpc_tests_are_exact_and_fail_every_mistake_and_their_hints_show_only_probes() {
    let server = Server::start();
    for statement in STATEMENTS {
        let folder = tempfile::tempdir().unwrap();
        let flags = ["--format", "icpc", "--statement", statement, "--seed", "5"];
        assert_eq!(package(folder.path(), &flags).code, 0);
        let secret = folder.path().join("data/secret");
        let [inputs, answers, hints] = ["in", "ans", "hint"].map(|ending| texts(&secret, ending));
        let probes = probes(&server, statement);

        for (name, input) in &inputs {
            assert_eq!(run(&["validate", "--statement", statement], input).code, 0, "{input}");
            assert_eq!(Learner::new(statement, &[]).output(input).as_ref(), Some(&answers[name]));
            assert!(!hints.values().any(|hint| hint.contains(&format!(":\n{input}"))), "{name}");
            let is_shown = |probe: &serde_json::Value| {
                let [input, output] = ["input", "output"].map(|key| probe[key].as_str().unwrap());
                hints[name].ends_with(&format!(":\n{input}\nThe right answer to it:\n{output}"))
            };
            assert!(probes.iter().any(is_shown), "{}", hints[name]);
        }
        for mistake in mistakes(statement) {
            let fails = |(name, input): (&String, &String)| {
                Learner::new(statement, &[mistake]).output(input).as_ref() != Some(&answers[name])
            };
            assert!(inputs.iter().any(fails), "{statement} {mistake}");
        }
    }
}

#[test]
fn the_seed_decides_the_tests_and_the_language_the_words() {
    let written = |seed, lang| {
        let folder = tempfile::tempdir().unwrap();
        package(folder.path(), &["--format", "dmoj", "--seed", seed, "--lang", lang]);
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(read("init.yml").contains(&format!("\n  lang: {lang}\n")));
        (texts(&folder.path().join("tests"), "in"), read("statement.md"))
    };
    let [english, korean, other] = [written("7", "en"), written("7", "ko"), written("8", "en")];
    assert!(english.0 == korean.0 && english.0 != other.0);
    assert!(english.1.contains("## Input") && korean.1.contains("## 입력"));
    assert!(english.1.contains(&format!("```\n{}```", english.0["sample"])));
}

#[test]
fn it_writes_nothing_if_a_file_or_a_folder_cannot_have_its_name() {
    for taken in ["problem.yaml", "data"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(taken), "mine").unwrap();
        let ran = package(folder.path(), &["--format", "icpc"]);
        assert!(ran.code == 2 && ran.stderr.contains(&format!("{taken} exists")), "{ran:?}");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(folder.path().join(taken)).unwrap(), "mine");
    }
}
