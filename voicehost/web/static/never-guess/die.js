import { byId, onChange, prefersStillness, reveal } from "../dom.js";

/** Places on a three-by-three grid, in reading order. */
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const pip = (place) => `M${27 + (place % 3) * 23} ${27 + Math.floor(place / 3) * 23}h0`;

/** The count of rolls is part of `die`, so the same number rolled again tumbles again. */
export const showDie = onChange((die) => {
  const cube = byId("die");
  reveal(cube, die);
  if (!die) return;
  cube.setAttribute("aria-label", `The die shows ${die.number}`);
  byId("pips").setAttribute("d", FACES[die.number - 1].map(pip).join(""));
  if (prefersStillness()) return;
  const tumble = { transform: ["rotate(-270deg) scale(.4)", "none"] };
  cube.animate(tumble, { duration: 450, easing: "ease-out" });
});
