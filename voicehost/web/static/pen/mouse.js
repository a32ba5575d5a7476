import { isMouseHeld } from "./lock.js";
import { step } from "./strokes.js";

const PIXELS_A_BOARD = 1400;

/** On the screen rather than the page, so that zoom does not change the pen's speed. */
let last = null;

addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse") return;
  const moves = event.getCoalescedEvents?.() ?? [];
  for (const { screenX, screenY, movementX, movementY } of moves.length ? moves : [event]) {
    if (isMouseHeld()) move(movementX, movementY);
    else if (last) move(screenX - last[0], screenY - last[1]);
    last = [screenX, screenY];
  }
});

function move(across, down) {
  step(across / PIXELS_A_BOARD, down / PIXELS_A_BOARD);
}

// The pointer may come back anywhere, and that jump is not the hand's doing.
const forget = () => (last = null);
document.documentElement.addEventListener("pointerleave", forget);
document.addEventListener("pointerlockchange", forget);
addEventListener("blur", forget);
