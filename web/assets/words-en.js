// English. Its shape is the type that every other language must have.

/** @type {(count: number | string, noun: string) => string} */
const counted = (count, noun) => `${BigInt(count).toLocaleString("en")} ${noun}${Number(count) === 1 ? "" : "s"}`;

export const english = {
  tag: "en",
  name: "English",
  labels: {
    apiDocs: "API",
    view: "View",
    route: "Route",
    search: "Search",
    play: "Play",
    back: "Back",
    forward: "Next",
    position: "Step",
    chooseRoll: "Choose a roll",
    bestRoll: "Best roll?",
    undo: "Undo",
    restart: "Restart",
    board: "Board",
    forms: "Paste a JSON object, judge text or a grid. Ctrl+Enter solves it.",
    solve: "Solve",
    examples: "or try",
    object: "Object",
    text: "Text",
    grid: "Grid",
    token: "This server's token",
    copyCurl: "Copy as curl",
    copyLink: "Copy a link",
  },
  animate: "Run",
  pause: "Pause",
  copied: "Copied:",
  copyByHand: "Copy this:",
  noRoute: "No route reaches the last square.",
  notSolved: "Not solved. See the list under the board's text.",
  unreachableServer: "The server did not answer.",
  tooLargeToShow: "This board is too large to draw.",
  hopeless: "The last square cannot be reached from here.",
  searchDone: "The last square is in this layer, so the search stops.",
  searchExhausted: "No new square follows, so there is no route.",
  perfect: "That is the minimum. Well played!",
  /** A heading for an error code. The server's own detail is English already. @type {Record<string, string>} */
  faults: {},
  /** @type {(rolls: number) => string} */
  minimum: (rolls) => `Fewest rolls: ${rolls.toLocaleString("en")}.`,
  /** @type {(count: string) => string} */
  ways: (count) => `You can do it in ${counted(count, "way")}.`,
  /** @type {(digits: number) => string} */
  manyWays: (digits) => `The number of ways to do it has ${digits} digits.`,
  /** @type {(line: number) => string} */
  line: (line) => `line ${line}`,
  /** @type {(square: number) => string} */
  startsOn: (square) => `The token starts on ${square}.`,
  /** @type {(nth: number, step: import("./api.js").Step) => string} */
  step: (nth, { from, roll, landed, to, via }) =>
    `Roll ${nth} is a ${roll}: from ${from} to ${landed}` +
    (via === null ? "." : `, then ${via === "ladder" ? "up the ladder" : "down the snake"} to ${to}.`),
  /** @type {(rolls: number, squares: string) => string} */
  layer: (rolls, squares) => `First reached after ${counted(rolls, "roll")}: ${squares}.`,
  /** @type {(nth: number, best: number[]) => string} */
  wasted: (nth, best) => `Roll ${nth} gave up the minimum; ${best.join(" or ")} would have kept it.`,
  /** @type {(rolls: number) => string} */
  finished: (rolls) => `Finished in ${counted(rolls, "roll")}.`,
  /** @type {(best: number[], left: number) => string} */
  advice: (best, left) => `Roll ${best.join(" or ")} to finish in ${counted(left, "more roll")}.`,
};
