// The one owner of the page's state. The other files of this folder change it with `update`, and
// the views draw it with `watch`. No value in it is ever changed in place.

import { english } from "../words/en.js";

/** @import { BatchResult, Explanation, Fault, Hint, Probe, Statement, Status, Step } from "../api.js" */

/**
 * @typedef {"route" | "search" | "play"} Mode
 * @typedef {{code: string, faults: Fault[]}} Failure A problem's code, or `timed_out` or `no_answer`.
 * @typedef {{board: string, path: Step[], explanation: Explanation}} Tour What the three modes show of a board.
 * @typedef {{language: string, withRoute: string, plain: string}} Pictures
 * @typedef {{step: Step, betterRolls: number[], after: Explanation}} Turn `betterRolls` is empty after a best roll.
 * @typedef {{turns: Turn[], queued: number[], wantsAdvice: boolean, failure: Failure | null}} Game
 * @typedef {{boards: string[], status: Status, output: string}} Run One run of a program, on these probes' inputs.
 * @typedef {{runs: Run[], level: number}} Progress
 * @typedef {{runs: Run[], probes: Probe[], hint: Hint | null}} Diagnosis What the server said of those runs.
 */

/**
 * @typedef {object} State
 * @property {typeof english} words
 * @property {"board" | "hint"} page
 * @property {string} token Held in memory only, and never put in a link or a curl line.
 * @property {"missing" | "wrong" | null} tokenFault
 * @property {{source: string, text: string, byHand: boolean} | null} copied `source` is the button's id.
 *
 * @property {string} text What is in the box.
 * @property {string | null} ownText The last text that the user typed or pasted there.
 * @property {boolean} solving
 * @property {string | null} answered The text that the next six fields are about.
 * @property {Failure | null} failure
 * @property {{minimum: number | null} | null} answer Of the board, or of the chosen case.
 * @property {BatchResult[] | null} cases Only for multi-case text.
 * @property {number} chosenCase
 * @property {Tour | null} tour Null for a board that cannot be drawn.
 * @property {Pictures | null} pictures
 * @property {Mode} mode
 * @property {number} frame The roll of the route, or the layer of the search.
 * @property {boolean} animating
 * @property {boolean} enlarged
 * @property {Game} game
 *
 * @property {Statement | null} statement
 * @property {Partial<Record<Statement, Progress>>} progress
 * @property {boolean} together Whether the learner runs several boards at once.
 * @property {number | null} correcting The index of the run that is being corrected.
 * @property {Progress | null} discarded What "Start over" threw away, until the next change.
 * @property {"empty" | "miscounted" | "stopped" | null} entryFault Why the last entry was not taken.
 * @property {boolean} diagnosing
 * @property {Diagnosis | null} diagnosis
 * @property {Failure | null} hintFailure
 */

/** @type {Game} */
export const NEW_GAME = { turns: [], queued: [], wantsAdvice: false, failure: null };

/** @type {Readonly<State>} */
export let state = {
  words: english,
  page: "board",
  token: "",
  tokenFault: null,
  copied: null,

  text: "",
  ownText: null,
  solving: false,
  answered: null,
  failure: null,
  answer: null,
  cases: null,
  chosenCase: 0,
  tour: null,
  pictures: null,
  mode: "route",
  frame: 0,
  animating: false,
  enlarged: false,
  game: NEW_GAME,

  statement: null,
  progress: {},
  together: false,
  correcting: null,
  discarded: null,
  entryFault: null,
  diagnosing: false,
  diagnosis: null,
  hintFailure: null,
};

/** @type {{fields: (keyof State)[], react: (state: State) => void}[]} */
const watchers = [];

/** @param {Partial<State>} changes */
export function update(changes) {
  const before = state;
  const after = (state = { ...before, ...changes });
  for (const { fields, react } of watchers) {
    if (fields.some((field) => before[field] !== after[field])) react(state);
  }
}

/**
 * Calls `react` now, and whenever one of the fields changes. Its type lets it read no other field.
 * @template {keyof State} Field
 * @param {Field[]} fields
 * @param {(state: Pick<State, Field>) => void} react
 */
export function watch(fields, react) {
  watchers.push({ fields, react });
  react(state);
}
