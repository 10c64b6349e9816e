//! `GET /probes` and `POST /hint`: the diagnosis, and what each level shows.

use serde_json::{Value, json};

use crate::support::http::faults;
use crate::support::learners::{Learner, MISTAKES, hint, probe_inputs};
use crate::support::server::Server;

const HIDDEN: &str = "2 1\n2 50\n41 99\n52 40\n";

fn diagnosis(reply: &Value) -> Value {
    let candidates = reply["staff"]["candidates"].as_array().unwrap();
    json!([
        reply["verdict"],
        candidates.iter().map(|candidate| &candidate["mistakes"]).collect::<Vec<_>>()
    ])
}

#[test]
fn the_probes_are_strict_and_no_id_changes_its_board() {
    let server = Server::start();
    let published: Vec<(&str, &str)> = include_str!("../data/published-probes.txt")
        .lines()
        .filter_map(|line| line.split_once('='))
        .collect();
    for probe in server.get("/probes").ok()["probes"].as_array().unwrap() {
        let (id, input) = (probe["id"].as_str().unwrap(), probe["input"].as_str().unwrap());
        assert_eq!(server.post("/solve?strict=true", input).ok()["min_rolls"], probe["expected"]);
        let boards: Vec<&str> =
            published.iter().filter(|(known, _)| *known == id).map(|(_, board)| *board).collect();
        assert_eq!(
            boards,
            [input.trim_end().replace('\n', ",")],
            "{id} must be in published-probes.txt once"
        );
    }
}

