import { isOnControl } from "../keys.js";

let wanted = false;

export const isMouseHeld = () => Boolean(document.pointerLockElement);

/** It is wanted between runs too, so that nobody need take off a mask to go again. */
export function wantMouse(now) {
  wanted = now;
  if (!wanted) freeMouse();
}

export function holdMouse(gesture) {
  const byHand = ["touch", "pen"].includes(gesture?.pointerType);
  if (!wanted || byHand || isMouseHeld()) return;
  // A browser may refuse, as it does just after Esc, and the pen works without.
  document.body.requestPointerLock?.()?.catch(() => {});
}

function freeMouse() {
  if (isMouseHeld()) document.exitPointerLock();
}

addEventListener("click", (event) => {
  if (!isOnControl(event)) holdMouse(event);
});

// Under the lock a stylus has no position.
addEventListener("pointerdown", (event) => {
  if (event.pointerType === "pen") freeMouse();
});
