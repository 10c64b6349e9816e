// "Why is my program wrong?", in English. The hint itself comes from the server.

import { counted } from "./counted.js";

/** @typedef {{title: string, note: (boards: number) => string}} Certainty `boards` is how many are still to run. */

/** @satisfies {Record<string, Certainty>} */
const certainty = {
  notStarted: {
    title: "Find the mistake in a few runs",
    note: () => "Each board is built to bring out a common mistake. Your code stays with you: only its output is sent.",
  },
  rightSoFar: { title: "Right so far", note: () => "Some mistakes show on only one board, so keep going." },
  allRight: {
    title: "No fault found",
    note: () => "Your program is right on every board here. If a judge still fails it, check the statement and the output format.",
  },
  tooEarly: { title: "Something is wrong", note: (boards) => `Run ${counted(boards, "more board")} for a hint.` },
  undecided: {
    title: "Not sure yet",
    note: (boards) => `The runs do not point to one cause.${boards > 0 ? " The next board should narrow it down." : ""}`,
  },
  unrecognised: { title: "Not a mistake we know", note: () => "No common mistake explains all of these runs. Check that each entry is right." },
  possible: {
    title: "A possible cause",
    note: (boards) => `Other explanations fit your runs too.${boards > 0 ? " The next board should narrow them down." : ""}`,
  },
  likely: { title: "A likely cause", note: () => "Only one known cause fits. More boards would put it to the test." },
  matched: { title: "A match on every board", note: () => "One known cause explains every run, and no other does." },
};

export const hint = {
  labels: {
    whichStatement: "Which problem are you solving?",
    classic: "One board",
    classicSite: "BOJ 16928",
    multiCase: "Many cases",
    together: "Run several boards at once",
    copy: "Copy",
    crashed: "It crashed",
    timedOut: "It timed out",
    silent: "No output",
    whenToStop: "Still running after a few seconds? Stop it: that is a timeout. Out of memory is a crash.",
    cancel: "Cancel",
    removeRun: "Remove this entry",
    retry: "Try again",
    stepChoose: "Choose the problem that you are solving.",
    stepRun: "Run your program on a board, wherever you write code, and enter what it printed.",
    stepHint: "After a handful of boards you get a nudge. Ask for more only if you want it.",
    moreBoards: "Another board",
    exampleBoard: "The example board",
    openRoute: "Follow its route",
    openSearch: "Watch its search",
    record: "Your runs",
    sameProgram: "All runs must be of the same program. After you change it, start over.",
  },
  /** @type {Record<keyof typeof certainty, Certainty>} */
  certainty,
  howToRun: {
    classic: "Give this to your program as its standard input.",
    multi_case: "Give this to your program as its input, or paste it as a custom test.",
    grid: "Paste this into the site's test case box, which takes one grid to a line.",
  },
  /** @type {Record<"empty" | "miscounted" | "stopped", (results: number) => string>} */
  entryFaults: {
    empty: () => "Enter what your program printed, or choose a button below.",
    miscounted: (results) => `These boards need ${results} results, one to a line. If your program gave another number, run one board at a time.`,
    stopped: () => "Any of those boards could have caused that, so run them one at a time.",
  },
  outcomes: { crash: "crashed", timeout: "timed out", silent: "printed nothing" },
  marks: { right: "✓ right", wrong: "✗ wrong", unjudged: "" },
  enter: "Next",
  save: "Save",
  change: "Change",
  startOver: "Start over",
  undoStartOver: "Bring my runs back",
  asking: "Checking your runs…",
  unusableRuns: "The server cannot read the saved runs. Start over to clear them.",
  explainMore: "Explain it",
  showFix: "Show the fix",
  copiedInput: "Copied",
  copySelected: "Copy the selected text",
  /** @type {(first: number, count: number) => string} */
  boards: (first, count) => (count === 1 ? `Board ${first}` : `Boards ${first}–${first + count - 1}`),
  /** @type {(boards: string) => string} */
  runOn: (boards) => `${boards}: run your program on this`,
  /** @type {(boards: string) => string} */
  correcting: (boards) => `${boards}: change your entry`,
  /** @type {(results: number) => string} */
  whatPrinted: (results) => (results === 1 ? "What did it print?" : `What did it print? (${results} lines)`),
  /** @type {(output: string) => string} */
  printed: (output) => `printed ${output}`,
  /** @type {(run: number, all: number) => string} */
  boardsRun: (run, all) => `${run} of ${all} boards run`,
  /** @type {(count: number) => string} */
  causesLeft: (count) => `${counted(count, "cause")} left`,
  /** @type {(level: number, last: number) => string} */
  level: (level, last) => `Hint ${level} of ${last}`,
  /** @type {(nth: number) => string} */
  drawnCase: (nth) => `The picture shows case ${nth}.`,
};
