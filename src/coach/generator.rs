//! Seeded contest boards that are hard on programs, each bred by small changes towards an aim.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::ContestBoard;
use crate::game::{Draft, JumpKind, contest};

/// What a board is bred to have more of. Plain random boards are over in a few rolls, and catch
/// few wrong programs.
const AIMS: [fn(&ContestBoard) -> u64; 6] = [
    |_| 0,
    ContestBoard::minimum,
    |board| taken(board, JumpKind::Snake),
    |board| taken(board, JumpKind::Ladder),
    |board| board.minimum().min(9) * board.draft.jump_count() as u64,
    |board| board.minimum().min(12) * taken(board, JumpKind::Snake).min(2),
];
const BREEDING_STEPS: usize = 1_500;

fn taken(board: &ContestBoard, kind: JumpKind) -> u64 {
    board.route.steps().filter(|step| step.jump().is_some_and(|jump| jump.kind() == kind)).count()
        as u64
}

/// An endless supply.
pub struct Generator {
    rng: ChaCha8Rng,
    made: usize,
}

impl Iterator for Generator {
    type Item = ContestBoard;

    fn next(&mut self) -> Option<ContestBoard> {
        let aim = AIMS[self.made % AIMS.len()];
        self.made += 1;
        let (first, most_jumps) = (self.two_jumps(), self.rng.random_range(4..=36));
        Some(self.breed(first, BREEDING_STEPS, |board| {
            (board.draft.jump_count() <= most_jumps).then(|| aim(board))
        }))
    }
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(seed), made: 0 }
    }

    /// Makes small changes, and keeps each that does not lower the score.
    pub(super) fn breed<S: Ord>(
        &mut self,
        mut board: ContestBoard,
        steps: usize,
        score: impl Fn(&ContestBoard) -> S,
    ) -> ContestBoard {
        let mut best = score(&board);
        for _ in 0..steps {
            if let Some(changed) = ContestBoard::new(self.change(board.draft.clone())) {
                let changed_score = score(&changed);
                if changed_score >= best {
                    (board, best) = (changed, changed_score);
                }
            }
        }
        for kind in JumpKind::BOTH {
            board.draft.list_mut(kind).shuffle(&mut self.rng);
        }
        board
    }

    fn two_jumps(&mut self) -> ContestBoard {
        loop {
            let mut pair = || (self.any_square(), self.any_square());
            if let Some(board) = ContestBoard::new(Draft::classic(vec![pair()], vec![pair()])) {
                return board;
            }
        }
    }

    /// Removes, adds or moves one jump. The result need not be a board.
    fn change(&mut self, mut draft: Draft) -> Draft {
        let kind = JumpKind::BOTH[usize::from(self.rng.random::<bool>())];
        let index = self.rng.random_range(0..draft.list(kind).len());
        let (from, to) = draft.list(kind)[index];
        // Starting beside another jump is what builds walls.
        let (new_from, new_to) = (self.square_near(from), self.square_near(to));
        let list = draft.list_mut(kind);
        match self.rng.random_range(0..7) {
            0 => drop(list.swap_remove(index)),
            1..=3 => list.push((new_from, new_to)),
            4 => list[index] = (new_from, to),
            5 => list[index] = (from, new_to),
            _ => list[index] = (new_from, new_to),
        }
        draft
    }

    fn any_square(&mut self) -> i64 {
        self.rng.random_range(contest::START + 1..contest::SIZE)
    }

    /// Close by half of the time, and else anywhere.
    fn square_near(&mut self, square: i64) -> i64 {
        match [-2, -1, 1, 2].choose(&mut self.rng) {
            Some(offset) if self.rng.random() => square + offset,
            _ => self.any_square(),
        }
    }
}
