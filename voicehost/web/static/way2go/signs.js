import { symbol } from "../dom.js";

export const sign = (way) => symbol(way === "stop" ? "stop-sign" : "sign", `sign ${way}`);