#[test]
fn with_every_probe_run_each_mistake_is_matched() {
    let server = Server::start();
    let singles = MISTAKES.map(|mistake| vec![mistake]);
    let pairs = [
        ["jumps_optional", "jump_end_requeued"],
        ["jumps_optional", "marked_when_dequeued"],
        ["counts_squares", "no_visited_set"],
    ];
    for mistakes in singles.into_iter().chain(pairs.map(Vec::from)) {
        let learner = Learner(&mistakes);
        let mut observations = learner.observe_probes(&server);
        observations.push(learner.observe(HIDDEN));
        let reply = hint(&server, &observations, 2, "en");
        assert_eq!(diagnosis(&reply), json!(["matched", [mistakes]]));
        assert_eq!(reply["next_probes"], json!([]));

        let example = &reply["student"]["example"];
        let input = example["input"].as_str().unwrap();
        assert_eq!(
            (example["expected"].as_i64(), example["actual"].as_i64()),
            (Learner(&[]).answer(input), learner.answer(input))
        );
        assert_ne!(example["expected"], example["actual"]);
        assert!(
            input.lines().count() <= if mistakes == ["marked_when_dequeued"] { 10 } else { 5 },
            "{mistakes:?}: {input}"
        );

        observations.remove(0);
        assert_eq!(
            hint(&server, &observations, 2, "en")["verdict"],
            "ambiguous",
            "sure of {mistakes:?} with a probe to run"
        );
    }
    assert_eq!(server.metric(r#"hint_verdicts_total{verdict="matched"}"#), 16);
}

#[test]
fn a_mistake_is_matched_in_its_other_common_form() {
    let server = Server::start();
    let runs = Learner(&["adds_two_for_a_jump"]).observe_probes(&server);
    assert_ne!(runs, Learner(&["jump_costs_a_roll"]).observe_probes(&server));
    assert_eq!(
        diagnosis(&hint(&server, &runs, 1, "en")),
        json!(["matched", [["jump_costs_a_roll"]]])
    );
}

#[test]
fn one_hidden_failure_is_ambiguous_and_asks_for_the_probes() {
    let server = Server::start();
    let reply = hint(&server, &[json!({"input": HIDDEN, "output": "8"})], 3, "en");
    assert_eq!(reply["verdict"], "ambiguous");
    assert!(
        ["snakes_never_help", "snakes_ignored"]
            .iter()
            .all(|id| reply["staff"].to_string().contains(id))
    );
    assert_eq!(
        (&reply["staff"]["failed"], &reply["student"]["example"]),
        (&json!([0]), &Value::Null)
    );
    assert!(reply["student"]["message"].as_str().unwrap().contains("not enough to say"));
    assert_eq!(reply["next_probes"].as_array().unwrap().len(), probe_inputs(&server).len());

    let slow = hint(&server, &[json!({"input": HIDDEN, "status": "crash"})], 1, "en");
    assert_eq!(
        diagnosis(&slow),
        json!(["ambiguous", [["jump_end_requeued"], ["no_visited_set"], ["marked_when_dequeued"]]])
    );
}

#[test]
fn a_right_program_is_correct_and_a_stranger_gets_its_smallest_failed_probe() {
    let server = Server::start();
    let right = Learner(&[]).observe_probes(&server);
    assert_eq!(diagnosis(&hint(&server, &right, 3, "en")), json!(["correct", []]));

    // This program cannot read more than four jumps.
    let crash_if_long = |run: &Value| match run["input"].as_str().unwrap().lines().count() {
        6.. => json!({"input": run["input"], "status": "crash"}),
        _ => run.clone(),
    };
    let reply = hint(&server, &right.iter().map(crash_if_long).collect::<Vec<_>>(), 2, "en");
    assert_eq!(diagnosis(&reply), json!(["unknown", []]));
    assert_eq!(reply["student"]["example"]["input"].as_str().unwrap().lines().count(), 6);
}

#[test]
fn a_program_that_fails_every_probe_and_fits_no_model_fails_everywhere() {
    let server = Server::start();
    for (output, status) in [("answer: 4", "ok"), ("", "crash"), ("", "timeout"), ("0", "ok")] {
        let runs: Vec<Value> = probe_inputs(&server)
            .iter()
            .map(|input| json!({"input": input, "output": output, "status": status}))
            .collect();
        assert_eq!(
            diagnosis(&hint(&server, &runs, 1, "en")),
            json!(["matched", [["fails_everywhere"]]])
        );
    }
}

#[test]
fn output_is_judged_as_a_judge_would() {
    let server = Server::start();
    let outputs =
        ["4", " \t4\r\n\n", "4 4", "4.0", "+4", "", "4\u{A0}", "4\0", "99999999999999999999"];
    let mut runs = outputs.map(|output| json!({"input": HIDDEN, "output": output})).to_vec();
    runs.push(json!({"input": HIDDEN, "output": "4", "status": "crash"}));
    runs.push(json!({"input": {"die": 1, "snakes": [[5, 2]]}, "output": "-1"}));
    assert_eq!(hint(&server, &runs, 1, "en")["staff"]["failed"], json!([2, 3, 4, 5, 6, 7, 8, 9]));
    let half_a_pair = r#"{"observations": [{"input": "0 0", "output": "\udc80"}]}"#;
    assert_eq!(server.post("/hint", half_a_pair).ok()["staff"]["failed"], json!([0]));
}

#[test]
fn a_board_that_breaks_strict_can_fail_but_refutes_nothing() {
    let server = Server::start();
    let odd_failure = json!({"input": "0 0", "output": "77"});
    for (mistakes, expected) in
        [(&["greedy"][..], json!(["matched", [["greedy"]]])), (&[], json!(["unknown", []]))]
    {
        let mut runs = Learner(mistakes).observe_probes(&server);
        runs.push(odd_failure.clone());
        assert_eq!(diagnosis(&hint(&server, &runs, 1, "en")), expected);
    }
}

#[test]
fn a_probe_is_known_by_its_jumps_in_their_order() {
    let server = Server::start();
    let left = |input: Value| {
        hint(&server, &[json!({"input": input, "output": "4"})], 1, "en")["next_probes"]
            .as_array()
            .unwrap()
            .len()
    };
    let all = probe_inputs(&server).len();
    assert_eq!(left(json!("2 1\r\n4  52\r\n43 97\r\n55 41")), all - 1);
    assert_eq!(left(json!({"ladders": [[4, 52], [43, 97]], "snakes": [[55, 41]]})), all - 1);
    assert_eq!(left(json!("2 1\n43 97\n4 52\n55 41\n")), all);
}

#[test]
fn each_level_shows_more_in_either_language() {
    let server = Server::start();
    let runs = Learner(&["snakes_never_help"]).observe_probes(&server);
    for (lang, result, fix) in [
        ("en", "right answer is 4, but your program printed 8", "breadth-first"),
        ("ko", "정답은 4인데, 프로그램의 출력은 8입니다", "너비 우선"),
    ] {
        let [first, second, third] =
            [1, 2, 3].map(|level| hint(&server, &runs, level, lang)["student"].take());
        let says = |student: &Value, phrase| student["message"].as_str().unwrap().contains(phrase);
        assert!(
            first["example"].is_null() && !first.to_string().contains(char::is_numeric),
            "{first}"
        );
        assert_eq!(
            second["example"],
            json!({"input": "2 1\n4 52\n43 97\n55 41\n", "expected": 4, "actual": 8, "status": "ok"})
        );
        assert!(
            says(&second, result)
                && !says(&second, fix)
                && says(&third, result)
                && says(&third, fix)
        );

        let input = third["example"]["input"].as_str().unwrap();
        assert_eq!(third["example"]["path"], server.post("/solve", input).ok()["path"]);
        assert_eq!(
            third["example"]["svg"],
            server.post(&format!("/render?lang={lang}"), input).text
        );
    }
}

#[test]
fn a_wrong_request_lists_its_faults() {
    let server = Server::start();
    let run = json!({"input": HIDDEN, "output": "4"});
    for (body, expected) in [
        (
            json!({"observations": [], "level": 4, "lang": "fr"}),
            &["invalid_value /observations", "invalid_value /level", "invalid_value /lang"][..],
        ),
        (json!({"observations": vec![&run; 201]}), &["too_many_items /observations"]),
        (
            json!({"observations": [run, {"input": "1 0\n9 3", "output": 4, "status": "tle"}, {"input": HIDDEN}, 7]}),
            &[
                "ladder_not_up /observations/1/input:2",
                "invalid_value /observations/1/status",
                "wrong_type /observations/1/output",
                "missing_key /observations/2",
                "wrong_type /observations/3",
            ],
        ),
    ] {
        assert_eq!(
            faults(&server.post("/hint", body.to_string()).problem(422, "invalid_request")),
            expected
        );
    }
}
