//! What a tutor would say about runs that fit no known mistake.
//!
//! An explanation states what the runs show, and then only where that points.

use crate::coach::Symptom;
use crate::text::wording::Advice;

const PLAN: &str = "Compare your program with this plan. Keep a queue that starts with square 1 at 0 rolls. Take a square from it and try the rolls 1 to 6, skipping any that pass {goal}. Follow the ladder or snake if there is one. If the square where the token ends up is new, mark it and queue it with one more roll.";
const EACH_SQUARE_ONCE: &str = "Count how often each square is handled; it should be once at most. Mark a square when you queue it, never queue a marked one, and check that every loop moves on.";
const READ_THE_ERROR: &str = "Run the program yourself on a board that it fails, and read the error that it gives. Skip a roll that passes {goal} before you use it as an index, and make each array large enough for that square.";
const READING: &str =
    "Print the jumps that your program has stored, and compare them with the input. {reading}";

pub const GENERAL: Advice = Advice {
    nudge: "Read the rules again with your code beside them: which rolls are allowed, what must happen when the token lands on a ladder or a snake, and when the game ends. Check too that the whole input is read, and that no square is searched again and again.",
    explanation: "Boards worth trying have jumps next to the first and last squares, several snakes in a row, a long best route, or as many jumps as the problem allows. Check both the answer and the time that it takes.",
    fix: PLAN,
};

/// Advice for a program that fails just the boards with some feature.
macro_rules! fails_when {
    ($boards:literal, $nudge:literal, $fix:expr) => {
        Advice {
            nudge: $nudge,
            explanation: concat!(
                "Of the public boards that it ran, your program fails exactly those ",
                $boards,
                ". ",
                $nudge
            ),
            fix: $fix,
        }
    };
}

