import { send } from "../socket.js";

const BATCH_MS = 40;
const REST_MS = 250;
const MOST_STEPS = 200;
/** The server refuses a longer step, and hangs up. */
const LONGEST = 2;

let drawing = false;
let steps = [];
let fresh = true;
let lastMoved = -Infinity;
let sending;

export const isDrawing = () => drawing;

export function setDrawing(now) {
  if (now === drawing) return;
  drawing = now;
  steps = [];
  fresh = true;
}

/** In board units. */
export function step(across, down) {
  if (!drawing || !(across || down)) return;
  if (performance.now() - lastMoved >= REST_MS) beginStroke();
  lastMoved = performance.now();
  if (!steps.length) sending = setTimeout(flush, BATCH_MS);
  steps.push([across, down].map((part) => +Math.max(-LONGEST, Math.min(part, LONGEST)).toFixed(6)));
  if (steps.length === MOST_STEPS) flush();
}

/** The host drops the rest of a stroke that strayed, so it is told where a new one begins. */
export function beginStroke() {
  flush();
  fresh = true;
}

export function flush() {
  clearTimeout(sending);
  if (!steps.length) return;
  send({ pen: steps, fresh });
  steps = [];
  fresh = false;
}
