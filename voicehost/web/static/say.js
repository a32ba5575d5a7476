import { holdMouse } from "./pen/lock.js";
import { flush } from "./pen/strokes.js";
import { send } from "./socket.js";

const STARTS_A_RUN = /^\s*(ready|carry on)\W*$/i;

/** `gesture` is the click or key behind the words: a browser locks the pointer only for one. */
export function say(words, gesture) {
  flush();
  send({ say: words });
  if (STARTS_A_RUN.test(words)) holdMouse(gesture);
}
