//! Nothing of a hidden test reaches `student`.

use std::cell::Cell;

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::learners::{Learner, MISTAKES, hint, probe_inputs};
use crate::support::naive::seeded;
use crate::support::server::Server;

fn hidden_boards() -> impl Strategy<Value = Vec<String>> {
    let squares = Just((2..100).collect::<Vec<u8>>()).prop_shuffle();
    let board = (1..=15_usize, 1..=15_usize, squares).prop_map(|(ladders, snakes, squares)| {
        let jump = |(index, ends): (usize, &[u8])| {
            let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
            if index < ladders { format!("{low} {high}\n") } else { format!("{high} {low}\n") }
        };
        format!(
            "{ladders} {snakes}\n{}",
            squares.chunks(2).take(ladders + snakes).enumerate().map(jump).collect::<String>()
        )
    });
    prop::collection::vec(board, 1..4)
}

#[test]
fn with_the_same_diagnosis_other_hidden_boards_leave_student_the_same() {
    let server = Server::start();
    let on_probes = MISTAKES.map(|mistake| Learner(&[mistake]).observe_probes(&server));
    let compared = Cell::new(0);
    let probes_run = prop_oneof![Just(20), 0..20_usize];
    proptest!(seeded(300), |(
        mistake in 0..MISTAKES.len(), probes_run in probes_run, level in 1..=3_u8, lang in prop::sample::select(vec!["en", "ko"]),
        tests in [hidden_boards(), hidden_boards()],
    )| {
        let [a, b] = tests.map(|hidden| {
            let mut runs: Vec<Value> = hidden.iter().map(|input| Learner(&MISTAKES[mistake..=mistake]).observe(input)).collect();
            runs.extend(on_probes[mistake].iter().take(probes_run).cloned());
            hint(&server, &runs, level, lang)
        });
        if (&a["verdict"], &a["staff"]["candidates"]) == (&b["verdict"], &b["staff"]["candidates"]) {
            prop_assert_eq!(a["student"].to_string(), b["student"].to_string());
            compared.set(compared.get() + 1);
        }
    });
    assert!(compared.get() > 200, "only {} cases had the same diagnosis", compared.get());
}

#[test]
fn what_a_program_prints_is_never_repeated() {
    let server = Server::start();
    let hidden = "1 1\n17 83\n91 37\n";
    let mut runs = vec![json!({"input": hidden, "output": "17839137"})];
    runs.extend(
        probe_inputs(&server)
            .iter()
            .map(|input| json!({"input": input, "output": format!("SECRET {hidden}")})),
    );
    let student = hint(&server, &runs, 3, "en")["student"].take();
    assert!(student["example"]["input"].is_string() && student["example"]["actual"].is_null());
    for leak in ["SECRET", "17839137", "17 83"] {
        assert!(!student.to_string().contains(leak), "{leak}");
    }
}
