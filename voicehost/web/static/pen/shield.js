/** Covers the page during a run, so that a masked player's hand can do nothing but draw. */

import { byId, onChange, reveal } from "../dom.js";
import { isForTheGame, isOnControl } from "../keys.js";

/** The hand goes on for a moment before its owner hears that the run is over. */
const LINGER_MS = 700;

const shield = byId("shield");
let lowering;

export const raiseShield = onChange((up) => {
  clearTimeout(lowering);
  if (up) reveal(shield, true);
  else lowering = setTimeout(() => reveal(shield, false), LINGER_MS);
});

/** A finger may be resting on the screen before "ready", and a scroll or a menu would claim it. */
export function expectHand(expected) {
  document.body.classList.toggle("hand-expected", expected);
}

addEventListener("contextmenu", (event) => {
  const byHand = event.pointerType === "touch" || event.pointerType === "pen";
  if (byHand && document.body.matches(".hand-expected")) event.preventDefault();
});

function refuse(event) {
  if (!shield.hidden && event.cancelable) event.preventDefault();
}

// A mouse's side buttons go back a page on mouseup, and Safari pinches with gesturestart.
for (const type of ["wheel", "touchmove", "contextmenu", "auxclick", "mouseup", "gesturestart"]) {
  addEventListener(type, refuse, { passive: false });
}
shield.addEventListener("selectstart", refuse);
addEventListener("keydown", (event) => {
  if (event.key === " " && isForTheGame(event) && !isOnControl(event)) refuse(event);
});
