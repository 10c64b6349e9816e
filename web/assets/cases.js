// Multi-case text: `T`, then T cases. It is taken apart to draw one case, and put together to run
// several probes at once.

/** @typedef {{value: number, line: number, afterComma: boolean}} Numeral */

/**
 * The numbers of a text, without its comments, a title above it or a labelled output below it.
 * @param {string} text
 * @returns {Numeral[]}
 */
function numerals(text) {
  /** @type {Numeral[]} */
  const found = [];
  for (const [line, code] of text.replace(/(#|\/\/).*/g, "").split("\n").entries()) {
    const hasWords = /\p{Letter}/u.test(code);
    if (hasWords && found.length > 0) break;
    if (hasWords) continue;
    for (const [, comma, digits] of code.matchAll(/(,\s*)?(-?\d+)/g)) {
      found.push({ value: Number(digits), line, afterComma: comma !== undefined });
    }
  }
  return found;
}

/**
 * Whether a case opens with `n,m`, or with `n m` as a line of its own, and not with `n` alone.
 * @param {Numeral[]} opening
 * @returns {boolean}
 */
function hasBothCountsFirst([first, second, third]) {
  if (first === undefined || first.line !== second?.line) return false;
  return second.afterComma || third?.line !== second.line;
}

/**
 * Each case of a text that the server has read as `count` cases, as a board of its own.
 * @param {string} text Multi-case text, or several grids.
 * @param {number} count
 * @returns {string[]} Empty if the page does not find that many.
 */
export function splitCases(text, count) {
  if (!/[[{]/.test(text)) return judgeCases(text, count);
  const grids = text.match(/(?<=^|\bboard\s*=\s*)\[ *\[.*\] *\]/gm) ?? [];
  return grids.length === count ? grids : [];
}

/** @type {typeof splitCases} */
function judgeCases(text, count) {
  const numbers = numerals(text);
  let read = 0;
  const next = () => numbers[read++]?.value ?? NaN;
  /** @type {(length: number) => number[][]} */
  const jumps = (length) => Array.from({ length: Math.min(length, numbers.length - read) }, () => [next(), next()]);
  const nextCase = () => {
    const bothFirst = hasBothCountsFirst(numbers.slice(read, read + 3));
    const ladderCount = next();
    const snakeCount = bothFirst ? next() : undefined;
    return JSON.stringify({ ladders: jumps(ladderCount), snakes: jumps(snakeCount ?? next()) });
  };
  if (next() !== count) return [];
  const cases = Array.from({ length: count }, nextCase);
  return read === numbers.length ? cases : [];
}

/**
 * The `T` of a probe's input.
 * @type {(input: string) => number}
 */
export const caseCount = (input) => Number.parseInt(input, 10);

/**
 * The cases of several probes' inputs under one `T`.
 * @param {string[]} inputs
 * @returns {string}
 */
export function joinCases(inputs) {
  const count = inputs.reduce((sum, input) => sum + caseCount(input), 0);
  return `${count}\n${inputs.map((input) => input.slice(input.indexOf("\n") + 1)).join("")}`;
}
