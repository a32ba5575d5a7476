import { byId } from "../dom.js";

/** The side of the board's viewBox. */
export const SIDE = 1000;

const at = (point) => point.map((part) => +(part * SIDE).toFixed(2)).join(" ");

export const pathOf = (lines) =>
  lines.filter((line) => line.length).map((line) => `M${line.map(at).join("L")}`).join("");

export function put(id, point, more = "") {
  byId(id).setAttribute("transform", `translate(${at(point)}) ${more}`);
}

export function drawInk(lines, strays, pen) {
  const crosses = strays.map((point) => `M${at(point)}m-17-17l34 34m0-34l-34 34`).join("");
  byId("line").setAttribute("d", pathOf(lines));
  byId("strays").setAttribute("d", crosses);
  byId("stray-halos").setAttribute("d", crosses);
  put("pen", pen);
}
