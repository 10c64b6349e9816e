// The choice of statement, and the form that gives a board and takes what the program did with it.

import { element, find, onClick, onSubmit, radioGroup, say, setUsable, show } from "../../dom.js";
import { chooseStatement, correct, enter, enterOutput, isDiagnosed, removeCorrected, setTogether } from "../../state/diagnosing.js";
import { askedBoards, boardsOf, inputOf, readyHint, resultCount, takesSeveral } from "../../state/runs.js";
import { state, watch } from "../../state/store.js";
import { copyableBox } from "./copying.js";

const output = find("output", HTMLTextAreaElement);
const togetherBox = find("together", HTMLInputElement);
const checkStatement = radioGroup("statements", chooseStatement);
const fillProbe = copyableBox("probe");

watch(["statement", "together", "correcting"], ({ statement, together, correcting }) => {
  checkStatement(statement);
  element("hint-page").classList.toggle("started", statement !== null);
  show("together-choice", takesSeveral(statement) && correcting === null);
  togetherBox.checked = together;
  show("correction", correcting !== null);
});

watch(["statement", "diagnosis", "correcting", "together", "entryFault", "words"], (state) => {
  const { statement, diagnosis, correcting, entryFault, words } = state;
  const boards = askedBoards(state);
  show("entry", boards.length > 0);
  if (!diagnosis || !statement || boards.length === 0) return;

  const first = boardsOf(diagnosis.runs.slice(0, correcting ?? undefined)).length + 1;
  const name = words.boards(first, boards.length);
  const results = resultCount(statement, boards);
  say("entry-title", correcting === null ? words.runOn(name) : words.correcting(name));
  say("entry-help", words.howToRun[statement]);
  say("output-label", words.whatPrinted(results));
  say("enter", correcting === null ? words.enter : words.save);
  say("entry-fault", entryFault ? words.entryFaults[entryFault](results) : "");
  fillProbe(inputOf(statement, boards));
  output.rows = Math.min(results, 3);
  output.setAttribute("aria-invalid", String(entryFault === "empty" || entryFault === "miscounted"));
});

watch(["statement", "progress", "diagnosis"], (state) => {
  element("entry").classList.toggle("stale", !isDiagnosed(state));
  for (const id of ["enter", "crashed", "timed-out", "silent"]) setUsable(element(id), isDiagnosed(state));
});

/** What the typed output belongs to. A new language or hint level must not wipe it. */
let shownQuestion = "";
watch(["statement", "diagnosis", "correcting", "together"], (state) => {
  const question = JSON.stringify([state.correcting, askedBoards(state)]);
  if (question === shownQuestion) return;
  shownQuestion = question;
  output.value = state.correcting === null ? "" : (state.diagnosis?.runs[state.correcting]?.output ?? "");
});

/**
 * Takes the learner to what comes next: a hint that says something new, or else the next board.
 * @param {() => Promise<boolean>} action
 */
async function thenMoveOn(action) {
  const gist = () => readyHint(state.diagnosis)?.staff.named.join();
  const gistBefore = gist();
  if (!(await action())) return;
  const hasNews = Boolean(gist()) && gist() !== gistBefore;
  const staysOnForm = !hasNews && !state.hintFailure && askedBoards(state).length > 0;
  element(staysOnForm ? "copy-probe" : "certainty").focus({ preventScroll: true });
  // The second has the last word, and the first stays in sight if there is room for both.
  for (const id of ["certainty-note", staysOnForm ? "entry" : "finding"]) element(id).scrollIntoView({ block: "nearest" });
}

const submit = () => thenMoveOn(() => enterOutput(output.value));
onSubmit("entry", submit);
output.addEventListener("keydown", (event) => {
  const takesOneLine = resultCount(state.statement, askedBoards(state)) === 1 && !event.shiftKey;
  if (event.key !== "Enter" || event.isComposing || !(takesOneLine || event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  void submit();
});

for (const [id, status] of /** @type {const} */ ([["crashed", "crash"], ["timed-out", "timeout"], ["silent", "ok"]])) {
  // The second half of a double tap would be taken for the next board, which nobody has run.
  onClick(id, ({ detail: clicks }) => clicks < 2 && thenMoveOn(() => enter(status)));
}
togetherBox.addEventListener("change", () => setTogether(togetherBox.checked));
onClick("remove-run", () => thenMoveOn(removeCorrected));
onClick("cancel-correction", () => {
  correct(null);
  element("record-title").focus();
});
