//! What a tutor would say about each mistake.

use crate::coach::Mistake;
use crate::text::Advice;

pub const GENERAL: Advice = Advice {
    nudge: "Read the rules again with your code beside them: which rolls are allowed, what must happen when the token lands on a ladder or a snake, and when the game ends. Check too that every line of the input is read.",
    explanation: "Play a small board by hand, then have your program print the squares that it reaches after each roll, and find the first place where the two part. Boards worth trying have jumps next to the first and last squares, several snakes in a row, or as many jumps as the problem allows.",
    fix: "Compare your program with this plan. Keep a queue that starts with square 1 at 0 rolls. Take a square from it and try the rolls 1 to 6, skipping any that pass 100. Follow the ladder or snake if there is one. If the square where the token ends up is new, mark it and queue it with one more roll.",
};

pub fn about(mistake: Mistake) -> Advice {
    match mistake {
        Mistake::JumpEndRequeued => Advice {
            nudge: "Think about the square at the far end of a ladder or a snake. Does it go through the same check before entering your queue as an ordinary square does?",
            explanation: "Your search queues an ordinary square only once, but it queues the end of a ladder or a snake every time the token lands on that jump. When snakes lead back to squares that reach them again, those copies multiply with every roll, until time or memory runs out.",
            fix: "Work out where the token ends up first, following any ladder or snake. Then use one check for every case: if that square is not marked, mark it and queue it.",
        },
        Mistake::NoVisitedSet => Advice {
            nudge: "Many different sequences of rolls arrive at the same square. What does your search do when it comes to a square that it has seen before?",
            explanation: "Your search does not remember where it has been, so it follows every sequence of rolls separately. Their number grows about sixfold with each roll. That goes unnoticed when the game is short, and never finishes when it is long.",
            fix: "Keep a visited flag for each square. Set it when you queue the square, and never queue a square whose flag is set. The search then handles at most 100 squares.",
        },
        Mistake::MarkedWhenDequeued => Advice {
            nudge: "Look at the moment when a square becomes visited. What can happen to that square while it is still waiting in the queue?",
            explanation: "Your search marks a square only when it leaves the queue. While the square waits, others queue it again, and each copy later queues copies of its own. On a board with many equally short routes, the queue grows into the hundreds of millions.",
            fix: "Mark a square at the moment you put it in the queue, not when you take it out. Remember to mark square 1 before the loop starts.",
        },
        Mistake::SnakesNeverHelp => Advice {
            nudge: "Is landing on a snake always bad news? Think about what might lie just ahead of its tail.",
            explanation: "Your program never gains from a snake: it either avoids them, or fills a table in one pass from low squares to high. But a snake can drop the token just before a long ladder that it had jumped over, so the best route sometimes goes backwards.",
            fix: "Treat a snake exactly as you treat a ladder: a move to another square. Use a breadth-first search, which takes squares in order of rolls and not in order of their numbers.",
        },
        Mistake::JumpsOptional => Advice {
            nudge: "When the token lands on the start of a ladder or a snake, does the player have any choice about what happens next?",
            explanation: "Your program lets the token stay on the foot of a ladder or the head of a snake and roll on from there. The rules force the jump, so your program finds routes that no player could take.",
            fix: "After each roll, replace the landing square with the end of its ladder or snake, if it has one. Queue that square alone, and never the landing square as well.",
        },
        Mistake::JumpSkippedIfVisited => Advice {
            nudge: "Suppose that a ladder or a snake leads to a square that your search has already visited. Where does your code leave the token then?",
            explanation: "Your program takes a jump only if its end has not been visited. Otherwise it falls through to the ordinary case, and leaves the token on the jump's first square, where it is never allowed to rest.",
            fix: "Ask the two questions separately. First, where does the token end up? Always follow the jump. Second, has that square been visited? If so, drop this roll altogether.",
        },
        Mistake::SnakesIgnored => Advice {
            nudge: "The input has ladders and it has snakes. Follow each kind through your code, from where it is read to where it moves the token.",
            explanation: "Your program behaves as if the snakes were not there: the token can rest on a snake's head like on any other square. So it walks through snakes that should block it, and misses those that would help it.",
            fix: "Read all the snake lines after the ladder lines, and put both in the same table of where each square leads. Apply that table after every roll, whether it leads up or down.",
        },
        Mistake::Greedy => Advice {
            nudge: "Is the roll that gets furthest right now always part of the best route? Think about what the token might fly past.",
            explanation: "Your program always takes the roll that ends furthest on. A tempting ladder can carry the token past a much better one, and snakes can send it round the same loop for ever.",
            fix: "Keep every option open. With a breadth-first search, find all the squares that one roll can reach, then two rolls, and so on, until square 100 is among them.",
        },
        Mistake::OnlySixOrJump => Advice {
            nudge: "Which rolls does your program try from each square? Think about whether a roll that looks pointless could be the only way forward.",
            explanation: "Your program tries only a six, a roll onto a ladder or a snake, and the winning roll. When the square six ahead holds a snake, the best move is a shorter roll onto an ordinary square, and your program never looks at it.",
            fix: "Try every roll from 1 to 6 from every square. With only 100 squares there is no need to leave any out.",
        },
        Mistake::JumpCostsARoll => Advice {
            nudge: "What exactly does the problem ask you to count? Look at what happens to your count when the token climbs or slides.",
            explanation: "Your program counts going up a ladder or down a snake as a move of its own. The jump is part of the roll that landed on it, and costs nothing.",
            fix: "Follow the ladder or snake in the same step as the roll, and add 1 to the count once for both.",
        },
        Mistake::StartOnZero => Advice {
            nudge: "Where is the token standing before any roll is made? Compare the statement with the way your search begins.",
            explanation: "Your program starts the token before the board, on square 0. In this problem it starts on square 1, so the first roll reaches squares 2 to 7.",
            fix: "Start the search on square 1 with 0 rolls. If your arrays count from 0, shift the ladders, the snakes and the goal in the same way as the start.",
        },
        Mistake::DieStopsAtFive => Advice {
            nudge: "Look closely at the loop over the faces of the die. Which values does it really take?",
            explanation: "Your program never rolls a 6: its loop over the die stops at 5. This usually comes from a range that leaves out its upper end.",
            fix: "Make the loop include 6: `range(1, 7)` in Python, or `roll <= 6` in C, C++ and Java.",
        },
        Mistake::CountsSquares => Advice {
            nudge: "Think about what your counter means before the game has begun. Is it counting the thing that the problem asks for?",
            explanation: "Your program counts the squares on the route, the starting square included. The problem asks for the rolls between them, which is always one fewer.",
            fix: "Give square 1 a count of 0. If 0 also means \"not visited\" in your table, use -1 for that, or subtract 1 when you print.",
        },
        Mistake::FailsEverywhere => Advice {
            nudge: "Your program failed even the simplest checks, so start with the basics. How does it read the input, what exactly does it print, and can its search ever reach the last square and stop?",
            explanation: "Your program failed on every board that we tried, however small. That usually means that it misreads the input, prints something besides the answer, or stops with an error. It can also mean that the search never reaches square 100, or never ends.",
            fix: "Read N and M from the first line, then N ladders and M snakes, all from standard input. Print one integer and nothing else: no prompt, label or debugging line. Check that a roll may land exactly on square 100, and that the loop ends. Then run the program yourself, and read any error that it gives.",
        },
    }
}
