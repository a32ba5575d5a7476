import { ARROWS, isForTheGame } from "../keys.js";
import { beginStroke, isDrawing, step } from "./strokes.js";

const VECTORS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const TAP = 0.01;
/** Of the board a second. */
const SPEED = 0.08;
/** A press shorter than this is only a tap. */
const TAP_MS = 180;
const TICK_MS = 20;
/** A stalled page must not make the pen leap. */
const LONGEST_TICK_MS = 120;

const held = new Map();

function move(key, distance) {
  step(...VECTORS[ARROWS[key]].map((part) => part * distance));
}

function press(key) {
  beginStroke();
  move(key, TAP);
  let movedTo = performance.now() + TAP_MS;
  const glide = () => {
    const passed = performance.now() - movedTo;
    if (!isDrawing()) release(key);
    else if (passed > 0) {
      movedTo += passed;
      move(key, (SPEED * Math.min(passed, LONGEST_TICK_MS)) / 1000);
    }
  };
  held.set(key, setInterval(glide, TICK_MS));
}

function release(key) {
  clearInterval(held.get(key));
  held.delete(key);
}

addEventListener("keydown", (event) => {
  if (!(isDrawing() && ARROWS[event.key] && isForTheGame(event))) return;
  event.preventDefault();
  if (!held.has(event.key)) press(event.key);
});
addEventListener("keyup", (event) => release(event.key));
addEventListener("blur", () => [...held.keys()].forEach(release));
