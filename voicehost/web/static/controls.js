import { byId, make, onChange, reveal } from "./dom.js";
import { isForTheGame, isOnControl } from "./keys.js";
import { say } from "./say.js";
import { capitalised } from "./words.js";

const row = byId("choices");
const box = byId("words");

let first;

export function showControls({ choices, lost }) {
  reveal(byId("controls"), !lost);
  first = lost ? undefined : choices?.[0];
  showChoices(choices ?? []);
}

const showChoices = onChange((choices) => {
  const focused = row.contains(document.activeElement) ? document.activeElement : null;
  const buttons = choices.map(button);
  row.replaceChildren(...buttons);
  row.classList.toggle("many", choices.length > 4);
  // Focus never slips to a different choice, which the next Enter would then say unawares.
  const same = buttons.find(({ value }) => value === focused?.value);
  if (focused) (same ?? row).focus({ preventScroll: true });
});

function button(words) {
  const choice = make("button", "", capitalised(words));
  choice.type = "button";
  choice.value = words;
  choice.addEventListener("click", (event) => say(words, event));
  return choice;
}

byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  if (box.value.trim()) say(box.value, event);
  box.value = "";
});

addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  if (event.repeat) event.preventDefault();
  else if (first && isForTheGame(event) && !isOnControl(event)) say(first, event);
});

// A clicked button that kept the focus would take the Enter or space meant for the game.
addEventListener("click", (event) => {
  if (event.detail > 0) event.target.closest?.("button")?.blur();
});
