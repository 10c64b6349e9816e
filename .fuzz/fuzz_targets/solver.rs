//! Every engine against a plain queue search, near square 1 and at the far end of a huge board.
#![no_main]

use std::collections::{BTreeMap, VecDeque};

use snakeladder::{Board, Draft, solve};

fn naive_minimum(size: i64, die: i64, start: i64, jumps: &BTreeMap<i64, i64>) -> Option<u64> {
    let mut rolls = vec![None; size as usize + 1];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((square, count)) = queue.pop_front() {
        if rolls[square as usize].is_none() {
            rolls[square as usize] = Some(count);
            let landings = square + 1..=size.min(square + die);
            queue
                .extend(landings.map(|landed| (*jumps.get(&landed).unwrap_or(&landed), count + 1)));
        }
    }
    rolls[size as usize]
}

libfuzzer_sys::fuzz_target!(|input: (u16, u8, u16, Vec<(u16, u16)>)| {
    let size = i64::from(input.0) % 400 + 2;
    let (die, start) = (i64::from(input.1) % 140 + 1, i64::from(input.2) % (size + 1));
    let pairs = input
        .3
        .iter()
        .map(|&(from, to)| (i64::from(from) % (size - 1) + 1, i64::from(to) % size + 1));
    let jumps: BTreeMap<i64, i64> = pairs.filter(|(from, to)| from != to).collect();
    let minimum = naive_minimum(size, die, start, &jumps);

    for shift in [0, 1_000_000_000_000_000 - size] {
        let shifted = jumps.iter().map(|(from, to)| (from + shift, to + shift));
        let (ladders, snakes) = shifted.partition(|(from, to)| from < to);
        let mut draft = Draft::classic(ladders, snakes);
        (draft.size, draft.die, draft.start) = (size + shift, die, start + shift);
        let route = solve(&Board::new(&draft).unwrap());
        assert_eq!(route.as_ref().map(|route| route.steps().count() as u64), minimum);

        let mut square = start;
        for step in route.iter().flat_map(|route| route.steps()) {
            let landed = square + step.roll as i64;
            assert!((1..=die).contains(&(step.roll as i64)) && step.from as i64 == square + shift);
            square = *jumps.get(&landed).unwrap_or(&landed);
            assert_eq!([step.landed as i64, step.to as i64], [landed + shift, square + shift]);
        }
        assert!(route.is_none() || square == size);
    }
});
