// The board in the box, and what the server says of it.

import { hasFault } from "../api.js";
import { splitCases } from "../cases.js";
import { Errand } from "./errand.js";
import { abandonRolls } from "./playing.js";
import { NEW_GAME, state, update } from "./store.js";

/** @import { Api, BatchResult } from "../api.js" */
/** @import { Pictures, State } from "./store.js" */

/** @type {Partial<State>} */
const NO_ANSWER = { failure: null, answer: null, cases: null, chosenCase: 0, tour: null, pictures: null };

const solving = new Errand();
const redrawing = new Errand();

/**
 * Whether the answer on the page is about the text in the box.
 * @type {(state: Pick<State, "solving" | "answered" | "text">) => boolean}
 */
export const isCurrent = ({ solving, answered, text }) => !solving && answered === text;

/** @param {string} text What the user has made of the box's text. */
export function edit(text) {
  solving.cancel();
  abandonRolls();
  update({ text, ownText: text, solving: false, animating: false, copied: null });
}

/**
 * Shows a board from elsewhere. The user's own text is kept, to go back to.
 * @param {string} text
 * @returns {Promise<boolean>} Whether an answer or a failure came of it.
 */
export function openBoard(text) {
  update({ page: "board", text, copied: null });
  return solve();
}

/** @returns {Promise<boolean>} Whether an answer or a failure came of it. */
export function solve() {
  const { text } = state;
  return ask(async (api) => {
    try {
      return await answerBoard(api, text);
    } catch (error) {
      if (!hasFault(error, "several_cases")) throw error;
      const { results } = await api.solveBatch(text).catch((refusal) => {
        // Several JSON boards in a row are no batch either, and the first refusal says best why.
        throw hasFault(refusal, "json_syntax") ? error : refusal;
      });
      const firstSound = results.findIndex((result) => !("error" in result));
      return answerCase(api, text, results, Math.max(firstSound, 0));
    }
  });
}

/** @param {number} index */
export function chooseCase(index) {
  const { text, answered, cases } = state;
  if (cases && text === answered) void ask((api) => answerCase(api, text, cases, index));
}

/** A picture has words in it. Until this succeeds, the one in the other language stays. */
export function redrawInLanguage() {
  redrawing.cancel();
  const { tour, pictures, words } = state;
  if (!tour || state.solving || pictures?.language === words.tag) return;
  void redrawing.run(async (api) => ({ pictures: await draw(api, tour.board) }), () => ({}));
}

/**
 * @param {(api: Api) => Promise<Partial<State>>} work
 * @returns {Promise<boolean>}
 */
async function ask(work) {
  redrawing.cancel();
  abandonRolls();
  update({ solving: true, animating: false });
  const fresh = { ...NO_ANSWER, solving: false, answered: state.text, frame: 0, game: NEW_GAME };
  const isAnswered = await solving.run(
    async (api) => ({ ...fresh, ...(await work(api)) }),
    (failure) => ({ ...fresh, failure }),
  );
  // The language may have been switched meanwhile.
  redrawInLanguage();
  return isAnswered;
}

/**
 * @param {Api} api
 * @param {string} board
 * @returns {Promise<Partial<State>>}
 */
async function answerBoard(api, board) {
  try {
    // Drawing has the lowest limit on size, so it goes first.
    const pictures = await draw(api, board);
    const [{ path = [] }, explanation] = await Promise.all([api.solve(board, "full"), api.explain(board)]);
    return { answer: { minimum: explanation.min_rolls }, tour: { board, path, explanation }, pictures };
  } catch (error) {
    if (!hasFault(error, "board_too_large")) throw error;
    return { answer: { minimum: (await api.solve(board, "none")).min_rolls } };
  }
}

/**
 * One bad case spoils no other: its faults are listed beside the answers.
 * @param {Api} api
 * @param {string} text
 * @param {BatchResult[]} cases
 * @param {number} chosenCase
 * @returns {Promise<Partial<State>>}
 */
async function answerCase(api, text, cases, chosenCase) {
  const faults = cases.flatMap((result) => ("error" in result ? result.error.errors : []));
  const listed = { cases, chosenCase, failure: faults.length > 0 ? { code: "invalid_board", faults } : null };
  const result = cases[chosenCase];
  if (result === undefined || "error" in result) return listed;
  const board = splitCases(text, cases.length)[chosenCase];
  const drawn = board === undefined ? {} : await answerBoard(api, board);
  return { ...listed, ...drawn, answer: { minimum: result.min_rolls } };
}

/**
 * @param {Api} api
 * @param {string} board
 * @returns {Promise<Pictures>}
 */
async function draw(api, board) {
  const language = state.words.tag;
  const withRoute = await api.render(board, true, language);
  return { language, withRoute, plain: await api.render(board, false, language) };
}
