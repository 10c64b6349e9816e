// The public API, by relative address so that a path prefix needs no setting.

/**
 * @typedef {{from: number, roll: number, landed: number, to: number, via: "ladder" | "snake" | null}} Step
 * @typedef {{code: string, detail: string, pointer?: string, line?: number}} Fault
 * @typedef {{code: string, detail: string, errors: Fault[]}} Problem
 * @typedef {{min_rolls: number | null, path?: Step[]}} Solution
 * @typedef {{size: number, start: number}} Board
 * @typedef {object} Explanation
 * @property {number | null} min_rolls
 * @property {(Step & {optimal: boolean})[]} moves
 * @property {number[][]} layers
 * @property {string} optimal_routes
 * @property {Board} board
 * @typedef {object} Review
 * @property {"optimal" | "suboptimal" | "unfinished" | "illegal"} verdict
 * @property {number | null} min_rolls
 * @property {Step[]} path
 * @property {{index: number, best_rolls: number[]} | null} first_mistake
 */

export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** Held in memory only, and never put in a link or a curl line. */
export const credentials = { token: "" };

/**
 * @param {string} route
 * @param {string} body
 * @returns {Promise<Response>}
 */
async function post(route, body) {
  // No token has other characters, and with some of them `fetch` would throw instead of asking.
  const token = credentials.token.trim().replace(/[^!-~]/g, "?");
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(route, { method: "POST", headers, body });
  if (response.ok) return response;
  if (response.headers.get("Content-Type") === "application/problem+json") throw new Refusal(await response.json());
  throw new Error(`HTTP ${response.status}`);
}

/** @type {(board: string, path: "full" | "none") => Promise<Solution>} */
export const solve = async (board, path) => (await post(`solve?path=${path}`, board)).json();

/** @type {(board: string) => Promise<Explanation>} */
export const explain = async (board) => (await post("explain", board)).json();

/** @type {(board: Board, rolls: number[]) => Promise<Review>} */
export const check = async (board, rolls) => (await post("check", JSON.stringify({ board, rolls }))).json();

/** @type {(board: string, route: boolean, language: string) => Promise<string>} */
export const render = async (board, route, language) =>
  (await post(`render?route=${route}&lang=${language}`, board)).text();
