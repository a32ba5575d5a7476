import { byId, make, onChange, reveal, write } from "./dom.js";

export function showCaptions({ said, heard, speaks }) {
  setLive(speaks);
  showSaid(said);
  // Beside a later speech, it would look like what that speech answers.
  showHeard(heard && heard.count >= (said?.count ?? 0) ? heard : null);
}

/** A screen reader must not talk over the host's own voice. */
const setLive = onChange((speaks) => {
  for (const id of ["said", "table-talk"]) {
    byId(id).setAttribute("aria-live", speaks ? "off" : "polite");
  }
});

const showSaid = onChange((said) => {
  const text = said?.text ?? "";
  reveal(byId("caption"), text);
  byId("said").dataset.length = text.length > 200 ? "long" : text.length > 70 ? "middling" : "";
  // A new node, so that the same words said again are announced again.
  byId("said").replaceChildren(make("span", "", text));
  byId("caption").scrollTop = 0;
});

const showHeard = onChange((heard) => {
  write(byId("heard-words"), heard ? `Heard: “${heard.text}”` : "");
  const note = heard?.ignored ? make("mark", "", "Taken for table talk") : "";
  byId("table-talk").replaceChildren(note);
});
