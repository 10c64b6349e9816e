// Where a fault is in the text that was sent: the server gives a line or a JSON pointer.

/**
 * @typedef {{start: number, end: number}} Span
 * @typedef {Span & {line: number}} Place
 */

const JSON_TOKEN = /"(?:[^"\\]|\\.)*"|[[\]{},:]|[^\s[\]{},:"]+/g;

/**
 * A key in quotes, as a pointer spells it.
 * @param {string} quoted
 * @returns {string}
 */
function pointerStep(quoted) {
  try {
    return String(JSON.parse(quoted)).replaceAll("~", "~0").replaceAll("/", "~1");
  } catch {
    return quoted;
  }
}

/**
 * The spans of the wanted pointers' values, found in one pass. A member's span includes its key.
 * @param {string} text
 * @param {Set<string | undefined>} wanted
 * @returns {Map<string | undefined, Span>}
 */
function pointerSpans(text, wanted) {
  const spans = new Map();
  /** The arrays and objects that are open. @type {{pointer: string, start: number, isArray: boolean, commas: number}[]} */
  const open = [];
  /** The key whose value comes next. @type {{step: string, start: number} | null} */
  let key = null;
  for (const { 0: token, index } of text.matchAll(JSON_TOKEN)) {
    const parent = open.at(-1);
    const end = index + token.length;
    if (token === ":") continue;
    if (token === ",") {
      if (parent) parent.commas++;
    } else if (token === "]" || token === "}") {
      if (parent && wanted.has(parent.pointer)) spans.set(parent.pointer, { start: parent.start, end });
      open.pop();
    } else if (parent && !parent.isArray && key === null) {
      key = { step: pointerStep(token), start: index };
    } else {
      const pointer = parent ? `${parent.pointer}/${key?.step ?? parent.commas}` : "";
      const start = key?.start ?? index;
      key = null;
      if (token === "[" || token === "{") open.push({ pointer, start, isArray: token === "[", commas: 0 });
      else if (wanted.has(pointer)) spans.set(pointer, { start, end });
    }
  }
  return spans;
}

/**
 * The place of each fault, or null for one that is about no part of the text.
 * @param {string} text
 * @param {import("./api.js").Fault[]} faults
 * @returns {(Place | null)[]}
 */
export function placesOf(text, faults) {
  const pointers = new Set(faults.map(({ pointer }) => pointer).filter((pointer) => pointer !== undefined));
  const spans = pointers.size > 0 ? pointerSpans(text, pointers) : new Map();
  const lines = [...text.matchAll(/(?<=^|\n)[^\n]*/g)].map(({ 0: line, index }) => ({ start: index, end: index + line.length }));
  return faults.map(({ pointer, line = 0 }) => {
    /** @type {Span | undefined} */
    const span = spans.get(pointer) ?? lines[line - 1];
    return span ? { ...span, line: lines.findIndex(({ end }) => end >= span.start) + 1 } : null;
  });
}
