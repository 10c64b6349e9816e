//! `POST /explain` against the naive search and `/solve`.

use std::collections::HashMap;

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::naive::{Game, games, seeded};
use crate::support::server::Server;

/// Counts the sequences of exactly this many rolls that finish, knowing nothing of distances.
fn sequences(game: &Game, rolls: u64) -> Option<u128> {
    let mut ways = HashMap::from([(game.start, 1_u128)]);
    for _ in 0..rolls {
        let mut next: HashMap<i64, u128> = HashMap::new();
        for (square, count) in ways {
            for landed in square + 1..=game.size.min(square + game.die) {
                let total = next.entry(game.rest(landed)).or_default();
                *total = total.checked_add(count)?;
            }
        }
        ways = next;
    }
    ways.get(&game.size).copied()
}

#[test]
fn the_search_and_the_counts_are_those_of_the_naive_game() {
    let server = Server::start();
    proptest!(seeded(200), |(game in games(), pick in any::<prop::sample::Index>())| {
        let explained = server.post("/explain", game.json().to_string()).ok();
        prop_assert_eq!(&explained["board"], &game.json());
        prop_assert_eq!(&explained["min_rolls"], &server.post("/solve", game.json().to_string()).ok()["min_rolls"]);

        let reached = game.rolls_to_each_square();
        let mut layers = vec![vec![]; game.minimum().unwrap_or(*reached.values().max().unwrap()) as usize + 1];
        for square in 0..=game.size {
            if let Some(layer) = reached.get(&square).and_then(|&rolls| layers.get_mut(rolls as usize)) {
                layer.push(square);
            }
        }
        prop_assert_eq!(&explained["layers"], &json!(layers));

        let to_goal = explained["rolls_to_goal"].as_array().unwrap();
        prop_assert_eq!(to_goal.len() as i64, game.size + 1);
        for start in [0, pick.index(to_goal.len()) as i64, game.size] {
            prop_assert_eq!(to_goal[start as usize].as_u64(), Game { start, ..game.clone() }.minimum());
        }
        if let Some(count) = game.minimum().map_or(Some(0), |rolls| sequences(&game, rolls)) {
            prop_assert_eq!(&explained["optimal_routes"], &count.to_string());
        }
    });
}

#[test]
fn following_the_best_move_finishes_in_the_minimum() {
    let server = Server::start();
    proptest!(seeded(60), |(game in games().prop_filter("short", |game| game.minimum().is_some_and(|rolls| rolls < 40)))| {
        let (mut now, mut played) = (game.clone(), Vec::new());
        while now.start != game.size {
            let best = server.post("/explain", now.json().to_string()).ok()["moves"][0].take();
            prop_assert_eq!(&best["optimal"], true);
            played.push(["from", "roll", "landed", "to"].map(|field| best[field].as_i64().unwrap()));
            prop_assert!(played.len() < 40);
            now.start = best["to"].as_i64().unwrap();
        }
        prop_assert_eq!(Some(game.replay(played)), game.minimum());
    });
}

#[test]
fn moves_are_ranked_with_the_hopeless_last() {
    // Square 1 is behind a wall of snakes.
    let board = json!({"size": 20, "die": 4, "start": 6, "ladders": [[7, 17], [8, 16]], "snakes": [[2, 1], [3, 1], [4, 1], [5, 1], [10, 1]]});
    let moves = Server::start().post("/explain", board.to_string()).ok()["moves"].take();
    let summary =
        |rated: &Value| json!([rated["roll"], rated["rolls_left"], rated["optimal"], rated["via"]]);
    let expected = json!([
        [2, 1, true, "ladder"],
        [1, 1, true, "ladder"],
        [3, 3, false, null],
        [4, null, false, "snake"]
    ]);
    assert_eq!(moves.as_array().unwrap().iter().map(summary).collect::<Value>(), expected);
}

#[test]
fn the_count_of_routes_is_exact_past_every_machine_integer() {
    // Each stretch of two squares is left by either of two ladders.
    let ladders: Vec<_> =
        (0..200).flat_map(|n| [[3 * n + 1, 3 * n + 3], [3 * n + 2, 3 * n + 3]]).collect();
    let board = json!({"size": 600, "die": 2, "start": 0, "ladders": ladders});
    let two_to_the_200 = "1606938044258990275541962092341162602522202993782792835301376";
    assert_eq!(
        Server::start().post("/explain", board.to_string()).ok()["optimal_routes"],
        two_to_the_200
    );
}
