// Back, next, a slider and an animation, over frames 0 to `last`.

import { find, onClick } from "./dom.js";
import { words } from "./language.js";

const FRAME_MILLISECONDS = 700;

const slider = find("position", HTMLInputElement);
/** @type {(frame: number) => void} */
let showFrame = () => {};
/** @type {number | undefined} */
let timer;

/** @param {number} frame */
function go(frame) {
  slider.value = String(frame);
  showFrame(slider.valueAsNumber);
}

export function pause() {
  clearInterval(timer);
  timer = undefined;
  find("animate", HTMLButtonElement).textContent = words.animate;
}

function animate() {
  if (slider.value === slider.max) go(0);
  find("animate", HTMLButtonElement).textContent = words.pause;
  timer = setInterval(() => {
    go(slider.valueAsNumber + 1);
    if (slider.value === slider.max) pause();
  }, FRAME_MILLISECONDS);
}

/** @param {number} frames */
function stepBy(frames) {
  pause();
  go(slider.valueAsNumber + frames);
}

/**
 * @param {number} first
 * @param {number} last
 * @param {(frame: number) => void} show
 */
export function stepThrough(first, last, show) {
  pause();
  showFrame = show;
  slider.max = String(last);
  go(first);
}

onClick("back", () => stepBy(-1));
onClick("forward", () => stepBy(1));
onClick("animate", () => (timer === undefined ? animate() : pause()));
slider.addEventListener("input", () => stepBy(0));
