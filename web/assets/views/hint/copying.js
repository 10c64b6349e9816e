// A box of input for the learner's program, with a button that copies it.

import { find, onClick, say } from "../../dom.js";
import { copy } from "../../state/session.js";
import { watch } from "../../state/store.js";

const MOST_ROWS = 7;
const ROUGH_COLUMNS = 40;

/**
 * @param {string} id The box's. The button's is `copy-ID`, and that of the note beside it `copied-ID`.
 * @returns {(text: string) => void} Fills the box.
 */
export function copyableBox(id) {
  const box = find(id, HTMLTextAreaElement);
  onClick(`copy-${id}`, async () => {
    if (!(await copy(id, box.value))) box.select();
  });
  watch(["copied", "words"], ({ copied, words }) => {
    say(`copied-${id}`, copied?.source !== id ? "" : copied.byHand ? words.copySelected : words.copiedInput);
  });
  return (text) => {
    // On a site that takes one grid to a line, an empty last line would be one more test.
    const lines = text.trimEnd().split("\n");
    const rows = lines.reduce((sum, line) => sum + Math.ceil(line.length / ROUGH_COLUMNS), 0);
    Object.assign(box, { value: lines.join("\n"), rows: Math.max(2, Math.min(rows, MOST_ROWS)) });
  };
}
