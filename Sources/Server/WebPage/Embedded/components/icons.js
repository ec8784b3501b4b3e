/** Each icon is one outline on a grid of 24. */
const outlines = {
  home: "M4 11 12 4l8 7v9h-5v-6H9v6H4z",
  films: "M4 4h16v16H4zM8 4v16M16 4v16M4 9h4M4 15h4M16 9h4M16 15h4",
  diary: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  watchlist: "M7 4h10v16l-5-4-5 4z",
  lists: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  year: "M5 20v-7M12 20V4M19 20V9",
  people: "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7M19 15c2 1 3 3 3 5",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  seen: "M4 13l5 5L20 7",
  heart: "M12 20 5 13a4.7 4.7 0 0 1 7-6.3A4.7 4.7 0 0 1 19 13z",
  menu: "M4 7h16M4 12h16M4 17h16",
};

/** @typedef {keyof typeof outlines} IconName */

/** @type {(name: IconName) => SVGElement} */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", `icon ${name}-icon`);
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", outlines[name]);
  svg.append(path);
  return svg;
}
