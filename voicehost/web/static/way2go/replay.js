import { byId } from "../dom.js";
import { drawInk, pathOf } from "./ink.js";

const SHORTEST_MS = 1500;
const LONGEST_MS = 6000;
/** Seconds. A longer rest would leave the replay standing still. */
const LONGEST_REST = 1;

let frame = null;

export const isReplaying = () => frame !== null;

export function stopReplay() {
  cancelAnimationFrame(frame);
  frame = null;
  byId("board").setAttribute("aria-busy", false);
  byId("whole-line").setAttribute("d", "");
}

/** Each of `samples` is a line, and all but the last end in a stray. */
export function replay(samples, done) {
  stopReplay();
  const lines = samples.map((line) => line.map(([, point]) => point));
  let marks = timeline(samples, ([before], [time]) => Math.min(time - before, LONGEST_REST));
  const seconds = marks.at(-1).due;
  // In scripted play no time need pass, and then the pen goes at an even speed.
  if (!seconds) marks = timeline(samples, ([, a], [, b]) => Math.hypot(b[0] - a[0], b[1] - a[1]));
  const duration = Math.min(Math.max(seconds * 1000, SHORTEST_MS), LONGEST_MS);
  const began = performance.now();

  const draw = () => {
    const due = ((performance.now() - began) / duration) * marks.at(-1).due;
    const next = marks.findIndex((mark) => mark.due > due);
    if (next < 0) {
      stopReplay();
      return done();
    }
    const { line, place } = marks[next];
    const part = (due - marks[next - 1].due) / (marks[next].due - marks[next - 1].due);
    const pen = between(lines[line][place - 1], lines[line][place], part);
    const strayed = lines.slice(0, line);
    const soFar = [...strayed, [...lines[line].slice(0, place), pen]];
    drawInk(soFar, strayed.map((points) => points.at(-1)), pen);
    frame = requestAnimationFrame(draw);
  };
  byId("board").setAttribute("aria-busy", true);
  byId("whole-line").setAttribute("d", pathOf(lines));
  draw();
}

function timeline(samples, cost) {
  let due = 0;
  return samples.flatMap((ofLine, line) =>
    ofLine.map((sample, place) => {
      due += place ? cost(ofLine[place - 1], sample) : 0;
      return { line, place, due };
    }),
  );
}

const between = (from, to, part) => from.map((start, axis) => start + (to[axis] - start) * part);
