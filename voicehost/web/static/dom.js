export const byId = (id) => document.getElementById(id);

/** Strings among the children become text, never markup. */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** One of the page's own SVG symbols, as a decoration. */
export function symbol(id, className) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  use.setAttribute("href", `#${id}`);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/** SVG elements have no `hidden` property. */
export function reveal(element, showing) {
  element.toggleAttribute("hidden", !showing);
}

export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Redrawing what has not changed would lose focus, restart animations and repeat announcements. */
export function onChange(draw) {
  let last;
  return (...values) => {
    const now = JSON.stringify(values);
    if (now === last) return;
    last = now;
    draw(...values);
  };
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
