// Right: a bare `impl` that relies on the judge's `Solution`, and has a debugging print.

impl Solution {
    pub fn snakes_and_ladders(mut board: Vec<Vec<i32>>) -> i32 {
        board.reverse();
        board.iter_mut().skip(1).step_by(2).for_each(|row| row.reverse());
        let ends: Vec<usize> = (1..)
            .zip(board.concat())
            .map(|(square, jump)| usize::try_from(jump).unwrap_or(square))
            .collect();

        let mut seen = HashSet::from([1]);
        let mut pending = VecDeque::from([(1, 0)]);
        while let Some((square, moves)) = pending.pop_front() {
            println!("{square}");
            if square == ends.len() {
                return moves;
            }
            let unseen = ends[square..].iter().take(6).filter(|&&end| seen.insert(end));
            pending.extend(unseen.map(|&end| (end, moves + 1)));
        }
        -1
    }
}
