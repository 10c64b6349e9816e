//! Each mistake as the programs that make it and no other.

use super::choices::{
    Chains, Counting, FirstMark, Goal, Jumping, Kept, Lines, Marking, Numbering, PlainRolls, Rolls,
    Squares, Storing, Strategy,
};
use super::program::{Program, Search};
use crate::coach::Mistake;

/// A program whose search differs from the right one in these fields.
macro_rules! search {
    ($($field:ident: $value:expr),+) => {
        Program { search: Search { $($field: $value,)+ ..Search::RIGHT }, ..Program::RIGHT }
    };
}

/// The ways in which a mistake is written, the usual one first. They can give different answers,
/// and a program keeps to one of them on every board.
pub fn forms(mistake: Mistake) -> Vec<Program> {
    use Squares::{Both, Landing, Resting};
    match mistake {
        Mistake::CountsSwapped => {
            vec![search!(lines: Lines::LadderCountTwice), search!(lines: Lines::SnakeCountTwice)]
        }
        Mistake::JumpLinesMissed => {
            vec![search!(lines: Lines::AllButLast), search!(lines: Lines::LaddersMinusSnakes)]
        }
        Mistake::JumpsReversed => vec![search!(storing: Storing::Reversed)],
        Mistake::JumpsShifted => [(1, 1), (0, 1), (1, 0), (-1, -1), (0, -1), (-1, 0)]
            .map(|(from, to)| Storing::Shifted { from, to })
            .into_iter()
            .chain([Storing::FromNextCell])
            .map(|storing| search!(storing: storing))
            .collect(),
        Mistake::JumpToStartIgnored => vec![search!(storing: Storing::DroppedIfToStart)],
        Mistake::EmptyCellsBlock => vec![search!(plain_rolls: PlainRolls::Avoided)],
        Mistake::ZigzagFromTop => {
            numberings(&[Numbering::MirroredIfOdd, Numbering::MirroredIfEven])
        }
        Mistake::NoZigzag => {
            numberings(&[Numbering::EveryRowFromLeft, Numbering::EveryRowFromRight])
        }
        Mistake::GridFlipped => {
            numberings(&[Numbering::Mirrored, Numbering::UpsideDown, Numbering::Transposed])
        }
        Mistake::StateKeptBetweenCases => {
            [Kept::Jumps, Kept::Marks].map(|kept| Program { kept, ..Program::RIGHT }).into()
        }

        Mistake::JumpsIgnored => vec![both_kinds(Jumping::Ignored)],
        Mistake::LaddersIgnored => {
            vec![search!(ladders: Jumping::Ignored), search!(ladders: Jumping::Avoided)]
        }
        Mistake::SnakesIgnored => vec![search!(snakes: Jumping::Ignored)],
        Mistake::JumpsOptional => {
            vec![both_kinds(Jumping::Optional), search!(snakes: Jumping::Optional)]
        }
        Mistake::LaddersOptional => vec![search!(ladders: Jumping::Optional)],
        Mistake::JumpSkippedIfVisited => {
            vec![both_kinds(Jumping::StaysIfVisited), search!(snakes: Jumping::StaysIfVisited)]
        }
        Mistake::FollowsChains => vec![search!(chains: Chains::Two), search!(chains: Chains::Any)],
        Mistake::SelfJumpBlocks => vec![search!(enters_self_jumps: false)],
        Mistake::StartOnZero => starts(0),
        Mistake::StartOnTwo => starts(2),
        Mistake::GoalOneShort => vec![
            search!(goal: Goal::RestsOneShort),
            search!(goal: Goal::RestsOneShort, lands_on_last: false),
            search!(goal: Goal::RestsOneShortOrPast),
            search!(goal: Goal::LandsOneShortOrPast),
        ],
        // A range up to `min(square + 6, last)` that leaves out its end loses the six as well.
        Mistake::CannotLandOnGoal => {
            vec![search!(lands_on_last: false), search!(lands_on_last: false, highest_face: 5)]
        }
        Mistake::GoalBeforeJump => {
            goals(&[Goal::LandsOnLast, Goal::LandsOnLastUnmarked, Goal::LandsOnLastOrPast])
        }
        Mistake::TopLeftIsGoal => goals(&[Goal::RestsTopLeft]),
        Mistake::DieStopsAtFive => vec![search!(highest_face: 5)],
        Mistake::DieGoesToSeven => {
            vec![search!(highest_face: 7), search!(highest_face: 7, missing_face: Some(6))]
        }
        Mistake::DieSkipsOne => vec![search!(lowest_face: 2)],
        Mistake::DieMissesAFace => {
            [3, 2, 4, 5].map(|face| search!(missing_face: Some(face))).into()
        }
        Mistake::DieRollsZero => vec![search!(lowest_face: 0)],

        Mistake::OnlySixOrJump => vec![search!(rolls: Rolls::SixOrJumpOrWin)],
        Mistake::StopsTryingRolls => vec![
            search!(rolls: Rolls::UntilOneIsVisited),
            search!(rolls: Rolls::UntilOneIsVisited, rolls_downwards: true),
            search!(rolls: Rolls::UntilOneOvershoots, rolls_downwards: true),
            search!(rolls: Rolls::UntilOneIsVisitedOrOvershoots, rolls_downwards: true),
            search!(rolls: Rolls::UntilOneJumps),
        ],
        Mistake::SnakesNeverHelp => {
            vec![search!(snakes: Jumping::Avoided), search!(strategy: Strategy::Passes(1))]
        }
        Mistake::TooFewPasses => vec![search!(strategy: Strategy::Passes(2))],
        Mistake::Greedy => vec![
            search!(strategy: Strategy::FurthestRoll),
            search!(strategy: Strategy::NearestLadder),
        ],
        Mistake::DepthFirst => {
            [Strategy::Stack, Strategy::RecursionFirstWin, Strategy::RecursionBestWin]
                .into_iter()
                .flat_map(|strategy| {
                    [false, true].map(|down| search!(strategy: strategy, rolls_downwards: down))
                })
                .collect()
        }
        Mistake::DistanceOverwritten => vec![
            search!(marking: Marking::Overwriting { marks: Both }),
            search!(marking: Marking::Overwriting { marks: Landing }),
            search!(marking: Marking::Overwriting { marks: Resting }),
            search!(marking: Marking::Overwriting { marks: Both }, drains_queue: true),
            search!(marking: Marking::Overwriting { marks: Landing }, drains_queue: true),
            search!(marking: Marking::Overwriting { marks: Resting }, drains_queue: true),
        ],
        Mistake::UsedJumpBlocksArrival => mixed_markings(&[(Resting, Both), (Resting, Landing)]),
        Mistake::ArrivalBlocksJump => {
            mixed_markings(&[(Landing, Both), (Landing, Resting), (Both, Both), (Both, Resting)])
        }

        Mistake::JumpCostsARoll => {
            [both_kinds(Jumping::OwnMove)].into_iter().chain(any_kind(Jumping::CountsTwo)).collect()
        }
        Mistake::JumpRollIsFree => any_kind(Jumping::CountsNothing).into(),
        Mistake::CountsSquares => vec![counting_rolls(1, 1)],
        Mistake::OneRollShort => {
            let one_short = counting_rolls(1, -1);
            vec![
                one_short,
                Program { counting: one_short.counting, ..search!(first_mark: FirstMark::None) },
            ]
        }
        // Where the winning roll is counted apart from the rest, it may be counted rightly.
        Mistake::CountStepWrong => vec![
            counting_rolls(2, 0),
            counting_rolls(2, -1),
            counting_rolls(-1, 0),
            counting_rolls(-1, 2),
            search!(plain_rolls: PlainRolls::Count(2)),
            search!(plain_rolls: PlainRolls::Count(0)),
        ],
        Mistake::CountNeverGrows => vec![counting_rolls(0, 0), counting_rolls(0, 1)],
        Mistake::CountsDequeues => countings(&[
            Counting::DequeuesToGoal(-1),
            Counting::DequeuesToGoal(0),
            Counting::DequeuesUntilSeen(0),
            Counting::DequeuesUntilSeen(-1),
        ]),
        Mistake::NoRouteUnhandled => vec![Program { handles_no_route: false, ..Program::RIGHT }],

        Mistake::JumpEndRequeued => vec![
            search!(marking: Marking::JumpEndsUnchecked),
            search!(marking: Marking::JumpEndsUnchecked, drains_queue: true),
        ],
        Mistake::NoVisitedSet => {
            vec![search!(marking: Marking::Never), search!(marking: Marking::OnlyStart)]
        }
        Mistake::MarkedWhenDequeued => vec![
            search!(marking: Marking::WhenDequeued),
            search!(marking: Marking::TiesRequeued),
            search!(marking: Marking::WhenDequeued, drains_queue: true),
            search!(marking: Marking::TiesRequeued, drains_queue: true),
            search!(marking: Marking::WhenDequeuedOverwriting),
            search!(marking: Marking::WhenDequeuedOverwriting, drains_queue: true),
        ],
        Mistake::FailsEverywhere => Vec::new(),
    }
}

