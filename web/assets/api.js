// The public API, by relative address so that a path prefix needs no setting.

/**
 * @typedef {{code: string, detail: string, pointer?: string, line?: number}} Fault
 * @typedef {{code: string, detail: string, errors: Fault[]}} Problem
 * @typedef {{from: number, roll: number, landed: number, to: number, via: "ladder" | "snake" | null}} Step
 * @typedef {{min_rolls: number | null, path?: Step[]}} Solution
 * @typedef {Solution | {error: Problem}} BatchResult
 * @typedef {object} Explanation
 * @property {number | null} min_rolls
 * @property {(Step & {optimal: boolean})[]} moves
 * @property {number[][]} layers
 * @property {string} optimal_routes
 * @property {{size: number, die: number, start: number}} board
 */

/**
 * @typedef {"classic" | "multi_case" | "grid"} Statement
 * @typedef {"ok" | "crash" | "timeout"} Status
 * @typedef {{input: string, output: string}} Probe
 * @typedef {{input: string, status: Status, output: string}} Observation
 * @typedef {{input: string, case: number, case_input: string, board_svg: string, svg?: string}} Example
 * @typedef {object} Hint
 * @property {"correct" | "matched" | "ambiguous" | "unknown"} verdict
 * @property {{message: string, example: Example | null}} student
 * @property {{candidates: unknown[], named: string[], failed: number[]}} staff
 * @property {{input: string}[]} next_probes
 */

export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** @type {(error: unknown, code: string) => boolean} */
export const hasFault = (error, code) =>
  error instanceof Refusal && error.problem.errors.some((fault) => fault.code === code);

/** The server's routes, called with one token until one signal aborts. */
export class Api {
  #headers;
  #signal;

  /**
   * @param {string} token
   * @param {AbortSignal} signal
   */
  constructor(token, signal) {
    // No token has other characters, and with some of them `fetch` would throw instead of asking.
    this.#headers = token ? { Authorization: `Bearer ${token.replace(/[^!-~]/g, "?")}` } : undefined;
    this.#signal = signal;
  }

  /** @type {(board: string, path: "full" | "none") => Promise<Solution>} */
  solve = (board, path) => this.#json(`solve?path=${path}`, board);

  /** @type {(cases: string) => Promise<{results: BatchResult[]}>} */
  solveBatch = (cases) => this.#json("solve/batch?path=none", cases);

  /** @type {(board: string) => Promise<Explanation>} */
  explain = (board) => this.#json("explain", board);

  /** @type {(board: string, route: boolean, language: string) => Promise<string>} */
  render = (board, route, language) => this.#text(`render?route=${route}&lang=${language}`, board);

  /** @type {(statement: Statement) => Promise<{probes: Probe[]}>} */
  probes = (statement) => this.#json(`probes?statement=${statement}`);

  /** @type {(request: {statement: Statement, observations: Observation[], level: number, lang: string}) => Promise<Hint>} */
  hint = (request) => this.#json("hint", JSON.stringify({ ...request, draw: true }));

  /** @type {<Reply>(route: string, body?: string) => Promise<Reply>} */
  #json = async (route, body) => JSON.parse(await this.#text(route, body));

  /**
   * @param {string} route
   * @param {string} [body]
   * @returns {Promise<string>}
   */
  async #text(route, body) {
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(route, { method, body, headers: this.#headers, signal: this.#signal });
    if (response.ok) return response.text();
    if (response.headers.get("Content-Type") === "application/problem+json") throw new Refusal(await response.json());
    throw new Error(`HTTP ${response.status}`);
  }
}
