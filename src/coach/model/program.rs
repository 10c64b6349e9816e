//! Everything that can differ between one learner's program and another.

/// A program, as the choices that its author made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Program {
    pub search: Search,
    pub counting: Counting,
    pub handles_no_route: bool,
    pub kept: Kept,
}

/// The choices that decide what the search of one board finds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Search {
    pub numbering: Numbering,
    pub lines: Lines,
    pub storing: Storing,
    pub ladders: Jumping,
    pub snakes: Jumping,
    pub chains: Chains,
    pub enters_self_jumps: bool,
    pub start: u8,
    pub goal: Goal,
    pub lowest_face: u8,
    pub highest_face: u8,
    pub rolls: Rolls,
    pub strategy: Strategy,
    pub marking: Marking,
    /// Tries the highest roll first. This is no mistake, but it changes what some mistakes do.
    pub rolls_downwards: bool,
    /// Goes on until the queue is empty. This is no mistake either.
    pub drains_queue: bool,
}

/// Which cell of a grid is taken for each square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Numbering {
    Right,
    MirroredIfOdd,
    MirroredIfEven,
    Mirrored,
    UpsideDown,
    Transposed,
    EveryRowFromLeft,
    EveryRowFromRight,
}

/// How many of the lines of jumps are read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lines {
    All,
    LadderCountTwice,
    SnakeCountTwice,
    AllButLast,
    LaddersMinusSnakes,
}

/// How a jump goes into the program's table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Storing {
    Right,
    Reversed,
    Shifted { from: i8, to: i8 },
}

/// What a roll onto one kind of jump leads to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Jumping {
    Forced,
    /// The token rests on the jump's first square.
    Ignored,
    /// The roll is not made.
    Avoided,
    /// The token both jumps and stays.
    Optional,
    /// The token stays if the jump's end has been visited.
    StaysIfVisited,
    /// The token stays, and takes the jump as its next move.
    OwnMove,
    CountsTwo,
    CountsNothing,
}

/// How many jumps one roll can take.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Chains {
    One,
    Two,
    Any,
}

/// What the program takes for a win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Goal {
    RestsOnLast,
    RestsOneShort,
    RestsOneShortOrPast,
    LandsOneShortOrPast,
    RestsTopLeft,
    LandsOnLast,
    /// A ladder onto the last square marks it, and then no roll can win.
    LandsOnLastUnmarked,
    /// After a ladder onto the last square, one more roll wins.
    LandsOnLastOrPast,
}

/// Which rolls are tried from a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Rolls {
    All,
    SixOrJumpOrWin,
    UntilOneIsVisited,
    UntilOneOvershoots,
    UntilOneJumps,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Strategy {
    Queue,
    Stack,
    /// Recursion that keeps its marks, and takes the first arrival at the goal.
    RecursionFirstWin,
    /// The same, but takes the best of its arrivals at the goal.
    RecursionBestWin,
    /// Relaxes a table from the first square to the last, this many times.
    Passes(u8),
    FurthestRoll,
    NearestLadder,
}

/// Which squares a queue search marks as visited, and when.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Marking {
    WhenQueued,
    /// A jump's end is queued without a look at its mark.
    JumpEndsUnchecked,
    /// A square is queued again by every route that is as short as the first.
    TiesRequeued,
    WhenDequeued,
    Never,
    /// Mixes up the two squares of a roll that jumps.
    Mixed {
        tests: Squares,
        marks: Squares,
    },
    /// Tests the landing square, and then writes the jump's end in a table of distances.
    Overwriting {
        marks: Squares,
    },
}

/// Of a roll: where the die puts the token, where it comes to rest, or both.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Squares {
    Landing,
    Resting,
    Both,
}

/// What is printed for a route that was found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Counting {
    Rolls,
    RollsPlus(i8),
    RollsTwice,
    /// The squares taken from the queue up to and with the goal, plus this.
    DequeuesToGoal(i8),
    /// The squares taken from the queue when the goal is first queued, plus this.
    DequeuesUntilSeen(i8),
}

/// What is left over from the cases before.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kept {
    Nothing,
    Jumps,
    Marks,
}

impl Program {
    pub const RIGHT: Self = Self {
        search: Search::RIGHT,
        counting: Counting::Rolls,
        handles_no_route: true,
        kept: Kept::Nothing,
    };

