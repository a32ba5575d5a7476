/** What is wrong with the page as it now stands, as a list of complaints. */
() => {
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const luminance = (colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, place) => {
      const part = channels(colour)[place] / 255;
      return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    }, 0);
  const name = ({ id, tagName, textContent }) => `${id || tagName} "${textContent.slice(0, 30)}"`;
  const faults = [];

  function checkContrast(element, pseudo) {
    let under = element;
    while (channels(getComputedStyle(under).backgroundColor)[3] === 0) under = under.parentElement;
    const { color, opacity } = getComputedStyle(element, pseudo);
    const colours = [color, getComputedStyle(under).backgroundColor];
    const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
    const ratio = (light + 0.05) / (dark + 0.05);
    if (ratio < 4.5) faults.push(`contrast of ${ratio.toFixed(2)}: ${name(element)}`);
    const seeThrough = colours.some((colour) => channels(colour).length > 3);
    if (seeThrough || opacity < 1) faults.push(`see-through: ${name(element)}`);
  }

  const root = document.documentElement;
  for (const element of document.querySelectorAll("main *")) {
    if (!element.checkVisibility() || element.closest(".unseen, svg")) continue;
    const { width, height, left, right } = element.getBoundingClientRect();
    const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    if (texts.some((node) => node.data.trim()) || element.matches("input")) checkContrast(element);
    if (element.matches("input")) checkContrast(element, "::placeholder");
    if (element.matches("button, input") && Math.min(width, height) < 24) {
      faults.push(`small target: ${name(element)}`);
    }
    if (left < 0 || right > root.clientWidth) faults.push(`off the side: ${name(element)}`);
    if (getComputedStyle(element).overflowY === "auto") {
      if (element.scrollWidth > element.clientWidth) faults.push(`sideways: ${name(element)}`);
      // Questions and speeches may be of any length.
      const cut = element.scrollHeight > element.clientHeight;
      if (cut && !element.matches("#notepad, #caption")) faults.push(`cut short: ${name(element)}`);
    }
  }
  for (const button of document.querySelectorAll("button")) {
    if (!button.checkVisibility()) continue;
    const box = button.getBoundingClientRect();
    const there = document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const top = there.find((element) => element.id !== "shield");
    if (top && !button.contains(top)) faults.push(`covered: ${name(button)}`);
  }
  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  if (innerWidth > 1000 && root.scrollHeight > root.clientHeight) faults.push("the page scrolls");
  return faults;
}
