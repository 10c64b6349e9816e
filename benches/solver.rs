//! The solver beside general graph libraries. Each side goes from a list of jumps to a route, over
//! many different boards so that no branch predictor learns one.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput};
use petgraph::graph::{DiGraph, NodeIndex};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snakeladder::{Board, Draft, solve};

type Solver = fn(&Draft) -> Option<u64>;

fn ours(draft: &Draft) -> Option<u64> {
    let board = Board::new(draft).expect("the generator keeps the rules");
    black_box(solve(&board)).map(|route| route.rolls())
}

/// Where each landing comes to rest: the fastest look-up that a peer could be given.
fn rest_table(draft: &Draft) -> Vec<u32> {
    let mut rest: Vec<u32> = (0..=draft.size as u32).collect();
    for &(from, to) in draft.ladders.iter().chain(&draft.snakes) {
        rest[from as usize] = to as u32;
    }
    rest
}

fn in_reach<'a>(rest: &'a [u32], square: u32, draft: &Draft) -> &'a [u32] {
    let first = square as usize + 1;
    &rest[first..rest.len().min(first + draft.die as usize)]
}

fn with_pathfinding(draft: &Draft) -> Option<u64> {
    let rest = rest_table(draft);
    let path = pathfinding::prelude::bfs(
        &(draft.start as u32),
        |&square| in_reach(&rest, square, draft).iter().copied(),
        |&square| i64::from(square) == draft.size,
    );
    black_box(path).map(|squares| squares.len() as u64 - 1)
}

fn with_petgraph(draft: &Draft) -> Option<u64> {
    let rest = rest_table(draft);
    let edges = (0..draft.size as u32)
        .flat_map(|square| in_reach(&rest, square, draft).iter().map(move |&to| (square, to)));
    let graph = DiGraph::<(), ()>::from_edges(edges);
    let (start, goal) = (NodeIndex::new(draft.start as usize), NodeIndex::new(draft.size as usize));
    let path = petgraph::algo::astar(&graph, start, |node| node == goal, |_| 1_u64, |_| 0);
    black_box(path).map(|(rolls, _)| rolls)
}

/// Boards with as many ladders as snakes, in no order, none longer than `longest`.
fn boards(count: usize, size: i64, jumps: usize, longest: i64) -> Vec<Draft> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut board = || {
        let mut draft = Draft::default();
        draft.size = size;
        let mut used = std::collections::HashSet::new();
        while used.len() < 2 * jumps {
            let low = rng.random_range(2..size - 1);
            let high = rng.random_range(low + 1..size.min(low + 1 + longest));
            if !used.contains(&low) && !used.contains(&high) {
                used.extend([low, high]);
                if draft.ladders.len() < jumps / 2 {
                    draft.ladders.push((low, high));
                } else {
                    draft.snakes.push((high, low));
                }
            }
        }
        draft
    };
    (0..count).map(|_| board()).collect()
}

fn compare(criterion: &mut Criterion, case: &str, boards: &[Draft], peers: &[(&str, Solver)]) {
    let mut group = criterion.benchmark_group(case);
    group.throughput(Throughput::Elements(boards.len() as u64));
    for &(name, solver) in [("snakeladder", ours as Solver)].iter().chain(peers) {
        assert!(boards.iter().all(|board| solver(board) == ours(board)), "{name} disagrees");
        group.bench_function(name, |bencher| {
            bencher
                .iter(|| boards.iter().filter_map(|board| solver(black_box(board))).sum::<u64>());
        });
    }
}

fn main() {
    const MILLION: i64 = 1_000_000;
    const HUGE: i64 = 1_000_000_000_000_000;
    let pathfinding = ("pathfinding", with_pathfinding as Solver);
    let criterion = Criterion::default().sample_size(10).warm_up_time(Duration::from_secs(1));
    let criterion = &mut criterion.configure_from_args();

    compare(
        criterion,
        "classic",
        &boards(1_000, 100, 30, 100),
        &[pathfinding, ("petgraph", with_petgraph)],
    );
    compare(criterion, "short_jumps", &boards(8, MILLION, 10_000, 100), &[pathfinding]);
    compare(criterion, "long_jumps", &boards(16, MILLION, 100_000, MILLION), &[pathfinding]);
    compare(criterion, "40_jumps_on_1e4", &boards(1_000, 10_000, 40, 10_000), &[]);
    compare(criterion, "40_jumps_on_1e15", &boards(1_000, HUGE, 40, HUGE), &[]);
    criterion.final_summary();
}
