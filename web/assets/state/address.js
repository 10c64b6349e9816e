// The address says what the page shows: `#hint`, or `#board=TEXT` while the box's board is solved.
// People keep links, so both must open in every later release.

import { EXAMPLES } from "../examples.js";
import { diagnose } from "./diagnosing.js";
import { isCurrent, openBoard } from "./solving.js";
import { state, update, watch } from "./store.js";

/** @import { State } from "./store.js" */
/** @typedef {Pick<State, "page" | "text" | "ownText" | "answered" | "answer">} Shown */

/** Browsers refuse addresses that are much longer. */
const LONGEST_BOARD_IN_ADDRESS = 100_000;
const HINT_FRAGMENT = "#hint";

/** @type {(board: string) => string} */
const boardFragment = (board) => `#${new URLSearchParams({ board })}`;

/** @type {(board: string) => string} */
export const linkTo = (board) => new URL(boardFragment(board), location.href).href;

/**
 * The address's board, with its lines ended as a text box ends them.
 * @returns {string | undefined}
 */
const linkedBoard = () => new URLSearchParams(location.hash.slice(1)).get("board")?.replace(/\r\n?/g, "\n");

/** What an address with no board opens. @type {(ownText: string | null) => string} */
const defaultBoard = (ownText) => (ownText?.trim() ? ownText : EXAMPLES.object);

/**
 * @param {Shown} shown
 * @returns {string} Empty for the bare address.
 */
function fragmentFor({ page, text, ownText, answered, answer }) {
  if (page === "hint") return HINT_FRAGMENT;
  if (text === linkedBoard()) return location.hash;
  const isSolved = answer !== null && answered === text;
  const isFirstExample = ownText === null && text === EXAMPLES.object;
  return isSolved && !isFirstExample && text.length <= LONGEST_BOARD_IN_ADDRESS ? boardFragment(text) : "";
}

/** @param {Shown} shown */
function writeAddress(shown) {
  const fragment = fragmentFor(shown);
  if (fragment === location.hash) return;
  const address = location.pathname + location.search + fragment;
  // Back returns to each solved board, but not to the bare address of the time spent editing one.
  const isEdited = shown.page === "board" && location.hash !== HINT_FRAGMENT && linkedBoard() === undefined;
  if (isEdited) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
}

function readAddress() {
  if (location.hash === HINT_FRAGMENT) showPage("hint");
  else showPage("board", linkedBoard() ?? defaultBoard(state.ownText));
}

/**
 * @param {State["page"]} page
 * @param {string} text
 */
export function showPage(page, text = state.text) {
  if (page === "board" && (!isCurrent({ ...state, text }) || state.failure)) return void openBoard(text);
  update({ page, text, animating: false, copied: null });
  if (page === "hint") void diagnose();
}

/** Opens what the address names, and keeps the two in step from then on. */
export function followAddress() {
  update({ text: defaultBoard(state.ownText) });
  readAddress();
  addEventListener("hashchange", readAddress);
  watch(["page", "text", "ownText", "answered", "answer"], writeAddress);
}
