//! The catalogue of mistakes.
//!
//! To add one, name it here. The compiler then asks for its forms and its advice, and the tests for
//! a program that makes it and for probes that tell it from the rest.

use strum::{IntoStaticStr, VariantArray};

/// In the order in which a hint takes them: reading, the rules, the search, the count, and speed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Mistake {
    CountsSwapped,
    JumpLinesMissed,
    JumpsReversed,
    JumpsShifted,
    JumpToStartIgnored,
    EmptyCellsBlock,
    ZigzagFromTop,
    NoZigzag,
    GridFlipped,
    StateKeptBetweenCases,

    JumpsIgnored,
    LaddersIgnored,
    SnakesIgnored,
    JumpsOptional,
    LaddersOptional,
    JumpSkippedIfVisited,
    FollowsChains,
    SelfJumpBlocks,
    StartOnZero,
    StartOnTwo,
    GoalOneShort,
    CannotLandOnGoal,
    GoalBeforeJump,
    TopLeftIsGoal,
    DieStopsAtFive,
    DieGoesToSeven,
    DieSkipsOne,
    DieMissesAFace,
    DieRollsZero,

    OnlySixOrJump,
    StopsTryingRolls,
    SnakesNeverHelp,
    TooFewPasses,
    Greedy,
    DepthFirst,
    DistanceOverwritten,
    UsedJumpBlocksArrival,
    ArrivalBlocksJump,

    JumpCostsARoll,
    JumpRollIsFree,
    CountsSquares,
    OneRollShort,
    CountStepWrong,
    CountNeverGrows,
    CountsDequeues,
    NoRouteUnhandled,

    JumpEndRequeued,
    NoVisitedSet,
    MarkedWhenDequeued,

    /// Has no model: it is known by never printing an integer.
    FailsEverywhere,
}
