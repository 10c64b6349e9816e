//! Learners' programs, written out as learners write them and apart from the models in `src/`.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::server::Server;

pub const MISTAKES: [&str; 13] = [
    "jump_end_requeued",
    "no_visited_set",
    "marked_when_dequeued",
    "snakes_never_help",
    "jumps_optional",
    "jump_skipped_if_visited",
    "snakes_ignored",
    "greedy",
    "only_six_or_jump",
    "jump_costs_a_roll",
    "start_on_zero",
    "die_stops_at_five",
    "counts_squares",
];
/// Stands in for a time limit.
const MOST_QUEUE_ENTRIES: usize = 2_000_000;

/// A program with these mistakes, which may be none.
pub struct Learner<'a>(pub &'a [&'a str]);

impl Learner<'_> {
    /// Runs the program, and gives the observation that a judge would send.
    pub fn observe(&self, input: &str) -> Value {
        match self.answer(input) {
            Some(answer) => json!({"input": input, "output": format!("{answer}\n")}),
            None => json!({"input": input, "status": "timeout"}),
        }
    }

    pub fn observe_probes(&self, server: &Server) -> Vec<Value> {
        probe_inputs(server).iter().map(|input| self.observe(input)).collect()
    }

    pub fn answer(&self, input: &str) -> Option<i64> {
        let numbers: Vec<usize> =
            input.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let mut board: Vec<usize> = (0..=100).collect();
        let jumps_read =
            if self.has("snakes_ignored") { numbers[0] } else { numbers[0] + numbers[1] };
        for pair in numbers[2..].chunks(2).take(jumps_read) {
            board[pair[0]] = pair[1];
        }
        if self.has("greedy") { greedy(&board) } else { self.search(&board) }
    }

    fn has(&self, mistake: &str) -> bool {
        self.0.contains(&mistake)
    }

    fn search(&self, board: &[usize]) -> Option<i64> {
        let [
            requeues,
            never_marks,
            marks_late,
            avoids_snakes,
            optional,
            skips,
            _,
            _,
            only_six,
            jump_costs,
            on_zero,
            five,
            counts_squares,
        ] = MISTAKES.map(|mistake| self.has(mistake));
        let jump_cost = if self.has("adds_two_for_a_jump") { 2 } else { 1 };
        let start = usize::from(!on_zero);
        let mut visited = [false; 101];
        visited[start] = !never_marks;
        let (mut queue, mut entries) = (VecDeque::from([(start, i64::from(counts_squares))]), 0);
        while let Some((square, rolls)) = queue.pop_front() {
            if square == 100 {
                return Some(rolls);
            }
            visited[square] |= marks_late;
            let mut push = |next: usize, unchecked: bool, cost: i64| {
                let is_new = unchecked || !visited[next];
                if is_new {
                    visited[next] = !never_marks && !marks_late;
                    queue.push_back((next, rolls + cost));
                    entries += 1;
                }
                is_new
            };
            if jump_costs && board[square] != square {
                push(board[square], false, 1);
                continue;
            }
            for (next, &end) in
                (square + 1..).zip(&board[square + 1..]).take(if five { 5 } else { 6 })
            {
                if end == next || jump_costs {
                    if !only_six || next == square + 6 || next == 100 {
                        push(next, false, 1);
                    }
                } else if !(avoids_snakes && end < next)
                    && ((!push(end, requeues, jump_cost) && skips) || optional)
                {
                    push(next, false, 1);
                }
            }
            if entries > MOST_QUEUE_ENTRIES {
                return None;
            }
        }
        Some(-1)
    }
}

fn greedy(board: &[usize]) -> Option<i64> {
    let mut square = 1;
    (1..1_000).find(|_| {
        square = *board[square + 1..=(square + 6).min(100)].iter().max().unwrap();
        square == 100
    })
}

pub fn probe_inputs(server: &Server) -> Vec<String> {
    let probes = server.get("/probes").ok()["probes"].take();
    probes
        .as_array()
        .unwrap()
        .iter()
        .map(|probe| probe["input"].as_str().unwrap().to_owned())
        .collect()
}

pub fn hint(server: &Server, observations: &[Value], level: u8, lang: &str) -> Value {
    server
        .post(
            "/hint",
            json!({"observations": observations, "level": level, "lang": lang}).to_string(),
        )
        .ok()
}
