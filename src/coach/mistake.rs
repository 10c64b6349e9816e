//! The catalogue of mistakes.
//!
//! To add one, give it a line in `catalogue!` and an arm in [`Mistake::model`]. The compiler then
//! asks for its texts, and the tests for a probe that tells it from the rest.

use strum::{IntoStaticStr, VariantArray};

use super::model::{Marking, Model, Roll, Rules};

macro_rules! catalogue {
    ($($name:ident),* $(,)?) => {
        /// A mistake that learners make. Later releases may add more.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
        pub enum Mistake { $($name),* }

        impl Mistake {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

catalogue! {
    JumpEndRequeued,
    NoVisitedSet,
    MarkedWhenDequeued,
    SnakesNeverHelp,
    JumpsOptional,
    JumpSkippedIfVisited,
    SnakesIgnored,
    Greedy,
    OnlySixOrJump,
    JumpCostsARoll,
    StartOnZero,
    DieStopsAtFive,
    CountsSquares,
    FailsEverywhere,
}

impl Mistake {
    /// `None` for the one mistake that is known only by failing everything.
    pub(super) fn model(self) -> Option<Model> {
        let slow = |marking| Model { marking, ..Model::RIGHT };
        let wrong = |rules| Model { rules, ..Model::RIGHT };
        // For a mistake in what a roll leads to: the squares that the program queues for it.
        let queues = |squares: fn(Roll) -> [Option<usize>; 2]| {
            wrong(Rules { queues: squares, ..Rules::RIGHT })
        };
        Some(match self {
            Self::JumpEndRequeued => slow(Marking::PlainSquaresWhenQueued),
            Self::NoVisitedSet => slow(Marking::Never),
            Self::MarkedWhenDequeued => slow(Marking::WhenDequeued),
            Self::SnakesNeverHelp => queues(|roll| roll.only_if(roll.end >= roll.landed)),
            Self::JumpsOptional => {
                queues(|roll| [Some(roll.end), roll.is_jump().then_some(roll.landed)])
            }
            Self::JumpSkippedIfVisited => {
                queues(|roll| [Some(if roll.end_is_marked { roll.landed } else { roll.end }), None])
            }
            Self::SnakesIgnored => queues(|roll| [Some(roll.end.max(roll.landed)), None]),
            Self::Greedy => queues(|roll| roll.only_if(roll.ends_furthest)),
            Self::OnlySixOrJump => {
                queues(|roll| roll.only_if(roll.face == 6 || roll.is_jump() || roll.wins()))
            }
            Self::JumpCostsARoll => Model {
                variant: Some(Rules { jump_cost: 2, ..Rules::RIGHT }),
                ..queues(|roll| match roll.jump_underfoot {
                    Some(end) => [(roll.face == 1).then_some(end), None],
                    None => [Some(roll.landed), None],
                })
            },
            Self::StartOnZero => wrong(Rules { start: 0, ..Rules::RIGHT }),
            Self::DieStopsAtFive => queues(|roll| roll.only_if(roll.face <= 5)),
            Self::CountsSquares => wrong(Rules { first_count: 1, ..Rules::RIGHT }),
            Self::FailsEverywhere => return None,
        })
    }

    /// The name that the API gives it.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn modelled() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|mistake| mistake.model().is_some())
    }

    fn is_too_slow(self) -> bool {
        self.model().is_some_and(Model::is_too_slow)
    }
}

/// An explanation of a program: one mistake, or a wrong-answer one and then a too-slow one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Candidate {
    first: Mistake,
    too_slow: Option<Mistake>,
}

impl From<Mistake> for Candidate {
    fn from(first: Mistake) -> Self {
        Self { first, too_slow: None }
    }
}

impl Candidate {
    pub fn mistakes(self) -> impl Iterator<Item = Mistake> {
        [self.first].into_iter().chain(self.too_slow)
    }

    pub(super) fn singles() -> impl Iterator<Item = Self> + Clone {
        Mistake::modelled().map(Self::from)
    }

    pub(super) fn pairs() -> impl Iterator<Item = Self> + Clone {
        // A greedy program has no queue to be slow with.
        let wrong = Mistake::modelled()
            .filter(|mistake| !mistake.is_too_slow() && *mistake != Mistake::Greedy);
        wrong.flat_map(|first| {
            let slow = Mistake::modelled().filter(|mistake| mistake.is_too_slow());
            slow.map(move |slow| Self { first, too_slow: Some(slow) })
        })
    }

    /// In a pair, the slow search runs under the other mistake's rules.
    pub(super) fn model(self) -> Option<Model> {
        let marking = self.too_slow.unwrap_or(self.first).model()?.marking;
        Some(Model { marking, ..self.first.model()? })
    }
}
