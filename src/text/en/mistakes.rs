//! What a tutor would say about each mistake.
//!
//! All that is known of a program is how it behaves. So an explanation says what the program does,
//! and where several slips in the code would do just that, it names them all.

use crate::coach::Mistake;
use crate::text::wording::Advice;

pub fn about(mistake: Mistake) -> Advice {
    match mistake {
        Mistake::CountsSwapped => Advice {
            nudge: "The input says how many ladders it has, and how many snakes. Follow each of those counts to the loop that it controls.",
            explanation: "Your program behaves as if it used one of the two counts for both the ladders and the snakes. That goes unnoticed while they are equal. Otherwise it leaves jumps unread, or reads past the end.",
            fix: "Let each count control its own loop. {reading}",
        },
        Mistake::JumpLinesMissed => Advice {
            nudge: "Does every jump in the input reach your table? Follow the loops that read them, right to their ends.",
            explanation: "Your program behaves as if the last of the jumps were not there. Either the loop that reads them stops early, or a later loop over them does.",
            fix: "Check how many times each loop over the jumps really runs, and print your table once to see that the last snake is in it. {reading}",
        },
        Mistake::JumpsReversed => Advice {
            nudge: "A jump has a square where it starts and a square where it ends. Check which is which at the point where you store it.",
            explanation: "Your program takes every jump backwards: it moves the token from the jump's end to its start.",
            fix: "Index your table by the square where a jump starts, and store the square where it ends.",
        },
        Mistake::JumpsShifted => Advice {
            nudge: "Compare the way the input numbers its squares with the way your arrays do. Do the jumps, the start and the goal all follow the same numbering?",
            explanation: "Your program puts each jump's start, its end or both one square away from where the input has them, relative to the start and the goal. This usually comes from counting squares from 0 in one place and from 1 in another.",
            fix: "Choose one numbering. The simplest is the statement's own: start on square 1, finish on {goal}, and store both ends of a jump just as they are given.",
        },
        Mistake::JumpToStartIgnored => Advice {
            nudge: "How does your code tell a square with a jump from a square without? Check that for every square that a jump may lead to.",
            explanation: "Your program behaves as if a snake that leads to square 1 were not there. Usually the value that stands for that square also stands for \"no jump\", or fails the test for a jump.",
            fix: "Use a value for \"no jump\" that no square can have, and test for exactly that value.",
        },
        Mistake::EmptyCellsBlock => Advice {
            nudge: "What does a cell hold when it has no jump, and what does your code do with the token there?",
            explanation: "Your program gets nowhere by rolling onto an ordinary cell, and advances only by ladders and snakes. Usually the -1 in such a cell is taken for the end of a jump.",
            fix: "Test the cell against exactly -1. If it holds -1 the token stays where it landed, and that square is queued like any other.",
        },
        Mistake::ZigzagFromTop => Advice {
            nudge: "What decides which way a row is numbered? Check that your rule holds for grids of every size.",
            explanation: "Your program reads every row backwards when n is odd, or when n is even, and reads the other grids rightly. That happens when a row's direction is taken from its index in the array, which counts from the top, while the numbering starts at the bottom.",
            fix: "Count rows from the bottom. For square s, let k = (s - 1) / n. Its row in the array is n - 1 - k, and that row runs from the left if k is even and from the right if k is odd.",
        },
        Mistake::NoZigzag => Advice {
            nudge: "Write each square's number on a small grid, as the statement describes it. Does your code find the same cell for each?",
            explanation: "Your program behaves as if it read every row in the same direction. The numbering turns back at the end of each row, and if that turn is missing or miscalculated, half of the jumps end up on the wrong squares.",
            fix: "Read the bottom row from the left, the row above it from the right, and so on. If you have such a turn already, check that its condition really changes from row to row, and that it takes column c to n - 1 - c.",
        },
        Mistake::GridFlipped => Advice {
            nudge: "In which corner does the numbering start, and which way does it go from there? Compare that with the cell that your code reads.",
            explanation: "Your program reads the grid mirrored, upside down, or with its rows and columns exchanged, so it finds the jumps on the wrong squares.",
            fix: "{reading} The bottom row is the last one in the array, and a cell is board[row][column].",
        },
        Mistake::StateKeptBetweenCases => Advice {
            nudge: "When your program begins a new case, what does it still remember of the one before?",
            explanation: "Your program is right on a case that comes first, but carries something over into the next: the jumps, the visited marks or the distances.",
            fix: "Create the table of jumps, the marks, the distances and the queue inside the loop over the cases, or reset all of them at its top.",
        },

        Mistake::JumpsIgnored => Advice {
            nudge: "Follow a ladder through your code, from where it is read to where it should move the token.",
            explanation: "Your program gives the answer for a board with no ladders or snakes at all. Either they are not stored where they belong, or the search never looks them up, or it then goes on from the square that it landed on.",
            fix: "Keep a table of where each square leads. After every roll, replace the landing square with its entry in that table, and use the new square for the visited check and for the queue.",
        },
        Mistake::LaddersIgnored => Advice {
            nudge: "The board has ladders and it has snakes. Follow each kind through your code, from where it is read to where it moves the token.",
            explanation: "Your program never gains from a ladder. Either the ladders are not stored with their right ends, or a later step overwrites them, or the search does not go on from a ladder's top.",
            fix: "Put ladders and snakes in the same table of where each square leads, and apply that table after every roll, whether it leads up or down.",
        },
        Mistake::SnakesIgnored => Advice {
            nudge: "The board has ladders and it has snakes. Follow each kind through your code, from where it is read to where it moves the token.",
            explanation: "Your program behaves as if the snakes were not there: the token can rest on a snake's head like on any other square. So it walks through snakes that should block it, and misses those that would help it.",
            fix: "Put every snake in the same table as the ladders, of where each square leads. Apply that table after every roll, whether it leads up or down.",
        },
        Mistake::JumpsOptional => Advice {
            nudge: "When the token lands on the start of a ladder or a snake, does the player have any choice about what happens next?",
            explanation: "Your program lets the token stay on the head of a snake, and perhaps on the foot of a ladder too, and roll on from there. The rules force the jump, so your program finds routes that no player could take.",
            fix: "After each roll, replace the landing square with the end of its ladder or snake, if it has one. Queue that square alone, and never the landing square as well.",
        },
        Mistake::LaddersOptional => Advice {
            nudge: "When the token lands on the foot of a ladder, which branches of your code run? Is it only the ladder's?",
            explanation: "Your program climbs a ladder, but also lets the token stay on its foot and roll on from there. A ladder is forced, just as a snake is. This often comes from an `if` where `else if` belongs.",
            fix: "Make the ladder, the snake and the plain square three cases of which exactly one runs. Simpler still, keep one table of where each square leads, and queue only that square.",
        },
        Mistake::JumpSkippedIfVisited => Advice {
            nudge: "Suppose that a ladder or a snake leads to a square that your search has already visited. Where does your code leave the token then?",
            explanation: "When a jump leads to a square that has been visited, your program leaves the token on the jump's first square, where it is never allowed to rest. Usually the test for a jump and the test for a visit share one condition, which falls through to the ordinary case.",
            fix: "Ask the two questions separately. First, where does the token end up? Always follow the jump. Second, has that square been visited? If so, drop this roll altogether.",
        },
        Mistake::FollowsChains => Advice {
            nudge: "Suppose that a jump ends on the very square where another starts. What does the statement say happens then?",
            explanation: "When a jump ends where another starts, your program takes that one too. The rules allow one jump to a roll: the token rests where the first jump ends.",
            fix: "Look up the landing square once, with an `if` and not a loop, and do not look the square up again when it leaves the queue.",
        },
        Mistake::SelfJumpBlocks => Advice {
            nudge: "A cell may hold its own number. What does your code do when the token lands there?",
            explanation: "Your program cannot enter a cell that holds its own number. Such a cell is an ordinary square. Often the landing square is marked as visited before the jump's end, the same square, is tested.",
            fix: "Work out where the token comes to rest first. Then test and mark that square alone.",
        },
        Mistake::StartOnZero => Advice {
            nudge: "Where is the token standing before any roll is made? Compare the statement with the way your search begins.",
            explanation: "Your program behaves as if the token started before the board, on square 0. In this problem it starts on square 1, so the first roll reaches squares 2 to 7.",
            fix: "Start the search on square 1 with 0 rolls. If your arrays count from 0, shift the ladders, the snakes and the goal in the same way as the start.",
        },
        Mistake::StartOnTwo => Advice {
            nudge: "Where is the token standing before any roll is made? Compare the statement with the way your search begins, in your own numbering.",
            explanation: "Your program behaves as if the token started on square 2. That happens when the search begins on the wrong square, or when squares are counted from 0 but the start is left at 1.",
            fix: "Start on the board's first square with 0 rolls: that is index 1 if you count from 1, and index 0 if you count from 0.",
        },
        Mistake::GoalOneShort => Advice {
            nudge: "On which square does the game end? Compare the statement with the square that your program tests for and reports.",
            explanation: "Your program takes the square before the last for the goal. Either it stops there, or it searches on and then reports that square's count.",
            fix: "Let a roll land on {goal}, stop only there, and report that square's count. If your arrays count from 0, shift the start, the jumps and the goal alike.",
        },
        Mistake::CannotLandOnGoal => Advice {
            nudge: "Which rolls does your code throw away for going too far? Check the boundary of that test.",
            explanation: "Your program never lets a roll land on {goal}, and gets there only by a ladder. Usually the test for a roll that passes the goal also rejects one that lands on it, or the range of landing squares leaves out its upper end, which can lose the rolls of 6 as well.",
            fix: "Skip a roll only if it goes beyond {goal}: use `>` and not `>=`, and let any range include its last square.",
        },
        Mistake::GoalBeforeJump => Advice {
            nudge: "A roll is not the only thing that can bring the token to the last square. At which moment does your code check for the goal?",
            explanation: "Your program tests for the goal before it follows a jump. A ladder that ends on {goal} then wins a roll late, or not at all.",
            fix: "Follow the ladder or snake first, and then test whether the token rests on {goal}.",
        },
        Mistake::TopLeftIsGoal => Advice {
            nudge: "In which corner is the last square? Number the cells of grids of a few sizes, and see.",
            explanation: "Your program takes the top left cell for the last square. It is only when n is even: when n is odd, the numbering ends at the top right.",
            fix: "Test the square's number, not its cell: the game ends on {goal}.",
        },
        Mistake::DieStopsAtFive => Advice {
            nudge: "Look closely at the loop over the faces of the die. Which values does it really take?",
            explanation: "Your program never moves six squares: its rolls stop at 5. This usually comes from a range that leaves out its upper end.",
            fix: "Make the loop include 6: `range(1, 7)` in Python, or `roll <= 6` in C, C++ and Java.",
        },
        Mistake::DieGoesToSeven => Advice {
            nudge: "Look closely at the loop over the faces of the die. Which values does it really take?",
            explanation: "Your program can move seven squares in one roll, which no die allows. This usually comes from a range that runs one too far.",
            fix: "End the loop at 6: `range(1, 7)` in Python, or `roll <= 6` in C, C++ and Java.",
        },
        Mistake::DieSkipsOne => Advice {
            nudge: "Look closely at the loop over the faces of the die. Which values does it really take?",
            explanation: "Your program never moves just one square: its rolls start at 2. Sometimes a 1 is the only way onto a ladder or past a row of snakes.",
            fix: "Try every roll from 1 to 6. If the loop runs downwards, check that it includes its lower end.",
        },

        Mistake::DieMissesAFace => Advice {
            nudge: "Look closely at the faces of the die that your code tries. Is each of them there?",
            explanation: "Your program never makes one of the rolls from 2 to 5. Usually a list of the faces has one left out, or written twice.",
            fix: "Try every roll from 1 to 6, with a loop in place of a list.",
        },
        Mistake::DieRollsZero => Advice {
            nudge: "Look closely at the loop over the faces of the die. Which values does it really take?",
            explanation: "Your program can spend a roll on staying where it is, as if it rolled a 0. When the token has been carried to the start of another jump, that lets it take a jump that it never landed on.",
            fix: "Start the loop over the die at 1, and look for a jump only on the square that a roll lands on.",
        },
        Mistake::OnlySixOrJump => Advice {
            nudge: "Which rolls does your program try from each square? Think about whether a roll that looks pointless could be the only way forward.",
            explanation: "Your program tries only a six, a roll onto a ladder or a snake, and the winning roll. When the square six ahead holds a jump, the best move may be a shorter roll onto an ordinary square, and your program never looks at it.",
            fix: "Try every roll from 1 to 6 from every square. The board is small enough that there is no need to leave any out.",
        },
        Mistake::StopsTryingRolls => Advice {
            nudge: "When a roll from a square has been dealt with, or turns out to be of no use, what happens to the rolls after it?",
            explanation: "Your program stops trying a square's rolls partway through: at a visited square, at a roll past the goal, or after a jump. The rolls that it skips may be the good ones. This is usually `break` where `continue` belongs.",
            fix: "Skip only the one roll and go on with the loop, so that all six faces are tried from every square.",
        },
        Mistake::SnakesNeverHelp => Advice {
            nudge: "Is landing on a snake always bad news? Think about what might lie just ahead of its tail.",
            explanation: "Your program never gains from a snake: it avoids snakes, or does not go on from their true tails, or fills a table in one pass from low squares to high. But a snake can drop the token just before a long ladder that it had jumped over, so the best route sometimes goes backwards.",
            fix: "Treat a snake exactly as you treat a ladder: a move to another square. Use a breadth-first search, which takes squares in order of rolls and not in order of their numbers.",
        },
        Mistake::TooFewPasses => Advice {
            nudge: "How does your program know that its table of counts is finished? Think about a best route that goes back more than once.",
            explanation: "Your program finds a route that uses a snake, but not one that needs several. That is what a table gives when it is swept a fixed number of times: each sweep can follow only one more snake.",
            fix: "Sweep again until a whole sweep changes nothing, or use a breadth-first search, which needs no sweeps.",
        },
        Mistake::Greedy => Advice {
            nudge: "Is the roll that looks best right now always part of the best route? Think about what the token might fly past.",
            explanation: "Your program follows one roll from each square: the one that ends furthest on, or the nearest ladder. A tempting ladder can carry the token past a much better one, and snakes can send it round the same loop for ever.",
            fix: "Keep every option open. With a breadth-first search, find all the squares that one roll can reach, then two rolls, and so on, until {goal} is among them.",
        },
        Mistake::DepthFirst => Advice {
            nudge: "In what order does your search visit squares? Is the route by which it first reaches a square sure to be the best?",
            explanation: "Your program searches depth first: it takes the newest square from its list, as a stack does, or it recurses and never clears its marks. Each square then keeps the first route that reached it, which need not be the shortest.",
            fix: "Search breadth first: add squares at the back of a queue, and take them from the front.",
        },
        Mistake::DistanceOverwritten => Advice {
            nudge: "After a roll onto a jump, which square does your code test, and which square's count does it write?",
            explanation: "Your program tests the square that the die lands on, and then writes the count of the jump's end, whatever that held. A square that was reached in few rolls can so be given more, and passes them on.",
            fix: "Follow the jump first. Then test the square where the token rests, and write its count only if it has none yet.",
        },
        Mistake::UsedJumpBlocksArrival => Advice {
            nudge: "The token can land on a square and be carried off, or be carried to that square and rest there. Do your visited marks tell those apart?",
            explanation: "Your program marks the square where a jump starts as visited, although the token never rested there. When another jump later ends on that square, your program drops it, and loses the rolls that could be made from there.",
            fix: "Test and mark only the square where the token comes to rest, after any jump.",
        },
        Mistake::ArrivalBlocksJump => Advice {
            nudge: "The token can be carried to a square and rest there, or land on that square and be carried off. Do your visited marks tell those apart?",
            explanation: "Your program tests the landing square for a visit before it follows the jump. If the token has already been carried to that square by another jump, the square's own ladder or snake is never taken.",
            fix: "Follow the jump first. Then test and mark only the square where the token comes to rest.",
        },

        Mistake::JumpCostsARoll => Advice {
            nudge: "What exactly does the problem ask you to count? Look at what happens to your count when the token climbs or slides.",
            explanation: "Your program counts a ladder, a snake or both as a move of its own. The jump is part of the roll that landed on it, and costs nothing.",
            fix: "Follow the ladder or snake in the same step as the roll, and add 1 to the count once for both.",
        },
        Mistake::JumpRollIsFree => Advice {
            nudge: "What exactly does the problem ask you to count? Look at what happens to your count when the token climbs or slides.",
            explanation: "Your program does not count a roll that lands on a ladder, on a snake, or on either. The jump is free, but the roll that reached it is not.",
            fix: "Add 1 to the count for every roll, whether or not it ends in a jump.",
        },
        Mistake::CountsSquares => Advice {
            nudge: "Think about what your counter means before the game has begun, and when it ends. Is it counting the thing that the problem asks for?",
            explanation: "Your program's count is one too high, as when it counts the squares on the route and not the rolls between them. Either the count starts at 1, or 1 is added once too often at the end.",
            fix: "Give square 1 a count of 0, and add 1 just once for the winning roll. If 0 also means \"not visited\" in your table, use -1 for that, or subtract 1 at the end.",
        },
        Mistake::OneRollShort => Advice {
            nudge: "Think about what your counter means before the game has begun, and when it ends. Is it counting the thing that the problem asks for?",
            explanation: "Your program's count is one too low. Either it starts at -1, as when the starting square keeps the value for \"not visited\", or the winning roll is not counted.",
            fix: "Give square 1 a count of 0 before the search begins, and count the roll that reaches {goal} like any other.",
        },
        Mistake::CountStepWrong => Advice {
            nudge: "Find every place where your count changes. How does it change for a single roll?",
            explanation: "For every roll, or for every roll onto an ordinary square, your program's count changes by something other than 1: it goes up by 2, goes down, or stays as it is.",
            fix: "Add exactly 1 to the count for each roll, in every branch and in one place only.",
        },
        Mistake::CountNeverGrows => Advice {
            nudge: "Find every place where your count changes, and the value that you report. Does it really follow the rolls?",
            explanation: "Your program tells whether there is a route, but gives the same number for every route. Either its count never grows, or it reports something other than the count.",
            fix: "Give each newly reached square the count of the square that it was reached from, plus 1, and report the count of {goal}.",
        },
        Mistake::CountsDequeues => Advice {
            nudge: "When does your counter go up? Is that the same as the token making a roll?",
            explanation: "Your program counts the squares that it takes from the queue. Many of those are the same number of rolls from the start, so that is not the length of the route.",
            fix: "Keep a count for each square, one more than that of the square it was reached from. Or take a whole layer of the queue at a time, and count the layers.",
        },
        Mistake::NoRouteUnhandled => Advice {
            nudge: "Can the last square always be reached? What does the statement ask for if not, and what does your program do then?",
            explanation: "Your program does not answer -1 on the boards whose last square cannot be reached. Six snakes in a row are enough to make such a board.",
            fix: "Make sure that the search ends when there is nothing new to visit, and answer exactly -1 if it has not reached {goal} by then.",
        },

        Mistake::JumpEndRequeued => Advice {
            nudge: "Think about the square at the far end of a ladder or a snake. Does it go through the same check before entering your queue as an ordinary square does?",
            explanation: "Your program stalls as a search does that queues an ordinary square only once, but a jump's end every time the token lands on that jump. Either the end is never tested, or the landing square is tested and never marked. When snakes lead back to squares that reach them again, the copies multiply until time or memory runs out.",
            fix: "Work out where the token ends up first, following any ladder or snake. Then use one check for every case: if that square is not marked, mark it and queue it.",
        },
        Mistake::NoVisitedSet => Advice {
            nudge: "Many different sequences of rolls arrive at the same square. What does your search do when it comes to a square that it has seen before?",
            explanation: "Your program stalls as a search does that follows every sequence of rolls separately. Either it has no visited marks, or they are never set, or never stop anything. The sequences grow about sixfold with each roll, which goes unnoticed in a short game and never finishes in a long one.",
            fix: "Keep a visited flag for each square. Set it when you queue the square, and never queue a square whose flag is set. The search then handles each square once at most.",
        },
        Mistake::MarkedWhenDequeued => Advice {
            nudge: "Can a square enter your queue again while it is still waiting there? Look at when it becomes visited, and at the test that lets it in.",
            explanation: "Your program stalls as a search does that queues a square again for every equally short route to it. Either a square is marked only when it leaves the queue, or the test lets an equal distance through, with `<=` where `<` belongs. On a board with many such routes, the queue grows into the hundreds of millions, and if the copies overwrite a table of distances, answers come out wrong as well.",
            fix: "Let each square into the queue only once. Mark it at the moment you put it in, and if you compare distances, queue it again only for a strictly smaller one.",
        },

        Mistake::FailsEverywhere => Advice {
            nudge: "None of the runs that we saw ended with a plain, right answer, so start with the basics.",
            explanation: "None of the runs that we saw ended with a plain, right answer, so they say nothing yet about the routes that your program finds.",
            fix: "Run the program yourself on a small board, and look at all that it does. {reading} {answering}",
        },
    }
}
