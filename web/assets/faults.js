// What went wrong, each fault with its place.

import { Refusal } from "./api.js";
import { button, find, make } from "./dom.js";
import { words } from "./language.js";

const editor = find("board", HTMLTextAreaElement);
const list = find("faults", HTMLElement);

/** @type {(fault: import("./api.js").Fault) => string} */
const describe = ({ code, detail }) => (words.faults[code] ? `${words.faults[code]} (${detail})` : detail);

/** @type {(failure: unknown) => string} */
export const describeFailure = (failure) =>
  failure instanceof Refusal ? describe(failure.problem) : `${words.unreachableServer} (${failure})`;

/** @param {number} line */
function selectLine(line) {
  const lines = editor.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  editor.focus();
  editor.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

/**
 * @param {import("./api.js").Fault} fault
 * @returns {HTMLElement}
 */
function item(fault) {
  const { pointer, line } = fault;
  const entry = make("li", "");
  if (pointer) entry.append(make("code", pointer), " ");
  if (line) entry.append(button(words.line(line), () => selectLine(line)), " ");
  entry.append(describe(fault));
  return entry;
}

/** @param {unknown} failure */
export function showFaults(failure) {
  const faults = failure instanceof Refusal ? failure.problem.errors : [];
  list.replaceChildren(...(faults.length > 0 ? faults.map(item) : [make("li", describeFailure(failure))]));
  editor.setAttribute("aria-invalid", String(faults.length > 0));
}

export function clearFaults() {
  list.replaceChildren();
  editor.removeAttribute("aria-invalid");
}
