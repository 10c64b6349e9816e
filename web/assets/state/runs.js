// What follows from a learner's runs: the boards to run next, and how far the diagnosis has come.

import { caseCount, joinCases } from "../cases.js";

/** @import { Hint, Statement, Status } from "../api.js" */
/** @import { Diagnosis, Progress, Run, State } from "./store.js" */

/** @type {Statement[]} */
export const STATEMENTS = ["classic", "multi_case", "grid"];
/** @type {Status[]} */
export const STATUSES = ["ok", "crash", "timeout"];
export const LAST_LEVEL = 3;
/** The server names no mistake on fewer boards. */
export const BOARDS_FOR_A_HINT = 4;
const BOARDS_TOGETHER = 6;

/** @type {Progress} */
export const NO_PROGRESS = { runs: [], level: 1 };

/** @type {(state: Pick<State, "statement" | "progress">) => Progress} */
export const progressOf = ({ statement, progress }) => (statement && progress[statement]) ?? NO_PROGRESS;

/** @type {(runs: Run[]) => string[]} */
export const boardsOf = (runs) => runs.flatMap((run) => run.boards);

/**
 * Whether the sites that pose this statement have a test box that takes several boards.
 * @type {(statement: Statement | null) => boolean}
 */
export const takesSeveral = (statement) => statement === "multi_case" || statement === "grid";

/**
 * The text to give the program.
 * @param {Statement | null} statement
 * @param {string[]} boards
 * @returns {string}
 */
export function inputOf(statement, boards) {
  if (statement === "multi_case") return joinCases(boards);
  // A test box that takes one grid to a line could count an empty last line as one more.
  return statement === "grid" ? boards.join("").trimEnd() : boards.join("");
}

/**
 * How many results a right program prints for that text.
 * @type {(statement: Statement | null, boards: string[]) => number}
 */
export const resultCount = (statement, boards) =>
  statement === "multi_case" ? caseCount(joinCases(boards)) : boards.length;

/**
 * The boards that the form asks about: those of the run being corrected, or the most telling ones left.
 * @param {Pick<State, "statement" | "diagnosis" | "correcting" | "together">} state
 * @returns {string[]}
 */
export function askedBoards({ statement, diagnosis, correcting, together }) {
  if (!diagnosis) return [];
  if (correcting !== null) return diagnosis.runs[correcting]?.boards ?? [];
  const done = boardsOf(diagnosis.runs);
  const left = (diagnosis.hint?.next_probes ?? diagnosis.probes)
    .map((probe) => probe.input)
    .filter((board) => !done.includes(board));
  // A probe of several cases tests what one case leaves to the next, so it is run as it is.
  /** @type {(board: string) => boolean} */
  const isOneCase = (board) => resultCount(statement, [board]) === 1;
  const first = left.slice(0, 1);
  const canJoin = together && takesSeveral(statement) && first.every(isOneCase);
  return canJoin ? left.filter(isOneCase).slice(0, BOARDS_TOGETHER) : first;
}

/**
 * The hint, once there is a fault to speak of and enough boards have been run.
 * @param {Diagnosis | null} diagnosis
 * @returns {Hint | null}
 */
export function readyHint(diagnosis) {
  if (!diagnosis?.hint || diagnosis.hint.verdict === "correct") return null;
  return boardsOf(diagnosis.runs).length >= BOARDS_FOR_A_HINT ? diagnosis.hint : null;
}

/**
 * How sure the page may sound.
 * @param {Diagnosis} diagnosis
 * @returns {keyof State["words"]["certainty"]}
 */
export function certaintyOf(diagnosis) {
  const { hint, runs, probes } = diagnosis;
  if (!hint) return "notStarted";
  if (hint.verdict === "correct") return boardsOf(runs).length < probes.length ? "rightSoFar" : "allRight";
  if (!readyHint(diagnosis)) return "tooEarly";
  if (hint.staff.named.length === 0) return hint.verdict === "unknown" ? "unrecognised" : "undecided";
  if (hint.verdict === "matched") return "matched";
  return hint.staff.candidates.length === 1 ? "likely" : "possible";
}
