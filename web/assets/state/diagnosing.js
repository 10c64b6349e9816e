// "Why is my program wrong?": the learner enters runs, and the server says what they point to.

import { Errand } from "./errand.js";
import { askedBoards, inputOf, LAST_LEVEL, NO_PROGRESS, progressOf } from "./runs.js";
import { state, update } from "./store.js";

/** @import { Statement, Status } from "../api.js" */
/** @import { Progress, Run, State } from "./store.js" */

/** `/hint` reads no more of an output than this. */
const LONGEST_OUTPUT = 1024;

const diagnosing = new Errand();

/** @returns {Promise<boolean>} Whether a diagnosis or a failure came of it. */
export async function diagnose() {
  const { statement, words, diagnosis } = state;
  if (!statement) return false;
  const { runs, level } = progressOf(state);
  const observations = runs.map(({ boards, status, output }) => ({ input: inputOf(statement, boards), status, output }));
  update({ diagnosing: true });
  return diagnosing.run(
    async (api) => {
      const { probes } = diagnosis ?? (await api.probes(statement));
      const hint = runs.length > 0 ? await api.hint({ statement, observations, level, lang: words.tag }) : null;
      return { diagnosing: false, diagnosis: { runs, probes, hint }, hintFailure: null };
    },
    (hintFailure) => ({ diagnosing: false, hintFailure }),
  );
}

/**
 * Whether the diagnosis on the page is of the runs as they now are. Until it is, the form still
 * shows the boards that were last entered.
 * @type {(state: Pick<State, "statement" | "progress" | "diagnosis">) => boolean}
 */
export const isDiagnosed = (state) => state.diagnosis?.runs === progressOf(state).runs;

/**
 * @param {Partial<Progress>} changes
 * @param {Partial<State>} also
 * @returns {Promise<boolean>}
 */
function changeProgress(changes, also = {}) {
  const { statement, progress } = state;
  const changed = statement ? { ...progress, [statement]: { ...progressOf(state), ...changes } } : progress;
  update({ progress: changed, discarded: null, ...also });
  return diagnose();
}

/** @type {Partial<State>} */
const CLEAR_FORM = { correcting: null, entryFault: null, copied: null };

/**
 * Each statement keeps its own progress.
 * @param {Statement} statement
 * @returns {Promise<boolean>}
 */
export function chooseStatement(statement) {
  update({ ...CLEAR_FORM, statement, discarded: null, diagnosis: null, hintFailure: null });
  return diagnose();
}

/** @type {(together: boolean) => void} */
export const setTogether = (together) => update({ ...CLEAR_FORM, together });

/** @type {(index: number | null) => void} */
export const correct = (index) => update({ ...CLEAR_FORM, correcting: index });

/**
 * @param {string} output What the learner typed or pasted.
 * @returns {Promise<boolean>} Whether it was taken and answered.
 */
export async function enterOutput(output) {
  if (output.trim() !== "") return enter("ok", output.trim());
  update({ entryFault: "empty" });
  return false;
}

/**
 * Records how the program did on the boards that the form shows.
 * @param {Status} status
 * @param {string} output
 * @returns {Promise<boolean>} Whether it was taken and answered.
 */
export async function enter(status, output = "") {
  const boards = askedBoards(state);
  if (!isDiagnosed(state) || boards.length === 0) return false;
  if (boards.length === 1) return putRuns([{ boards, status, output: output.slice(0, LONGEST_OUTPUT) }]);

  if (output === "") {
    // Any of the boards may have stopped the program, so this run says nothing of each.
    return putRuns([], { together: false, entryFault: "stopped" });
  }
  const results = resultsIn(output);
  if (results.length !== boards.length) {
    update({ entryFault: "miscounted" });
    return false;
  }
  // Cases under one `T` are one run, since a program may carry something over from case to case.
  if (state.statement === "multi_case") return putRuns([{ boards, status, output: results.join("\n") }]);
  return putRuns(boards.map((board, index) => ({ boards: [board], status, output: results[index] ?? "" })));
}

/**
 * Results are a line each, but numbers may also be typed in a row.
 * @param {string} output
 * @returns {string[]}
 */
function resultsIn(output) {
  const separator = /^[-\d\s,]+$/.test(output) ? /[\s,]+/ : /\s*\n\s*/;
  return output.slice(0, LONGEST_OUTPUT).split(separator).filter(Boolean);
}

/**
 * Puts runs in the place of the one being corrected, or else at the end.
 * @param {Run[]} entered
 * @param {Partial<State>} also
 * @returns {Promise<boolean>}
 */
function putRuns(entered, also = {}) {
  const { runs } = progressOf(state);
  return changeProgress({ runs: runs.toSpliced(state.correcting ?? runs.length, 1, ...entered) }, { ...CLEAR_FORM, ...also });
}

export const removeCorrected = () => putRuns([]);

export const askForMore = () => changeProgress({ level: Math.min(progressOf(state).level + 1, LAST_LEVEL) });

export const startOver = () => changeProgress(NO_PROGRESS, { ...CLEAR_FORM, discarded: progressOf(state) });

export const undoStartOver = () => changeProgress(state.discarded ?? {}, CLEAR_FORM);
