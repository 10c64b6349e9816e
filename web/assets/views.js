// The route, roll by roll, and the search, layer by layer.

import { narrate } from "./dom.js";
import { words } from "./language.js";
import { stepThrough } from "./stepper.js";

/**
 * All that the server has said about one board.
 * @typedef {object} Solved
 * @property {import("./api.js").Step[]} path
 * @property {import("./api.js").Explanation} explanation
 * @property {import("./picture.js").Picture} withRoute
 * @property {import("./picture.js").Picture} plain
 */

const SQUARES_NAMED = 24;

/** @param {Solved} solved */
export function showRoute({ path, explanation, withRoute }) {
  const { start } = explanation.board;
  stepThrough(path.length, path.length, (rolls) => {
    const step = path[rolls - 1];
    withRoute.show();
    withRoute.showRolls(rolls);
    withRoute.placeToken(step?.to ?? start);
    narrate(step ? words.step(rolls, step) : words.startsOn(start));
  });
}

/** @param {Solved} solved */
export function showSearch({ explanation: { layers, min_rolls }, plain }) {
  stepThrough(0, layers.length - 1, (rolls) => {
    plain.show();
    layers.slice(0, rolls + 1).forEach((layer, depth) => {
      for (const square of layer) plain.markReached(square, depth, depth === rolls);
    });
    const newest = layers[rolls] ?? [];
    const squares = newest.slice(0, SQUARES_NAMED).join(", ") + (newest.length > SQUARES_NAMED ? ", …" : "");
    const ending = min_rolls === null ? words.searchExhausted : words.searchDone;
    narrate(words.layer(rolls, squares), rolls === layers.length - 1 ? ending : "");
  });
}
