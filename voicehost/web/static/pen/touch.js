import { byId } from "../dom.js";
import { beginStroke, isDrawing, step } from "./strokes.js";

/** The one finger or stylus that draws. Any other is a resting palm. */
let contact = null;

function follow(event) {
  contact = { id: event.pointerId, x: event.clientX, y: event.clientY };
}

addEventListener("pointerdown", (event) => {
  const stylusAfterPalm = event.pointerType === "pen";
  if (event.pointerType === "mouse" || (contact && !stylusAfterPalm)) return;
  follow(event);
  beginStroke();
});

addEventListener("pointermove", (event) => {
  if (event.pointerType === "mouse" || !event.buttons) return;
  // A finger that came down before the last one was lifted takes over from where it is.
  if (!contact) {
    follow(event);
    return beginStroke();
  }
  if (event.pointerId !== contact.id) return;
  const side = byId("board").getBoundingClientRect().width;
  const moves = event.getCoalescedEvents?.() ?? [];
  for (const move of moves.length ? moves : [event]) {
    if (isDrawing()) step((move.clientX - contact.x) / side, (move.clientY - contact.y) / side);
    follow(move);
  }
});

for (const lift of ["pointerup", "pointercancel"]) {
  addEventListener(lift, (event) => {
    if (event.pointerId === contact?.id) contact = null;
  });
}
addEventListener("blur", () => (contact = null));