fn both_kinds(jumping: Jumping) -> Program {
    search!(ladders: jumping, snakes: jumping)
}

/// For programs that have one branch for ladders and another for snakes.
fn any_kind(jumping: Jumping) -> [Program; 3] {
    [both_kinds(jumping), search!(ladders: jumping), search!(snakes: jumping)]
}

fn starts(start: u8) -> Vec<Program> {
    vec![search!(start: start), search!(start: start, first_mark: FirstMark::SquareOne)]
}

fn counting_rolls(times: i8, plus: i8) -> Program {
    Program { counting: Counting::Rolls { times, plus }, ..Program::RIGHT }
}

fn numberings(numberings: &[Numbering]) -> Vec<Program> {
    numberings.iter().map(|&numbering| search!(numbering: numbering)).collect()
}

fn goals(goals: &[Goal]) -> Vec<Program> {
    goals.iter().map(|&goal| search!(goal: goal)).collect()
}

fn mixed_markings(tested_and_marked: &[(Squares, Squares)]) -> Vec<Program> {
    let mixed = |&(tests, marks)| search!(marking: Marking::Mixed { tests, marks });
    tested_and_marked.iter().map(mixed).collect()
}

fn countings(countings: &[Counting]) -> Vec<Program> {
    countings.iter().map(|&counting| Program { counting, ..Program::RIGHT }).collect()
}
