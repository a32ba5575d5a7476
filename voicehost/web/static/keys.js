export const ARROWS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };

export const isOnControl = (event) => Boolean(event.target.closest?.("button, input"));

/** Shortcuts are the browser's, and a box with words in it needs its keys for editing. */
export function isForTheGame(event) {
  const editing = event.target.matches?.("input") && event.target.value !== "";
  return !(editing || event.altKey || event.ctrlKey || event.metaKey);
}
