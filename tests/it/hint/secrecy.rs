//! Nothing of a hidden test reaches `student`.

use std::cell::Cell;

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::learners::{Learner, STATEMENTS, diagnosis, hint, mistakes, probe_inputs};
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

/// The same jumps, as the statement writes them.
fn written_for(statement: &str, classic: &str) -> String {
    let numbers: Vec<usize> =
        classic.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let lines: Vec<&str> = classic.split_inclusive('\n').skip(1).collect();
    let (ladders, snakes) = lines.split_at(numbers[0]);
    let mut grid = [[-1; 10]; 10];
    for jump in numbers[2..].chunks(2) {
        let (row, along) = ((jump[0] - 1) / 10, (jump[0] - 1) % 10);
        grid[9 - row][if row % 2 == 0 { along } else { 9 - along }] = jump[1] as i64;
    }
    match statement {
        "classic" => classic.into(),
        "multi_case" => {
            format!("1\n{}\n{}{}\n{}", numbers[0], ladders.concat(), numbers[1], snakes.concat())
        }
        _ => json!(grid).to_string(),
    }
}

/// A program that has a stray fault on top of its mistake fits no model, and so gets symptoms. Its
/// hidden runs then go wrong in any way at all, and must still leave no trace.
#[test]
fn with_the_same_diagnosis_other_hidden_runs_leave_student_the_same() {
    let server = Server::start();
    let (compared, with_symptoms) = (Cell::new(0), Cell::new(0));
    for statement in STATEMENTS {
        let mistakes = mistakes(statement);
        let on_probes: Vec<Vec<Value>> = mistakes
            .iter()
            .map(|mistake| Learner::new(statement, &[mistake]).observe_probes(&server))
            .collect();
        let stray = || {
            prop::sample::select(vec![
                ("ok", "0"),
                ("ok", "1"),
                ("ok", "99"),
                ("ok", "x"),
                ("crash", ""),
                ("timeout", ""),
            ])
        };
        proptest!(seeded(120), |(
            mistake in 0..mistakes.len(), probes_run in prop_oneof![Just(20), 0..20_usize], level in 1..=3_u8,
            lang in prop::sample::select(vec!["en", "ko"]), is_stray: bool,
            tests in [(hidden_boards(), stray()), (hidden_boards(), stray())],
        )| {
            let learner = Learner::new(statement, &mistakes[mistake..=mistake]);
            let [a, b] = tests.map(|(hidden, (status, output))| {
                let inputs = hidden.iter().map(|board| written_for(statement, board));
                let mut runs: Vec<Value> = inputs.map(|input| match is_stray {
                    true => json!({"input": input, "status": status, "output": output}),
                    false => learner.observe(&input),
                }).collect();
                runs.extend(on_probes[mistake].iter().take(probes_run).cloned());
                hint(&server, statement, &runs, level, lang)
            });
            if (diagnosis(&a), &a["staff"]["warnings"]) == (diagnosis(&b), &b["staff"]["warnings"]) {
                prop_assert_eq!(a["student"].to_string(), b["student"].to_string());
                prop_assert_eq!(&a["staff"]["symptoms"], &b["staff"]["symptoms"]);
                compared.set(compared.get() + 1);
                with_symptoms.set(with_symptoms.get() + usize::from(a["staff"]["symptoms"] != json!([])));
            }
        });
    }
    assert!(compared.get() > 200 && with_symptoms.get() > 50, "{compared:?} {with_symptoms:?}");
}

#[test]
fn what_a_program_prints_is_never_repeated() {
    let server = Server::start();
    let hidden = "1 1\n17 83\n91 37\n";
    let mut runs = vec![json!({"input": hidden, "output": "17839137"})];
    runs.extend(
        probe_inputs(&server, "classic")
            .iter()
            .map(|input| json!({"input": input, "output": format!("SECRET {hidden}")})),
    );
    let student = hint(&server, "classic", &runs, 3, "en")["student"].take();
    assert!(student["example"]["input"].is_string() && student["example"]["actual"].is_null());
    for leak in ["SECRET", "17839137", "17 83"] {
        assert!(!student.to_string().contains(leak), "{leak}");
    }
}
