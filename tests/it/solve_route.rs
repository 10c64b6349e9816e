//! `POST /solve`: the answer and its three forms of path.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::BOARD;
use crate::support::naive::{games, seeded};
use crate::support::server::Server;

#[test]
fn answers_with_the_minimum_and_a_path() {
    let expected = json!({"solvable": true, "min_rolls": 3, "path": [
        {"from": 1, "roll": 3, "landed": 4, "to": 56, "via": "ladder"},
        {"from": 56, "roll": 4, "landed": 60, "to": 97, "via": "ladder"},
        {"from": 97, "roll": 3, "landed": 100, "to": 100, "via": null}]});
    let server = Server::start();
    assert_eq!(server.post("/solve", BOARD).ok(), expected);
    assert_eq!(
        server.post("/solve?path=none", BOARD).ok(),
        json!({"solvable": true, "min_rolls": 3})
    );
}

#[test]
fn an_unreachable_goal_and_a_finished_game_are_answers() {
    let server = Server::start();
    let walled = r#"{"size": 9, "die": 2, "snakes": [[4, 1], [5, 1]]}"#;
    assert_eq!(
        server.post("/solve", walled).ok(),
        json!({"solvable": false, "min_rolls": null, "path": []})
    );
    assert_eq!(
        server.post("/solve", r#"{"start": 100}"#).ok(),
        json!({"solvable": true, "min_rolls": 0, "path": []})
    );
}

#[test]
fn a_path_past_the_limit_names_the_shorter_forms() {
    let server = Server::start();
    let with_rolls = |rolls: u64| json!({"size": rolls, "start": 0, "die": 1}).to_string();
    assert_eq!(server.post("/solve", with_rolls(200_000)).status, 200);
    let problem = server.post("/solve", with_rolls(200_001)).problem(422, "path_too_long");
    assert!(problem["detail"].as_str().unwrap().contains("path=compact or path=none"));

    let size = 1_000_000_000_000_000_u64;
    let run =
        json!([{"from": 0, "roll": 1, "times": size, "landed": size, "to": size, "via": null}]);
    assert_eq!(server.post("/solve?path=compact", with_rolls(size)).ok()["path"], run);
}

#[test]
fn a_compact_path_is_the_full_one_with_every_plain_run_merged() {
    let server = Server::start();
    proptest!(seeded(200), |(game in games())| {
        let path = |form| server.post(&format!("/solve?path={form}"), game.json().to_string()).ok()["path"].take();
        let full = path("full");
        let merge = |run: &[Value]| {
            let mut merged = run[run.len() - 1].clone();
            (merged["from"], merged["times"]) = (run[0]["from"].clone(), run.len().into());
            merged
        };
        let runs = full.as_array().unwrap().chunk_by(|a, b| a["roll"] == b["roll"] && a["via"].is_null() && b["via"].is_null());
        prop_assert_eq!(path("compact"), runs.map(merge).collect::<Value>());
    });
}
