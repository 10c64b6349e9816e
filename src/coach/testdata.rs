//! Hidden tests for a judge: fresh boards that between them fail every modelled mistake.

use super::{ContestBoard, Generator, Mistake, probes};

/// Enough changes to leave nothing of the probe that a board is bred from but what makes it bite.
const BREEDING_STEPS: usize = 1_500;

pub struct TestCase {
    pub board: ContestBoard,
    /// The mistakes that fail here in any language.
    pub catches: Vec<Mistake>,
}

fn catches(board: &ContestBoard, mistake: Mistake) -> bool {
    mistake.model().is_none_or(|model| model.predict(board).surely_fails(board.minimum()))
}

/// `count` different boards, none of them a probe.
///
/// # Errors
///
/// `count` is too few. The error is the fewest that will do with this seed.
pub fn test_cases(seed: u64, count: usize) -> Result<Vec<TestCase>, usize> {
    let mut generator = Generator::new(seed);
    let mut boards: Vec<ContestBoard> = Vec::new();
    let mut uncaught: Vec<Mistake> = Mistake::modelled().collect();
    while let Some(&target) = uncaught.first() {
        // Some mistakes fail only on boards far too rare to come by chance.
        let parent = probes()
            .iter()
            .find(|probe| catches(&probe.board, target))
            .expect("a probe fails each mistake");
        let score = |board: &ContestBoard| {
            catches(board, target)
                .then(|| uncaught.iter().filter(|&&mistake| catches(board, mistake)).count())
        };
        let board = generator.breed(parent.board.clone(), BREEDING_STEPS, score);
        if is_new(&board, &boards) {
            uncaught.retain(|&mistake| !catches(&board, mistake));
            boards.push(board);
        }
    }
    if count < boards.len() {
        return Err(boards.len());
    }
    while boards.len() < count {
        boards.extend(generator.next().filter(|board| is_new(board, &boards)));
    }
    let case = |board: ContestBoard| TestCase {
        catches: Mistake::ALL.iter().copied().filter(|&mistake| catches(&board, mistake)).collect(),
        board,
    };
    Ok(boards.into_iter().map(case).collect())
}

fn is_new(board: &ContestBoard, chosen: &[ContestBoard]) -> bool {
    chosen
        .iter()
        .chain(probes().iter().map(|probe| &probe.board))
        .all(|other| other.board != board.board)
}
