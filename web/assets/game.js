// A game played by choosing rolls. The server plays each roll and says which are legal and best.

import * as api from "./api.js";
import { button, find, narrate, onClick } from "./dom.js";
import { describeFailure } from "./faults.js";
import { words } from "./language.js";

/** @typedef {{solved: import("./views.js").Solved, rolls: number[]}} Game */

const rollButtons = find("rolls", HTMLElement);
/** @type {Game | null} */
let game = null;
/** Turns are taken in order, however fast they are asked for. */
let turns = Promise.resolve();

/** @param {import("./views.js").Solved | null} solved Null puts the game away. */
export function showGame(solved) {
  game = solved && { solved, rolls: [] };
  takeTurn(() => []);
}

/**
 * @param {(rolls: number[]) => number[]} change
 * @param {boolean} withAdvice
 */
function takeTurn(change, withAdvice = false) {
  const asked = game;
  if (asked === null) return;
  turns = turns
    .then(() => play(asked, change(asked.rolls), withAdvice))
    .catch((failure) => narrate(describeFailure(failure)));
}

/**
 * @param {Game} asked
 * @param {number[]} rolls
 * @param {boolean} withAdvice
 */
async function play(asked, rolls, withAdvice) {
  const { explanation, plain } = asked.solved;
  const review = await api.check(explanation.board, rolls);
  const square = review.path.at(-1)?.to ?? explanation.board.start;
  const here = await api.explain(JSON.stringify({ ...explanation.board, start: square }));
  if (asked !== game || review.verdict === "illegal") return;

  asked.rolls = rolls;
  plain.show();
  plain.placeToken(square);
  const moves = here.moves.toSorted((a, b) => a.roll - b.roll);
  const best = moves.filter((move) => withAdvice && move.optimal).map((move) => move.roll);
  offer(moves.map((move) => move.roll), best);
  narrate(...commentary(review, square), advice(here, best));
}

/**
 * @param {number[]} rolls
 * @param {number[]} best
 */
function offer(rolls, best) {
  const focused = [...rollButtons.children].findIndex((child) => child === document.activeElement);
  const buttons = rolls.map((roll) => {
    const choice = button(String(roll), () => takeTurn((played) => [...played, roll]));
    choice.classList.toggle("primary", best.includes(roll));
    return choice;
  });
  rollButtons.replaceChildren(...buttons);
  // Someone playing by keyboard keeps their place.
  if (focused >= 0) (buttons[focused] ?? buttons.at(-1) ?? find("restart", HTMLButtonElement)).focus();
}

/**
 * @param {api.Review} review
 * @param {number} square
 * @returns {string[]}
 */
function commentary({ verdict, path, first_mistake: mistake }, square) {
  const last = path.at(-1);
  return [
    last ? words.step(path.length, last) : words.startsOn(square),
    verdict === "unfinished" ? "" : words.finished(path.length),
    verdict === "optimal" ? words.perfect : "",
    mistake ? words.wasted(mistake.index + 1, mistake.best_rolls) : "",
  ];
}

/**
 * @param {api.Explanation} here
 * @param {number[]} best
 * @returns {string}
 */
function advice({ min_rolls }, best) {
  if (min_rolls === null) return words.hopeless;
  return best.length > 0 ? words.advice(best, min_rolls) : "";
}

onClick("best", () => takeTurn((rolls) => rolls, true));
onClick("undo", () => takeTurn((rolls) => rolls.slice(0, -1)));
onClick("restart", () => takeTurn(() => []));
