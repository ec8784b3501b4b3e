import { h } from "./dom.js";
import { number } from "./words.js";

/** @typedef {{text: string, amount: number, link: Record<string, any>}} Bar `link` has the properties of its link. */

/**
 * A chart with a bar on each line. It is nothing if there are no bars.
 * @type {(title: string, bars: Bar[]) => HTMLElement | null}
 */
export function barChart(title, bars) {
  const highest = Math.max(1, ...bars.map(({ amount }) => amount));
  if (bars.length === 0) return null;
  return h("figure", { class: "bars" }, h("figcaption", {}, title), bars.map(({ text, amount, link }) =>
    h("a", { ...link, "--share": `${(100 * amount) / highest}%` }, h("span", {}, text), h("small", {}, number(amount)))));
}

/** @type {(figures: [string, number][]) => HTMLElement} */
export const figureList = (figures) =>
  h("dl", { class: "figures" }, figures.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, number(value)))));
