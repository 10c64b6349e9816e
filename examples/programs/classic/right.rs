//! Right: breadth-first search over the squares.

use std::collections::VecDeque;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut leads_to: Vec<usize> = (0..=100).collect();
    for jump in numbers[2..].chunks(2) {
        leads_to[jump[0]] = jump[1];
    }

    let mut rolls = [-1; 101];
    rolls[1] = 0;
    let mut queue = VecDeque::from([1]);
    while let Some(square) = queue.pop_front() {
        for &rest in leads_to.iter().skip(square + 1).take(6) {
            if rolls[rest] == -1 {
                rolls[rest] = rolls[square] + 1;
                queue.push_back(rest);
            }
        }
    }
    println!("{}", rolls[100]);
}
