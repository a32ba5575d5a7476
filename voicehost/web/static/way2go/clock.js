import { byId, reveal, write } from "../dom.js";

let ticking;

export function showClock({ clock, board, role, step, paused, lost, at }) {
  stopClock();
  reveal(byId("clock"), step !== "set" || clock.limit || board === "paper");
  reveal(byId("limit"), clock.limit);
  write(byId("limit"), `Limit ${minutes(clock.limit)}`);
  // An instructing host sends every tick, so its silence means that it is holding the clock.
  const runsHere = clock.running && !paused && !lost && role !== "instructor";
  const tick = () => {
    const seconds = clock.seconds + (runsHere ? (performance.now() - at) / 1000 : 0);
    // The host rounds the time that it announces.
    write(byId("seconds"), minutes(step === "over" ? Math.round(seconds) : seconds));
  };
  // The last time sent may be long past, so a clock that has lost its host stays where it got to.
  if (!(lost && clock.running)) tick();
  if (runsHere) ticking = setInterval(tick, 100);
}

export function stopClock() {
  clearInterval(ticking);
}

function minutes(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
