import { byId, make, onChange } from "../dom.js";

const VERDICTS = { yes: "Yes", no: "No", sometimes: "Sometimes", unsure: "Not sure" };

/** The newest come first, so that they never need scrolling to. */
export const showNotepad = onChange((questions, round) => {
  const newest = questions.toReversed();
  const now = newest.filter((question) => question.round === round);
  const earlier = newest.filter((question) => question.round !== round);
  byId("questions").replaceChildren(
    now.length ? list(now, "This round") : make("p", "empty", "None yet this round."),
    ...(earlier.length ? [make("h3", "", "Earlier rounds"), list(earlier, "Earlier rounds")] : []),
  );
  byId("notepad").scrollTop = 0;
});

function list(questions, label) {
  const rows = questions.map(({ echo, verdict }) =>
    make("li", "", make("span", "", `${echo}? `), make("b", verdict, VERDICTS[verdict] ?? verdict)),
  );
  const element = make("ul", "", ...rows);
  element.setAttribute("aria-label", label);
  return element;
}
