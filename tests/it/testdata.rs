//! `snakeladder testdata`

use std::fs;
use std::path::Path;

use crate::support::learners::{Learner, MISTAKES, probe_inputs};
use crate::support::server::Server;
use crate::support::{Ran, run};

fn write(folder: &Path, flags: &[&str]) -> Ran {
    run(&[&["testdata", folder.to_str().unwrap()], flags].concat(), "")
}

#[test]
fn the_tests_are_strict_fresh_and_catch_what_the_table_says() {
    let (folder, server) = (tempfile::tempdir().unwrap(), Server::start());
    let table = write(&folder.path().join("new"), &["--seed", "5", "--count", "8"]).stdout;
    let read = |name: &str, ending| {
        fs::read_to_string(folder.path().join(format!("new/{name}.{ending}"))).unwrap()
    };
    assert_eq!(fs::read_dir(folder.path().join("new")).unwrap().count(), 16);

    let mut seen = probe_inputs(&server);
    for name in (1..=8).map(|number| format!("{number:02}")) {
        let input = read(&name, "in");
        assert_eq!(
            format!("{}\n", server.post("/solve?strict=true", &input).ok()["min_rolls"]),
            read(&name, "ans")
        );
        assert!(!seen.contains(&input));
        seen.push(input);
    }
    for mistake in MISTAKES {
        let row = table.lines().find_map(|line| line.strip_prefix(mistake)).unwrap();
        assert!(!row.trim().is_empty(), "nothing catches {mistake}");
        for name in row.split_whitespace() {
            assert_ne!(
                Learner(&[mistake]).answer(&read(name, "in")),
                read(name, "ans").trim().parse().ok(),
                "{mistake} on {name}"
            );
        }
    }
}

#[test]
fn the_seed_decides_the_tests() {
    let first_test = |seed| {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), &["--seed", seed, "--count", "6"]);
        fs::read_to_string(folder.path().join("01.in")).unwrap()
    };
    let [a, again, b] = ["7", "7", "8"].map(first_test);
    assert!(a == again && a != b);
}

#[test]
fn it_writes_nothing_if_a_name_is_taken_or_the_count_is_too_few() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("06.ans"), "mine").unwrap();
    for (count, phrase) in [("6", "06.ans exists already"), ("1", "too few")] {
        let ran = write(folder.path(), &["--count", count]);
        assert!(ran.code == 2 && ran.stderr.contains(phrase), "{ran:?}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("06.ans")).unwrap(), "mine");
}
