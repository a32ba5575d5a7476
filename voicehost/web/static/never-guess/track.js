import { byId, make, onChange, symbol, write } from "../dom.js";
import { spoken } from "../words.js";

const MOST_SPACES_DRAWN = 10;
const MOST_IN_A_COLUMN = 6;
const GOLDEN_ANGLE = 137.5;

const track = byId("track");

/** Lanes outlast a move, so that a pawn is seen to slide. */
export const showTrack = onChange((pawns, spaces, mover) => {
  layLanes(pawns.map(({ player }) => player), spaces);
  pawns.forEach((pawn, place) => {
    const lane = track.children[place];
    lane.style.setProperty("--along", Math.min(pawn.spaces / spaces, 1));
    lane.setAttribute("aria-current", pawn.player === mover);
    write(lane.querySelector(".score"), `${pawn.spaces} of ${spaces}`);
  });
});

const layLanes = onChange((players, spaces) => {
  const columns = Math.ceil(players.length / MOST_IN_A_COLUMN);
  const stops = spaces * columns > MOST_SPACES_DRAWN ? 2 : spaces + 1;
  track.dataset.columns = columns;
  track.replaceChildren(...players.map((player, place) => lane(player, place, stops)));
});

function lane(player, place, stops) {
  const spots = Array.from({ length: stops }, () => make("span", "spot"));
  const item = make(
    "li",
    "",
    make("span", "name", spoken(player)),
    make("span", "lane", ...spots, symbol("pawn", "pawn")),
    make("span", "score"),
  );
  const hue = 5 + place * GOLDEN_ANGLE;
  item.style.setProperty("--pawn", player === "Host" ? "#f4ecd8" : `hsl(${hue} 75% 60%)`);
  return item;
}
