//! The examples and tables in the README and the docs.

use serde_json::Value;

use crate::support::learners::{Learner, MISTAKES, hint};
use crate::support::run;
use crate::support::server::Server;

/// Runs a shell line of the two kinds that the docs use, with no need for a shell or curl.
fn output_of(line: &str, server: &Server) -> String {
    let words = shlex::split(line).unwrap();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["curl", url, "-d", body] => {
            server.post(url.strip_prefix("localhost:8080").unwrap(), body).text
        }
        ["echo", input, "|", "snakeladder", ref args @ ..] => run(args, input).stdout,
        _ => panic!("cannot run {line}"),
    }
}

#[test]
fn every_console_example_prints_what_it_shows() {
    let server = Server::start();
    for page in [include_str!("../../README.md"), include_str!("../../docs/reference.md")] {
        let examples: Vec<&str> = page.split("```console\n$ ").skip(1).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let (line, shown) = example.split_once("```").unwrap().0.split_once('\n').unwrap();
            assert_eq!(
                output_of(line, &server).parse::<Value>().unwrap(),
                shown.parse::<Value>().unwrap(),
                "{line}"
            );
        }
    }
}

#[test]
fn the_catalogue_names_the_probe_that_each_mistake_is_shown() {
    let server = Server::start();
    let probes = server.get("/probes").ok()["probes"].take();
    for mistake in MISTAKES {
        let reply = hint(&server, &Learner(&[mistake]).observe_probes(&server), 2, "en");
        let shown = probes
            .as_array()
            .unwrap()
            .iter()
            .find(|probe| probe["input"] == reply["student"]["example"]["input"]);
        let row = include_str!("../../docs/hints.md")
            .lines()
            .find(|line| line.starts_with(&format!("| `{mistake}` |")));
        let id = shown.unwrap()["id"].as_str().unwrap();
        assert!(row.unwrap().ends_with(&format!("| `{id}` |")), "{mistake} is shown {id}");
    }
}