pub fn about(symptom: Symptom) -> Advice {
    match symptom {
        Symptom::NeverFinishes => Advice {
            nudge: "Your program ran out of time on every public board that it ran. What makes each of its loops end, and could it be waiting for input that never comes?",
            explanation: "Your program ran out of time on every public board that it ran. Look for a loop that never ends, a search that keeps returning to the same squares, or a read of more input than there is.",
            fix: EACH_SQUARE_ONCE,
        },
        Symptom::AlwaysCrashes => Advice {
            nudge: "Your program stopped with an error on every public board that it ran. Run it yourself, and read what the error says.",
            explanation: "Your program crashed or ran out of memory on every public board that it ran. Look at how it reads the input, at indexes near the last square, at whether its queue grows without end, and at its exit code.",
            fix: READ_THE_ERROR,
        },
        Symptom::ExtraOutput => Advice {
            nudge: "A judge compares everything that a program prints. Does yours print anything besides the answer?",
            explanation: "Wherever your program failed a public board, the right number was in its output, but among other text. A judge takes a prompt, a label, a decimal point or a debugging line for a wrong answer.",
            fix: "{answering} Send debugging lines to standard error.",
        },
        Symptom::SameOutput => Advice {
            nudge: "Your program's answer does not depend on the board. Does its search get going and reach the last square, and is the value that you report the one that the search worked out?",
            explanation: "Your program gave the same number for every public board that it ran. That points at a search that stops at once or never reaches {goal}, at a count that never grows, or at reporting the wrong value.",
            fix: "Print each square and its count as it leaves the queue. Check that the first square is queued, that new squares pass your visited test, that a roll may land exactly on {goal}, and that you report that square's count.",
        },
        Symptom::FixedOffset => Advice {
            nudge: "Your program's answers follow the right ones closely. Look at the counting, and not at the search: where the count starts, how it changes, and what you report.",
            explanation: "On every public board with a route, your program's answer is off by the same amount or the same factor. That points at the counting, and not at the search.",
            fix: "Give square 1 a count of 0, add exactly 1 for each roll, and report the count of {goal} as it is.",
        },

        Symptom::FailsWhenSeveralCases => fails_when!(
            "that hold several cases",
            "Check that every case is read and answered, and that nothing is left over from the case before.",
            "Check that the loop over the cases holds everything: reading a case, new jumps, marks and queue, and printing its answer. {reading}"
        ),
        Symptom::FailsWhenNoRoute => fails_when!(
            "that have no route",
            "Look at what happens when the search runs out of squares without reaching the last.",
            "Make sure that the search ends, and answer -1 if it has not reached {goal}."
        ),
        Symptom::FailsWhenSnakeNeeded => fails_when!(
            "where every best route takes a snake",
            "Look at what your search does with a move that goes backwards.",
            PLAN
        ),
        Symptom::FailsWhenLadderNeeded => fails_when!(
            "where every best route takes a ladder",
            "Look at what happens to the token, and to the count, at the foot of a ladder.",
            PLAN
        ),
        Symptom::FailsWhenOneNeeded => fails_when!(
            "where every best route has a roll of 1",
            "Look at which faces of the die your search really tries.",
            PLAN
        ),
        Symptom::FailsWhenSixNeeded => fails_when!(
            "where every best route has a roll of 6",
            "Look at which faces of the die your search really tries.",
            PLAN
        ),
        Symptom::FailsWhenCountsDiffer => fails_when!(
            "where the numbers of ladders and snakes differ",
            "Look at which count controls each loop over the ladders and the snakes.",
            READING
        ),
        Symptom::FailsWhenMoreLadders => fails_when!(
            "with more ladders than snakes",
            "Look at which count controls each loop over the ladders and the snakes.",
            READING
        ),
        Symptom::FailsWhenMoreSnakes => fails_when!(
            "with more snakes than ladders",
            "Look at which count controls each loop over the ladders and the snakes.",
            READING
        ),
        Symptom::FailsWhenManyJumps => fails_when!(
            "with as many ladders or snakes as the problem allows",
            "Look at the sizes of the arrays that hold the jumps, and at how their counts are read.",
            READING
        ),
        Symptom::FailsWhenOddN => fails_when!(
            "where n is odd",
            "Look at how your code turns a square's number into a cell, for grids of different sizes.",
            READING
        ),
        Symptom::FailsWhenEvenN => fails_when!(
            "where n is even",
            "Look at how your code turns a square's number into a cell, for grids of different sizes.",
            READING
        ),
        Symptom::FailsWhenJumpNearGoal => fails_when!(
            "with a jump that starts or ends within one roll of the last square",
            "Look at how your search treats the last few squares.",
            PLAN
        ),
        Symptom::FailsWhenJumpOntoGoal => fails_when!(
            "with a ladder that ends on the last square",
            "Look at the moment when your code checks for the goal, and at the bounds of its arrays.",
            PLAN
        ),
        Symptom::FailsWhenJumpsChain => fails_when!(
            "where a jump ends on the start of another",
            "Look at how many jumps a roll can take, and at which squares get marked as visited.",
            PLAN
        ),
        Symptom::FailsWhenSelfJump => fails_when!(
            "with a cell that holds its own number",
            "Look at what your code does with a jump that goes nowhere.",
            PLAN
        ),

        Symptom::Slow => Advice {
            nudge: "Where your program failed a public board, it was by running out of time. Can it handle the same square again and again, or go round a loop?",
            explanation: "On the public boards your program never gave a wrong number, but it ran out of time on some. That points at squares that are handled more than once, or at a loop that some boards never let end.",
            fix: EACH_SQUARE_ONCE,
        },
        Symptom::CrashesSometimes => Advice {
            nudge: "Where your program failed a public board, it was by stopping with an error. Which of its indexes or look-ups depend on the board?",
            explanation: "On the public boards your program never gave a wrong number, but on some it crashed or ran out of memory. That points at an index past the end of an array, a missing key, a read past the end of the input, or a queue or recursion that grows without limit.",
            fix: READ_THE_ERROR,
        },
        Symptom::GivesUp => Advice {
            nudge: "Can your search come to an end without reaching the last square, on a board where it could be reached? Look at what makes it drop a square or a roll.",
            explanation: "On some public boards that have a route, your program gave -1, 0 or a huge number. That points at a search that drops squares or stops before it reaches {goal}, or at a count that is lost on the way.",
            fix: PLAN,
        },
        Symptom::BelowMinimum => Advice {
            nudge: "Take the route that your program finds, and check it against the rules. Is every move allowed on this board, and is every roll counted?",
            explanation: "Some of your program's answers are below the true minimum. No legal route is that short, so a rule is being broken: it misreads the board, makes a move that the board does not allow, stops before the goal, or leaves rolls uncounted.",
            fix: "Record which square each square was reached from, and print the route. Check that it starts on square 1 and ends on {goal}, that each roll is 1 to 6, that each jump is the board's own and is always taken, and that the count is the number of rolls.",
        },
        Symptom::AboveMinimum => Advice {
            nudge: "Does your search try every roll from every square that it reaches, and does each square end up with the right count?",
            explanation: "Your program's wrong answers on the public boards are all above the true minimum. That points at a move that is never tried, at a first route that is taken for the best, or at a count that grows by more than the rolls.",
            fix: PLAN,
        },
        Symptom::FindsFalseRoute => Advice {
            nudge: "Can the last square always be reached? Look at what your program does on a board where it cannot.",
            explanation: "On a public board whose last square cannot be reached, your program gave a number other than -1. Either it makes a move that the board does not allow, or it does not notice that its search has failed.",
            fix: "Always take a snake when the token lands on its head, and answer -1 if the search ends without reaching {goal}.",
        },
        Symptom::TimesOut => Advice {
            nudge: "Your program ran out of time on a public board. Can it handle the same square again and again, or go round a loop?",
            explanation: "Your program ran out of time on at least one public board. That points at squares that are handled more than once, or at a loop that some boards never let end.",
            fix: EACH_SQUARE_ONCE,
        },
        Symptom::Crashes => Advice {
            nudge: "Your program stopped with an error on a public board. Which of its indexes or look-ups depend on the board?",
            explanation: "Your program crashed or ran out of memory on at least one public board. That points at an index past the end of an array, a missing key, or a queue or recursion that grows without limit.",
            fix: READ_THE_ERROR,
        },
        Symptom::NoOutput => Advice {
            nudge: "Your program can end without giving an answer. Which ways through your code never report one?",
            explanation: "On at least one public board your program ended without giving any answer. That points at a search that ends without reaching {goal}, or at an answer that is worked out and never reported.",
            fix: "Find every way in which the search can end, and make each give an answer. {answering}",
        },
        Symptom::UnreadableOutput => Advice {
            nudge: "A judge wants the answer in exactly the form that the statement gives. Look at what your program really puts out.",
            explanation: "On at least one public board, your program's output was not in the form that the statement asks for. It may hold other text, a value that is no plain integer, or the wrong number of answers.",
            fix: "Run the program yourself on a board that it fails, and look at all of its output. {answering}",
        },
    }
}
