//! Calls a bare grid solution on the grid on stdin, and writes its answer to `$OUTPUT_PATH`.

use std::error::Error;
use std::{env, fs, io};

/// What the grid judge supplies. It is imported with `*`, so the learner's own items win.
#[allow(unused, reason = "a solution needs only some of it")]
mod implicit {
    pub use std::collections::*;

    pub struct Solution;
}

/// The learner's file, with `call.rs` included at its end.
mod learner;

fn main() -> Result<(), Box<dyn Error>> {
    let grid = io::read_to_string(io::stdin())?;
    let words = grid.split(['[', ']', ',']);
    let cells: Vec<i32> = words.filter_map(|word| word.trim().parse().ok()).collect();
    let board = cells.chunks(cells.len().isqrt()).map(<[i32]>::to_vec).collect();
    let answer = learner::call_the_solution(board);
    Ok(fs::write(env::var("OUTPUT_PATH")?, format!("{answer}\n"))?)
}
