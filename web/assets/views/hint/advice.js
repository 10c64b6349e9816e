// How sure the diagnosis is, the hint at the level asked for, and its example.

import { element, make, onClick, say, show } from "../../dom.js";
import { Picture } from "../../picture.js";
import { askForMore, diagnose, isDiagnosed } from "../../state/diagnosing.js";
import {
  askedBoards,
  BOARDS_FOR_A_HINT,
  boardsOf,
  certaintyOf,
  inputOf,
  LAST_LEVEL,
  progressOf,
  readyHint,
  resultCount,
} from "../../state/runs.js";
import { openBoard } from "../../state/solving.js";
import { chooseMode } from "../../state/stepping.js";
import { state, watch } from "../../state/store.js";
import { copyableBox } from "./copying.js";

/** @import { Diagnosis, Failure, State } from "../../state/store.js" */

const fillExample = copyableBox("example-input");

/**
 * A mark for each probe, with those that were run first.
 * @param {Diagnosis} diagnosis
 * @returns {HTMLElement[]}
 */
function meter({ runs, probes, hint }) {
  const marks = runs.flatMap(({ boards, output }, index) => {
    if (!hint?.staff.failed.includes(index)) return boards.map(() => "right");
    if (boards.length === 1) return ["wrong"];
    // The server judges a run of several boards as a whole, but some of its lines may be right.
    const lines = output.split("\n");
    const expected = boards.map((board) => probes.find(({ input }) => input === board)?.output.trim());
    return expected.map((line, nth) => (line === lines[nth] ? "right" : "wrong"));
  });
  return probes.map((_, index) => make("i", "", marks[index]));
}

/** @type {(diagnosis: Diagnosis, words: State["words"]) => string} */
function tally(diagnosis, words) {
  const boardsRun = words.boardsRun(boardsOf(diagnosis.runs).length, diagnosis.probes.length);
  // After a board or two, "1 cause left" would sound surer than the runs allow.
  const causes = readyHint(diagnosis)?.staff.candidates.length ?? 0;
  return causes > 0 ? `${boardsRun} · ${words.causesLeft(causes)}` : boardsRun;
}

watch(["diagnosis", "words"], ({ diagnosis, words }) => {
  const certainty = diagnosis ? certaintyOf(diagnosis) : "notStarted";
  const boardsRun = boardsOf(diagnosis?.runs ?? []).length;
  const left = (diagnosis?.probes.length ?? 0) - boardsRun;
  const { title, note } = words.certainty[certainty];
  element("finding").dataset.certainty = certainty;
  say("certainty", title);
  say("certainty-note", note(certainty === "tooEarly" ? BOARDS_FOR_A_HINT - boardsRun : left));
  say("tally", diagnosis ? tally(diagnosis, words) : "");
  element("meter").replaceChildren(...(diagnosis ? meter(diagnosis) : []));
  show("how-it-works", certainty === "notStarted");
});

watch(["diagnosis", "statement", "words"], ({ diagnosis, statement, words }) => {
  const hint = readyHint(diagnosis);
  show("hint", hint !== null);
  element("message").replaceChildren(...(hint?.student.message.split("\n\n") ?? []).map((text) => make("p", text)));

  const example = hint?.student.example;
  show("example", Boolean(example));
  if (!example) return;
  new Picture(example.svg ?? example.board_svg).showIn(element("example-picture"));
  fillExample(inputOf(statement, [example.input]));
  say("example-case", resultCount(statement, [example.input]) > 1 ? words.drawnCase(example.case + 1) : "");
});

watch(["statement", "progress", "diagnosis", "correcting", "together", "words"], (state) => {
  const { words } = state;
  const { level } = progressOf(state);
  say("level", words.level(level, LAST_LEVEL));
  say("more", level === 1 ? words.explainMore : words.showFix);
  show("more", level < LAST_LEVEL);
  show("more-boards", askedBoards(state).length > 0);
});

/** @type {(failure: Failure | null, words: State["words"]) => string} */
function trouble(failure, words) {
  if (!failure) return "";
  return failure.faults.length > 0 ? words.unusableRuns : words.failure(failure.code);
}

watch(["diagnosing", "hintFailure", "words"], ({ diagnosing, hintFailure, words }) => {
  say("hint-status", diagnosing ? words.asking : trouble(hintFailure, words));
  element("hint-status").classList.toggle("waiting", diagnosing);
  show("retry", hintFailure !== null && hintFailure.code !== "unauthorized");
});
watch(["statement", "progress", "diagnosis", "diagnosing"], (state) => {
  element("verdict").classList.toggle("stale", state.diagnosis !== null && (state.diagnosing || !isDiagnosed(state)));
});

onClick("retry", diagnose);
onClick("more", async () => {
  // The button goes at the last level, and would take the keyboard's focus with it.
  element("level").focus({ preventScroll: true });
  if (await askForMore()) element("hint").scrollIntoView({ block: "nearest" });
});
onClick("more-boards", () => {
  element("copy-probe").focus({ preventScroll: true });
  element("entry").scrollIntoView({ block: "nearest" });
});
for (const mode of /** @type {const} */ (["route", "search"])) {
  onClick(`open-${mode}`, async () => {
    const example = readyHint(state.diagnosis)?.student.example;
    if (!example) return;
    chooseMode(mode);
    if (!(await openBoard(example.case_input))) return;
    element("forward").focus({ preventScroll: true });
    element(state.tour ? "explore" : "stage").scrollIntoView({ block: "nearest" });
  });
}
