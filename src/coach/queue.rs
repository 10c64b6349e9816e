//! Runs a modelled program's queue exactly, without making its billions of entries.
//!
//! Marks change only when a square's first copy is queued or dequeued. Between two first copies
//! the order of the queue makes no difference, so equal copies there are one entry with a tally.

use super::ContestBoard;
use super::model::{GOAL, Marking, Roll, Rules};
use crate::game::contest;

#[derive(Clone, Copy)]
pub enum RollOrder {
    Upwards,
    Downwards,
}

pub struct Finish {
    /// What the program prints.
    pub count: u64,
    pub entries_when_queued: u64,
    pub entries_when_dequeued: u64,
}

#[derive(Clone, Copy)]
struct Entry {
    square: usize,
    count: u64,
    copies: u64,
}

struct Queue {
    entries: Vec<Entry>,
    /// For each square, the index of its last entry.
    last_of: [Option<usize>; GOAL + 1],
    last_first_copy: usize,
    total_copies: u64,
}

impl Queue {
    fn push(&mut self, entry: Entry) {
        self.total_copies = self.total_copies.saturating_add(entry.copies);
        match self.last_of[entry.square] {
            Some(index)
                if index > self.last_first_copy && self.entries[index].count == entry.count =>
            {
                self.entries[index].copies =
                    self.entries[index].copies.saturating_add(entry.copies);
                return;
            }
            Some(_) => {}
            None => self.last_first_copy = self.entries.len(),
        }
        self.last_of[entry.square] = Some(self.entries.len());
        self.entries.push(entry);
    }
}

/// `None` if the program never finds the goal.
pub fn run(
    board: &ContestBoard,
    rules: Rules,
    marking: Marking,
    order: RollOrder,
) -> Option<Finish> {
    let end_of: [usize; GOAL + 1] =
        std::array::from_fn(|square| board.board.rest_after(square as u64) as usize);
    let marks_when_queued =
        matches!(marking, Marking::WhenQueued | Marking::PlainSquaresWhenQueued);
    let mut marked = [false; GOAL + 1];
    marked[rules.start] = marks_when_queued;
    let mut queue = Queue {
        entries: Vec::new(),
        last_of: [None; GOAL + 1],
        last_first_copy: 0,
        total_copies: 0,
    };
    queue.push(Entry { square: rules.start, count: rules.first_count, copies: 1 });
    let mut entries_when_queued = None;

    for head in 0.. {
        // A longer route would repeat a square, so past that the program is going round for ever.
        let Entry { square, count, copies } =
            *queue.entries.get(head).filter(|entry| entry.count <= GOAL as u64 + 1)?;
        if square == GOAL {
            return Some(Finish {
                count,
                entries_when_queued: entries_when_queued?,
                entries_when_dequeued: queue.total_copies,
            });
        }
        marked[square] |= marking == Marking::WhenDequeued;
        let faces = (contest::DIE as usize).min(GOAL - square);
        let furthest = end_of[square + 1..=square + faces].iter().max();
        for nth in 0..faces {
            let face = match order {
                RollOrder::Upwards => nth + 1,
                RollOrder::Downwards => faces - nth,
            };
            let (landed, end) = (square + face, end_of[square + face]);
            let jump_underfoot = Some(end_of[square]).filter(|&end| end != square);
            let roll = Roll {
                face,
                landed,
                end,
                end_is_marked: marked[end],
                ends_furthest: furthest == Some(&end),
                jump_underfoot,
            };
            for next in (rules.queues)(roll).into_iter().flatten() {
                let unchecked = marking == Marking::PlainSquaresWhenQueued && next != landed;
                if unchecked || !marked[next] {
                    marked[next] |= marks_when_queued;
                    let cost = if next == landed { 1 } else { rules.jump_cost };
                    queue.push(Entry { square: next, count: count + cost, copies });
                    if next == GOAL {
                        entries_when_queued.get_or_insert(queue.total_copies);
                    }
                }
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;
    use crate::coach::Generator;

    /// The loop as a learner writes it, entry by entry, or `None` if that would take long.
    fn entries_of_real_loop(
        board: &ContestBoard,
        marking: Marking,
        faces: [u64; 6],
    ) -> Option<u64> {
        let mut marked = [false; 101];
        let (mut queue, mut entries) = (VecDeque::from([1]), 1);
        while let Some(square) = queue.pop_front().filter(|&square| square != 100) {
            marked[square as usize] |= marking != Marking::Never;
            for landed in
                faces.map(|face| square + face).into_iter().filter(|&landed| landed <= 100)
            {
                let end = board.board.rest_after(landed);
                if !marked[end as usize]
                    || (marking == Marking::PlainSquaresWhenQueued && end != landed)
                {
                    marked[end as usize] |=
                        matches!(marking, Marking::WhenQueued | Marking::PlainSquaresWhenQueued);
                    queue.push_back(end);
                    entries += 1;
                }
            }
            if entries > 300_000 {
                return None;
            }
        }
        Some(entries)
    }

    #[test]
    fn the_tallies_equal_the_entries_of_the_real_loop() {
        let mut compared = 0;
        for board in Generator::new(1).take(60) {
            for marking in [
                Marking::WhenQueued,
                Marking::PlainSquaresWhenQueued,
                Marking::WhenDequeued,
                Marking::Never,
            ] {
                for (order, faces) in [
                    (RollOrder::Upwards, [1, 2, 3, 4, 5, 6]),
                    (RollOrder::Downwards, [6, 5, 4, 3, 2, 1]),
                ] {
                    let finish = run(&board, Rules::RIGHT, marking, order).unwrap();
                    let real = entries_of_real_loop(&board, marking, faces);
                    assert_eq!(
                        Some(finish.entries_when_dequeued).filter(|&entries| entries <= 300_000),
                        real
                    );
                    assert_eq!(finish.count, board.minimum());
                    compared += usize::from(real.is_some_and(|entries| entries > 1_000));
                }
            }
        }
        assert!(compared > 30, "only {compared} long runs were compared");
    }
}
