//! `POST /check`

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::http::faults;
use crate::support::naive::{games, seeded};
use crate::support::server::Server;

#[test]
fn every_solved_path_checks_as_optimal() {
    let server = Server::start();
    proptest!(seeded(200), |(game in games())| {
        let solved = server.post("/solve", game.json().to_string()).ok();
        let rolls: Value = solved["path"].as_array().unwrap().iter().map(|step| step["roll"].clone()).collect();
        let verdict = if solved["solvable"] == true { "optimal" } else { "unfinished" };
        prop_assert_eq!(
            server.post("/check", json!({"board": game.json(), "rolls": rolls}).to_string()).ok(),
            json!({"verdict": verdict, "min_rolls": solved["min_rolls"], "path": solved["path"], "first_mistake": null})
        );
    });
}

#[test]
fn the_first_wrong_roll_is_named_with_the_rolls_that_were_right() {
    let server = Server::start();
    let mistake = |index: u64, reason: &str, best: &[u64]| json!({"index": index, "reason": reason, "best_rolls": best});
    let (open, walled) = (json!({"size": 11}), json!({"die": 2, "snakes": [[4, 1], [5, 1]]}));
    for (board, rolls, verdict, played, first_mistake) in [
        (&open, json!([4, 6]), "optimal", 2, Value::Null),
        (&open, json!([5, 5]), "optimal", 2, Value::Null),
        (&open, json!([6]), "unfinished", 1, Value::Null),
        (&open, json!([6, 1, 1, 2]), "suboptimal", 4, mistake(1, "wastes_a_roll", &[4])),
        (&open, json!([3]), "unfinished", 1, mistake(0, "wastes_a_roll", &[4, 5, 6])),
        (&open, json!([3, 7, 1]), "illegal", 1, mistake(0, "wastes_a_roll", &[4, 5, 6])),
        (&open, json!([-1]), "illegal", 0, mistake(0, "not_on_die", &[4, 5, 6])),
        (&open, json!([6, 5]), "illegal", 1, mistake(1, "overshoots", &[4])),
        (&open, json!([6, 4, 1]), "illegal", 2, mistake(2, "after_finish", &[])),
        (&walled, json!([1, 2, 2]), "unfinished", 3, Value::Null),
    ] {
        let checked =
            server.post("/check", json!({"board": board, "rolls": rolls}).to_string()).ok();
        assert_eq!(
            (&checked["verdict"], &checked["first_mistake"]),
            (&json!(verdict), &first_mistake),
            "{rolls}"
        );
        assert_eq!(checked["path"].as_array().unwrap().len(), played, "{rolls}");
    }
}

#[test]
fn faults_of_the_board_and_the_rolls_are_listed_together() {
    let server = Server::start();
    for (body, code, expected) in [
        (
            json!({"board": "1 0\n9 3", "rolls": [1, "2", 2.5]}),
            "invalid_request",
            &["ladder_not_up /board:2", "wrong_type /rolls/1", "wrong_type /rolls/2"][..],
        ),
        (
            json!({"board": {"size": 10_001}, "rolls": []}),
            "invalid_board",
            &["board_too_large /board/size"],
        ),
        (
            json!({"board": {}, "rolls": vec![1; 10_001]}),
            "invalid_request",
            &["too_many_items /rolls"],
        ),
        (json!({"roll": []}), "invalid_request", &["unknown_key /roll", "missing_key "]),
    ] {
        assert_eq!(faults(&server.post("/check", body.to_string()).problem(422, code)), expected);
    }
}
