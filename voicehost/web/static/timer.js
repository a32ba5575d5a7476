import { byId, reveal, write } from "./dom.js";

const SHORT = 3;

const dial = byId("timer");
let ticking;

export function showTimer({ timer, at, lost }) {
  clearInterval(ticking);
  reveal(dial, timer && !lost);
  if (!timer || lost) return;
  const tick = () => {
    const left = Math.max(timer.left - (performance.now() - at) / 1000, 0);
    write(byId("timer-left"), String(Math.ceil(left)));
    dial.style.setProperty("--left", left / timer.seconds);
    dial.classList.toggle("short", left <= SHORT);
    dial.classList.toggle("long", left > 99);
    if (!left) clearInterval(ticking);
  };
  ticking = setInterval(tick, 100);
  tick();
}
