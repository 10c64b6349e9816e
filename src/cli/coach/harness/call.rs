// Included in the learner's module, where it can reach a solution that is private.

use crate::implicit::*;

pub fn call_the_solution(board: Vec<Vec<i32>>) -> i32 {
    Solution::snakes_and_ladders(board)
}
