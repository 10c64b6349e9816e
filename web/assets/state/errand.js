// The only way to the server. A request that was replaced, cancelled or timed out changes nothing.

import { Api, Refusal } from "../api.js";
import { state, update } from "./store.js";

/** @import { Failure, State } from "./store.js" */

const TIME_LIMIT_MILLISECONDS = 10_000;

/** One kind of work for the server, of which only the latest counts. */
export class Errand {
  /** @type {AbortController | null} */
  #latest = null;

  cancel() {
    this.#latest?.abort();
    this.#latest = null;
  }

  /**
   * Updates the state with what `work` gives or, if that throws, with what `onFailure` gives.
   * @param {(api: Api) => Promise<Partial<State>>} work
   * @param {(failure: Failure) => Partial<State>} onFailure
   * @returns {Promise<boolean>} Whether the state was updated.
   */
  async run(work, onFailure) {
    this.cancel();
    const request = (this.#latest = new AbortController());
    const timer = setTimeout(() => request.abort(), TIME_LIMIT_MILLISECONDS);
    const { token } = state;
    /** @type {Partial<State>} */
    let changes;
    try {
      changes = { ...(await work(new Api(token, request.signal))), tokenFault: null };
    } catch (error) {
      const failure = failureOf(error, request.signal);
      changes = { ...onFailure(failure), tokenFault: tokenFaultOf(failure, token) };
    }
    clearTimeout(timer);
    if (request !== this.#latest) return false;
    update(changes);
    return true;
  }
}

/**
 * @param {unknown} error
 * @param {AbortSignal} signal
 * @returns {Failure}
 */
function failureOf(error, signal) {
  if (error instanceof Refusal) return { code: error.problem.code, faults: error.problem.errors };
  return { code: signal.aborted ? "timed_out" : "no_answer", faults: [] };
}

/**
 * @param {Failure} failure
 * @param {string} token
 * @returns {State["tokenFault"]}
 */
function tokenFaultOf({ code }, token) {
  if (code !== "unauthorized") return null;
  return token ? "wrong" : "missing";
}
