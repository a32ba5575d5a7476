import { byId, onChange, prefersStillness, reveal } from "../dom.js";
import { drawInk, pathOf, put, SIDE } from "./ink.js";
import { isReplaying, replay, stopReplay } from "./replay.js";

const BANK = 14;

let samples = [];
let drawAll = () => {};

export function showBoard({ step, trail, ink, wet, strays, pen, rival }) {
  showTrail(trail);
  reveal(byId("rival"), rival);
  reveal(byId("rival-key"), rival);
  if (rival) put("rival", rival);

  samples = [...ink.slice(0, -1), [...ink.at(-1), ...wet]];
  const lines = samples.map((line) => line.map(([, point]) => point));
  // The host's pen runs ahead of the line that it is sure of.
  if (step === "run") lines.at(-1).push(pen);
  drawAll = () => drawInk(lines, strays, pen);

  const canReplay = step === "over" && samples.some((line) => line.length > 1);
  offerReplay(canReplay);
  if (!isReplaying()) drawAll();
}

export function putBoardAway() {
  offerReplay(false);
}

const offerReplay = onChange((canReplay) => {
  reveal(byId("replay"), canReplay);
  if (canReplay && !prefersStillness()) replay(samples, () => drawAll());
  else stopReplay();
});

const showTrail = onChange((trail) => {
  reveal(byId("ground"), trail);
  reveal(byId("hidden-note"), !trail);
  byId("board").classList.toggle("bare", !trail);
  byId("board").setAttribute("aria-label", trail ? described(trail.points) : "The board");
  for (const id of ["trail", "bank"]) byId(id).setAttribute("d", pathOf([trail?.points ?? []]));
  if (!trail) return;
  const { points, width } = trail;
  const scale = `scale(${(width * SIDE) / 2})`;
  const [[x, y], [nextX, nextY]] = points;
  byId("trail").setAttribute("stroke-width", width * SIDE);
  byId("bank").setAttribute("stroke-width", width * SIDE + BANK);
  put("start", points[0], `${scale} rotate(${(Math.atan2(nextY - y, nextX - x) * 180) / Math.PI})`);
  put("finish", points.at(-1), scale);
});

function described(points) {
  const ways = points.slice(1).map(([x, y], leg) => {
    const [across, down] = [x - points[leg][0], y - points[leg][1]];
    if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
    return down > 0 ? "down" : "up";
  });
  return `The board. The trail goes ${ways.join(", ")}.`;
}

byId("replay").addEventListener("click", () => replay(samples, () => drawAll()));
