import { byId, make, onChange, reveal } from "../dom.js";
import { ARROWS, isForTheGame } from "../keys.js";
import { isDrawing } from "../pen/strokes.js";
import { say } from "../say.js";
import { capitalised } from "../words.js";
import { sign } from "./signs.js";

const READING_ORDER = ["up", "left", "stop", "right", "down"];

let words = null;

export const showSteering = onChange((steering) => {
  words = steering;
  reveal(byId("steering"), words);
  byId("steering").replaceChildren(...(words ? READING_ORDER.map(button) : []));
});

function button(way) {
  const element = make("button", way, sign(way), capitalised(words[way]));
  element.type = "button";
  element.addEventListener("click", () => say(words[way]));
  return element;
}

function wayOf(event) {
  if (event.key === " ") return event.target.closest?.("button") ? null : "stop";
  // The arrows may be a masked player's only pen, whereas an instructor can see the buttons.
  return isDrawing() ? null : ARROWS[event.key];
}

addEventListener("keydown", (event) => {
  const way = words && isForTheGame(event) && wayOf(event);
  if (!way) return;
  event.preventDefault();
  if (!event.repeat) say(words[way]);
});
