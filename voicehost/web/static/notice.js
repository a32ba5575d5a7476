import { byId, onChange, reveal, write } from "./dom.js";

const USE_THE_LINK = "Open the whole link that voicehost printed when it started.";
const NOTICES = {
  gone: ["The host has left the table", "Start voicehost again, and it will open a new page."],
  "wrong-key": ["This link's key is wrong or out of date", USE_THE_LINK],
  "no-key": ["This link is missing its key", USE_THE_LINK],
};

export const showNotice = onChange((reason) => {
  const [title, cure] = NOTICES[reason] ?? ["", ""];
  reveal(byId("notice"), reason);
  write(byId("notice-title"), title);
  write(byId("notice-cure"), cure);
});
