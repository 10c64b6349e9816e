// The faults of the box's text: each with its place, the user's own words there, and what is wrong.

import { button, element, find, make, say, selectInView } from "../../dom.js";
import { placesOf } from "../../places.js";
import { isCurrent } from "../../state/solving.js";
import { state, watch } from "../../state/store.js";

/** @import { Fault } from "../../api.js" */
/** @import { Place } from "../../places.js" */
/** @import { State } from "../../state/store.js" */

/** The server stops at this many for one board. */
const MOST_LISTED = 100;
const LONGEST_QUOTE = 40;

const box = find("board", HTMLTextAreaElement);

/**
 * The place is found afresh, since mending an earlier fault may have moved it.
 * @param {Fault} fault
 */
function goToFault(fault) {
  const [place] = placesOf(state.text, [fault]);
  selectInView(box, place ?? { start: 0, end: 0 });
}

/**
 * @param {string} text
 * @param {Place} place
 * @returns {string}
 */
function quote(text, { start, end }) {
  const written = text.slice(start, end).trim().replace(/\s+/g, " ");
  return written.length > LONGEST_QUOTE ? `${written.slice(0, LONGEST_QUOTE)}…` : written;
}

/**
 * @param {string} text
 * @param {Fault[]} faults
 * @param {State["words"]} words
 * @returns {HTMLElement[]}
 */
function items(text, faults, words) {
  const places = placesOf(text, faults);
  return faults.map((fault, index) => {
    const item = make("li");
    const place = places[index];
    if (place) item.append(button(words.line(place.line), () => goToFault(fault)), " ", make("code", quote(text, place)), " ");
    item.append(words.faults[fault.code] ?? words.otherFault(fault.detail));
    return item;
  });
}

/**
 * Pairs with no name are also refused as a grid, but the user may not have meant one.
 * @param {Fault[]} faults
 * @returns {Fault[]}
 */
function worthListing(faults) {
  const mayBeNoGrid = faults.some(({ code }) => code === "unnamed_pairs");
  return faults.filter(({ code }) => !(mayBeNoGrid && code === "jump_off_board")).slice(0, MOST_LISTED);
}

watch(["failure", "answered", "words"], ({ failure, answered, words }) => {
  const faults = worthListing(failure?.faults ?? []);
  element("faults").replaceChildren(...(faults.length > 0 ? items(answered ?? "", faults, words) : []));
  say("faults-cut", faults.length === MOST_LISTED ? words.faultsCut(MOST_LISTED) : "");
});

watch(["failure", "solving", "answered", "text"], (state) => {
  box.setAttribute("aria-invalid", String(isCurrent(state) && Boolean(state.failure?.faults.length)));
  element("faults").classList.toggle("stale", !isCurrent(state));
});