    /// The program with the mistakes of both, or `None` if no program could have them together.
    pub fn and(self, other: Self) -> Option<Self> {
        let right = Self::RIGHT;
        let both = Self {
            search: self.search.and(other.search)?,
            counting: merged(right.counting, self.counting, other.counting)?,
            handles_no_route: self.handles_no_route && other.handles_no_route,
            kept: merged(right.kept, self.kept, other.kept)?,
        };
        both.is_coherent().then_some(both)
    }

    /// Only a queue search has a marking or dequeues, and a greedy walk cannot go two ways.
    fn is_coherent(self) -> bool {
        let search = self.search;
        let has_queue = search.strategy == Strategy::Queue;
        let marks_rightly = search.marking == Marking::WhenQueued;
        let branches = [search.ladders, search.snakes].contains(&Jumping::Optional);
        match self.counting {
            Counting::DequeuesToGoal(_) | Counting::DequeuesUntilSeen(_) => {
                has_queue && marks_rightly
            }
            _ if search.is_greedy() => marks_rightly && !branches && !search.looks_at_marks(),
            _ => has_queue || marks_rightly,
        }
    }
}

impl Search {
    pub const RIGHT: Self = Self {
        numbering: Numbering::Right,
        lines: Lines::All,
        storing: Storing::Right,
        ladders: Jumping::Forced,
        snakes: Jumping::Forced,
        chains: Chains::One,
        enters_self_jumps: true,
        start: 1,
        goal: Goal::RestsOnLast,
        lowest_face: 1,
        highest_face: 6,
        rolls: Rolls::All,
        strategy: Strategy::Queue,
        marking: Marking::WhenQueued,
        rolls_downwards: false,
        drains_queue: false,
    };

    fn and(self, other: Self) -> Option<Self> {
        let right = Self::RIGHT;
        Some(Self {
            numbering: merged(right.numbering, self.numbering, other.numbering)?,
            lines: merged(right.lines, self.lines, other.lines)?,
            storing: merged(right.storing, self.storing, other.storing)?,
            ladders: merged(right.ladders, self.ladders, other.ladders)?,
            snakes: merged(right.snakes, self.snakes, other.snakes)?,
            chains: merged(right.chains, self.chains, other.chains)?,
            enters_self_jumps: self.enters_self_jumps && other.enters_self_jumps,
            start: merged(right.start, self.start, other.start)?,
            goal: merged(right.goal, self.goal, other.goal)?,
            lowest_face: merged(right.lowest_face, self.lowest_face, other.lowest_face)?,
            highest_face: merged(right.highest_face, self.highest_face, other.highest_face)?,
            rolls: merged(right.rolls, self.rolls, other.rolls)?,
            strategy: merged(right.strategy, self.strategy, other.strategy)?,
            marking: merged(right.marking, self.marking, other.marking)?,
            rolls_downwards: self.rolls_downwards || other.rolls_downwards,
            drains_queue: self.drains_queue || other.drains_queue,
        })
    }

    /// Whether its marking costs work and, alone, never changes an answer.
    pub fn is_too_slow(self) -> bool {
        use Marking::{JumpEndsUnchecked, Never, TiesRequeued, WhenDequeued};
        matches!(self.marking, JumpEndsUnchecked | TiesRequeued | WhenDequeued | Never)
    }

    pub fn marking_rightly(self) -> Self {
        Self { marking: Marking::WhenQueued, drains_queue: false, ..self }
    }

    pub fn is_greedy(self) -> bool {
        matches!(self.strategy, Strategy::FurthestRoll | Strategy::NearestLadder)
    }

    /// Whether the marks decide which moves are tried, and not only which are queued.
    pub fn looks_at_marks(self) -> bool {
        [self.ladders, self.snakes].contains(&Jumping::StaysIfVisited)
            || self.rolls == Rolls::UntilOneIsVisited
    }
}

/// Whichever of two choices is not the right one, or `None` if both are wrong.
fn merged<T: PartialEq>(right: T, a: T, b: T) -> Option<T> {
    if a == right {
        Some(b)
    } else if b == right {
        Some(a)
    } else {
        None
    }
}
