// What both pages share: the language, the token and the clipboard.

import { english } from "../words/en.js";
import { korean } from "../words/ko.js";
import { diagnose } from "./diagnosing.js";
import { redrawInLanguage, solve } from "./solving.js";
import { state, update } from "./store.js";

/** @type {(words: typeof english) => typeof english} */
export const otherLanguage = (words) => (words === english ? korean : english);

export function switchLanguage() {
  update({ words: otherLanguage(state.words) });
  redrawInLanguage();
  if (state.page === "hint") void diagnose();
}

/**
 * Asks again, with this token, for what the page shows.
 * @param {string} token
 * @returns {Promise<boolean>}
 */
export function useToken(token) {
  update({ token: token.trim() });
  return state.page === "hint" ? diagnose() : solve();
}

/**
 * @param {string} source The id of the button that was pressed.
 * @param {string} text
 * @returns {Promise<boolean>} False if the user has to copy it by hand.
 */
export async function copy(source, text) {
  const copied = { source, text, byHand: false };
  update({ copied });
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page on plain HTTP has no clipboard.
    if (state.copied === copied) update({ copied: { ...copied, byHand: true } });
    return false;
  }
}
