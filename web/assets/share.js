// Taking a board away: as a link, or as a curl line.

import { credentials } from "./api.js";
import { find } from "./dom.js";
import { words } from "./language.js";

// People keep links, so `#board=TEXT`, form-encoded, must open in every later release.

/** @returns {string | null} */
export const linkedBoard = () => new URLSearchParams(location.hash.slice(1)).get("board");

/** @type {(board: string) => string} */
export const linkTo = (board) => new URL(`#${new URLSearchParams({ board })}`, location.href).href;

/** @type {(text: string) => string} */
const shellQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/**
 * @param {string} board
 * @returns {string}
 */
export function curlLine(board) {
  const token = credentials.token ? ' -H "Authorization: Bearer $SNAKELADDER_TOKEN"' : "";
  // Every form of board may go on one line. Unlike -d, --data-raw never reads a file.
  const oneLine = board.trim().replace(/\s+/g, " ");
  return `curl ${shellQuoted(new URL("solve", location.href).href)}${token} --data-raw ${shellQuoted(oneLine)}`;
}

/** @param {string} text */
export async function copy(text) {
  const field = Object.assign(find("shared", HTMLTextAreaElement), { value: text, hidden: false });
  const note = find("copied", HTMLElement);
  try {
    await navigator.clipboard.writeText(text);
    note.textContent = words.copied;
  } catch {
    // A page on plain HTTP has no clipboard.
    note.textContent = words.copyByHand;
    field.select();
  }
}
