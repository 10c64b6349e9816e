//! What each kind of test exercises, in English.

use crate::coach::{Terms, Topic};

pub const SAMPLE: &str =
    "This test is the sample in the problem statement, so you can run it yourself.";
pub const EXAMPLE_HEADINGS: [&str; 2] = [
    "The test itself is hidden. Try your program on this public input of the same kind:",
    "The right answer to it:",
];

pub fn about(topic: Topic, terms: &Terms) -> String {
    let Terms { goal, reading, answering, .. } = terms;
    match topic {
        Topic::Plain => format!("This test has only a few ladders and snakes, and its best route climbs a ladder. It exercises the basics: reading the board, and counting the rolls from square 1 to {goal}. A ladder or snake takes no roll of its own. {reading} {answering}"),
        Topic::EvenWidth => format!("In this test n is even, and the answer depends on which cell is which square. {reading}"),
        Topic::OddWidth => format!("In this test n is odd, so {goal} is the top right cell, and the answer depends on which cell is which square. {reading}"),
        Topic::MoreLadders => format!("This test has more ladders than snakes. It exercises reading each list with its own count. {reading}"),
        Topic::MoreSnakes => format!("This test has more snakes than ladders. It exercises reading each list with its own count. {reading}"),
        Topic::SixNeeded => "In this test every best route has a roll of 6. It exercises trying every face of the die, up to and including the highest.".into(),
        Topic::NoLongerRoll => "In this test the answer would change if one roll could move the token more than 6 squares. It exercises where the loop over rolls stops.".into(),
        Topic::OneNeeded => "In this test every best route has a roll of 1. It exercises trying every face of the die, even the lowest.".into(),
        Topic::FirstSquare => "In this test the answer depends on exactly where the token starts. It is on square 1 before the first roll, and no roll has been counted yet.".into(),
        Topic::LastSquare => format!("In this test the answer depends on exactly where the game ends. The token has to come to rest on {goal}, and the square before it is not enough."),
        Topic::SnakeInTheWay => "In this test a snake is in the way, and the answer would change without it. A token that lands on a snake's head always slides down, and may not stay there.".into(),
        Topic::LadderInTheWay => "In this test it would pay to stay at the foot of a ladder, which the rules forbid. A token that lands there always climbs.".into(),
        Topic::JumpOntoGoal => format!("In this test a ladder ends on {goal}. Climbing it wins the game on that same roll."),
        Topic::JumpToSeenSquare => "In this test a ladder or snake leads to a square that can be reached another way too. The token follows it all the same, and never stays on the square where it starts.".into(),
        Topic::FurthestIsNotBest => "In this test, always taking the roll that ends furthest on does not give the fewest rolls. It exercises comparing all routes: every roll from every square that can be reached.".into(),
        Topic::SquareReachedTwice => "In this test a square can be reached in more than one way, after different numbers of rolls. It exercises keeping the smallest count for each square, at the end of a ladder or snake too.".into(),
        Topic::SnakeNeeded => "In this test every best route slides down a snake. Going back can save rolls, so it exercises routes that do not only move forward.".into(),
        Topic::TwoSnakesNeeded => "In this test every best route slides down a snake more than once. It exercises routes that turn back again and again.".into(),
        Topic::Chain => "In this test a ladder or snake ends on a square where another starts. One roll follows at most one of them, so the token stops there.".into(),
        Topic::JumpFromRestingSquare => "In this test a ladder or snake ends on a square where another starts. Being carried to that square and rolling onto it are different moves: the first stops there, and the second still follows the square's own ladder or snake.".into(),
        Topic::RestOnUsedJump => "In this test a ladder or snake ends on a square where another starts. The token can be carried to that square and roll on from it, even if some other route has already rolled onto it and been carried away.".into(),
        Topic::SelfJump => "In this test a cell holds its own number. A token that lands there stays, and rolls on as from any other square.".into(),
        Topic::SmallestGrid => format!("This test has the smallest board allowed, which is shorter than the longest roll. It exercises rolls that would go past {goal}, which are not allowed."),
        Topic::LargestGrid => "This test has the largest board allowed. It exercises the sizes of arrays and of number types, and the time that a search takes.".into(),
        Topic::MostJumps => format!("This test has as many ladders and snakes as are allowed. It exercises reading and keeping every one, down to the last line. {reading}"),
        Topic::SeveralCases => format!("This test has several cases. Each is a new game, with none of the ladders, snakes or visited squares of the one before. {answering}"),
        Topic::LongWalk => "This test takes many rolls, so there are a huge number of ways to play it. It exercises speed: a search finishes in time if it handles each square once, and not if it tries every sequence of rolls.".into(),
        Topic::TightLoop => "In this test ladders or snakes lead to the same squares again and again. It exercises speed: the square at the end of a ladder or snake needs handling only once, like any other.".into(),
        Topic::ManyTies => "In this test many routes reach the same squares after the same number of rolls. It exercises speed: a square needs to enter the queue only once, however many ways lead to it.".into(),
        Topic::NoRoute => format!("In this test no route reaches {goal}. It exercises a search that runs out of squares: it has to stop, and the answer is then -1."),
        Topic::Mixed => format!("This test has no single theme. It is made for programs that are nearly right, and exercises all the rules together: rolls of 1 to 6 from square 1, never past {goal}, following any ladder or snake that the token lands on, and the fewest rolls over all routes."),
    }
}
