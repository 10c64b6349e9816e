// The box, Solve, and the buttons that put another board in the box.

import { element, find, onClick, onSubmit, show } from "../../dom.js";
import { EXAMPLES } from "../../examples.js";
import { edit, openBoard, solve } from "../../state/solving.js";
import { state, watch } from "../../state/store.js";

const box = find("board", HTMLTextAreaElement);

/** On a narrow screen the outcome may lie below the fold. */
async function solveAndReveal() {
  if (!(await solve()) || state.tokenFault) return;
  element(state.failure?.faults.length ? "editor" : "stage").scrollIntoView({ block: "nearest" });
}

watch(["text", "ownText"], ({ text, ownText }) => {
  if (box.value !== text) box.value = text;
  show("own-board", Boolean(ownText?.trim()) && ownText !== text);
});

onSubmit("editor", solveAndReveal);
box.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void solveAndReveal();
});
box.addEventListener("input", (event) => {
  edit(box.value);
  if (event instanceof InputEvent && event.inputType === "insertFromPaste") void solve();
});
for (const [name, board] of Object.entries(EXAMPLES)) onClick(`example-${name}`, () => openBoard(board));
onClick("own-board", () => {
  // The button is about to go, and would take the keyboard's focus with it.
  element("solve").focus();
  void openBoard(state.ownText ?? "");
});
