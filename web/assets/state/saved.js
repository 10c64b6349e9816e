// What outlives a reload, in `localStorage`. This is a stored format, set out in docs/playground.md:
// later releases must read it, and a change of shape takes new keys.

import { english } from "../words/en.js";
import { korean } from "../words/ko.js";
import { LAST_LEVEL, STATEMENTS, STATUSES } from "./runs.js";
import { update, watch } from "./store.js";

/** @import { Progress, Run, State } from "./store.js" */

const PREFIX = "snakeladder.v1.";
/** A longer text could fill the site's quota, and leave no room for a learner's progress. */
const LONGEST_BOARD_SAVED = 500_000;

/**
 * @param {string} key
 * @returns {unknown} Null if nothing readable is there.
 */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Saves a value whenever it changes. Each has a key of its own and is not written before then, so
 * that one tab does not undo the work of another.
 * @template {keyof State} Field
 * @param {string} key
 * @param {Field} field
 * @param {(value: State[Field]) => unknown} toSaved Null or undefined removes the key.
 */
function keep(key, field, toSaved) {
  /** @type {string | undefined} */
  let previous;
  watch([field], (state) => {
    const json = JSON.stringify(toSaved(state[field]) ?? null);
    const hasChanged = previous !== undefined && json !== previous;
    previous = json;
    try {
      if (hasChanged && json === "null") localStorage.removeItem(PREFIX + key);
      else if (hasChanged) localStorage.setItem(PREFIX + key, json);
    } catch {
      // Storage is blocked or full. The page works on, and forgets at the next reload.
    }
  });
}

/**
 * @param {unknown} saved
 * @returns {Run[]} The run, or none if it is damaged.
 */
function runsOf(saved) {
  const { boards, status, output } = Object(saved);
  const hasBoards = Array.isArray(boards) && boards.length > 0 && boards.every((board) => typeof board === "string");
  return hasBoards && STATUSES.includes(status) && typeof output === "string" ? [{ boards, status, output }] : [];
}

/**
 * @param {unknown} saved
 * @returns {Progress}
 */
function progressOf(saved) {
  const { runs, level } = Object(saved);
  return {
    runs: Array.isArray(runs) ? runs.flatMap(runsOf) : [],
    level: Number.isInteger(level) && level >= 1 && level <= LAST_LEVEL ? level : 1,
  };
}

/** Loads what an earlier visit saved, and saves each change from then on. */
export function keepSaved() {
  const [language, board, statement] = ["language", "board", "statement"].map(read);
  const preferred = navigator.language.startsWith("ko") ? korean : english;
  update({
    words: [english, korean].find(({ tag }) => tag === language) ?? preferred,
    ownText: typeof board === "string" ? board : null,
    statement: STATEMENTS.find((name) => name === statement) ?? null,
    together: read("together") === true,
    progress: Object.fromEntries(STATEMENTS.map((name) => [name, progressOf(read(`progress.${name}`))])),
  });

  keep("language", "words", ({ tag }) => tag);
  keep("board", "ownText", (text) => (text && text.length <= LONGEST_BOARD_SAVED ? text : null));
  keep("statement", "statement", (name) => name);
  keep("together", "together", (isOn) => isOn);
  for (const name of STATEMENTS) keep(`progress.${name}`, "progress", (progress) => progress[name]);
}
