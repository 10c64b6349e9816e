// Sends the board to the server, and shows the chosen view of what comes back.

import * as api from "./api.js";
import { find, onClick } from "./dom.js";
import { clearFaults, showFaults } from "./faults.js";
import { showGame } from "./game.js";
import { labelPage, switchLanguage, words } from "./language.js";
import { Picture } from "./picture.js";
import { copy, curlLine, linkedBoard, linkTo } from "./share.js";
import { pause } from "./stepper.js";
import { showRoute, showSearch } from "./views.js";

/** @typedef {import("./views.js").Solved} Solved */

const EXAMPLES = {
  object: `{
  "ladders": [[5, 44],
    [13, 29], [34, 86],
    [59, 78], [71, 89]],
  "snakes": [[26, 8],
    [48, 31], [63, 22],
    [73, 52], [94, 68]]
}`,
  text: "2 2\n4 56\n60 97\n58 20\n88 33\n",
  grid: "[[-1, -1, 7, -1, -1],\n [-1, -1, -1, -1, -1],\n [-1, -1, -1, 24, -1],\n [-1, -1, 2, -1, -1],\n [-1, -1, 12, -1, -1]]",
};
const LONGEST_COUNT_SHOWN = 15;

const form = find("editor", HTMLFormElement);
const editor = find("board", HTMLTextAreaElement);
const token = find("token", HTMLInputElement);
/** @type {Solved | null} */
let solved = null;
/** Only the latest request may change the page. */
let latestRequest = 0;

/**
 * @param {string} board
 * @returns {Promise<Solved>}
 */
async function explore(board) {
  // Drawing has the lowest limit on size, so it goes first.
  const withRoute = new Picture(await api.render(board, true, words.tag));
  const [plain, { path = [] }, explanation] = await Promise.all([
    api.render(board, false, words.tag),
    api.solve(board, "full"),
    api.explain(board),
  ]);
  return { withRoute, plain: new Picture(plain), path, explanation };
}

/**
 * @param {number | null} minimum
 * @param {string} [ways]
 * @returns {string}
 */
function headline(minimum, ways) {
  if (minimum === null) return words.noRoute;
  if (ways === undefined) return words.minimum(minimum);
  return `${words.minimum(minimum)} ${ways.length > LONGEST_COUNT_SHOWN ? words.manyWays(ways.length) : words.ways(ways)}`;
}

/**
 * @param {string} board
 * @returns {Promise<{answer: string, details?: Solved, note?: string, failure?: unknown}>}
 */
async function ask(board) {
  try {
    const details = await explore(board);
    return { answer: headline(details.explanation.min_rolls, details.explanation.optimal_routes), details };
  } catch (failure) {
    const tooLarge = failure instanceof api.Refusal && failure.problem.errors.some(({ code }) => code === "board_too_large");
    if (!tooLarge) return { answer: words.notSolved, failure };
    return api.solve(board, "none").then(
      ({ min_rolls }) => ({ answer: headline(min_rolls), note: words.tooLargeToShow }),
      (otherFailure) => ({ answer: words.notSolved, failure: otherFailure }),
    );
  }
}

async function solve() {
  const request = ++latestRequest;
  api.credentials.token = token.value;
  const { answer, details, note, failure } = await ask(editor.value);
  if (request !== latestRequest) return;

  solved = details ?? null;
  find("answer", HTMLElement).textContent = answer;
  Object.assign(find("limit", HTMLElement), { textContent: note ?? "", hidden: !note });
  if (failure) showFaults(failure);
  else clearFaults();
  if (failure instanceof api.Refusal && failure.problem.code === "unauthorized") {
    find("token-field", HTMLElement).hidden = false;
    token.focus();
  }
  showView();
}

function showView() {
  const mode = document.querySelector("#modes :checked")?.getAttribute("value");
  find("explore", HTMLElement).hidden = solved === null;
  find("stepper", HTMLElement).hidden = mode === "play";
  find("game", HTMLElement).hidden = mode !== "play";
  pause();
  showGame(mode === "play" ? solved : null);
  if (solved === null) find("picture", HTMLElement).replaceChildren();
  else if (mode === "route") showRoute(solved);
  else if (mode === "search") showSearch(solved);
}

/** @param {string} board */
function open(board) {
  editor.value = board;
  form.requestSubmit();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  void solve();
});
editor.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
editor.addEventListener("input", (event) => {
  if (event instanceof InputEvent && event.inputType === "insertFromPaste") form.requestSubmit();
});
for (const [name, board] of Object.entries(EXAMPLES)) {
  document.querySelector(`[data-example="${name}"]`)?.addEventListener("click", () => open(board));
}
find("modes", HTMLElement).addEventListener("change", showView);
onClick("language", () => {
  switchLanguage();
  form.requestSubmit();
});
onClick("copy-curl", () => copy(curlLine(editor.value)));
onClick("copy-link", () => copy(linkTo(editor.value)));
addEventListener("hashchange", () => open(linkedBoard() ?? editor.value));

labelPage();
open(linkedBoard() ?? EXAMPLES.object);
