import { button, fill, h } from "./dom.js";

let inputCount = 0;

/** @type {(score: number) => string} */
const inStars = (score) => `${score / 2} of 5 stars`;

/** @type {(score: number) => string} */
export const starCount = (score) => (score === 2 ? "1 star" : `${score / 2} stars`);

/** @type {(score: number) => HTMLElement[]} */
const shapes = (score) => [0, 2, 4, 6, 8].map((below) => h("i", { "--filled": `${Math.min(2, Math.max(0, score - below)) * 50}%` }));

/**
 * A score out of ten, as five stars. It is nothing if there is no score.
 * @type {(score: number | null | undefined) => HTMLElement | null}
 */
export const stars = (score) =>
  (typeof score === "number" ? h("span", { class: "stars", role: "img", "aria-label": inStars(score), title: inStars(score) }, shapes(score)) : null);

/**
 * Five stars, of which each half is a choice. A score such as 8.3 stays as it is until one is chosen.
 * @param {number | null} initial
 * @param {(score: number | null) => unknown} [changed]
 * @returns {{element: HTMLElement, read: () => number | null, show: (score: number | null) => void}}
 */
export function starInput(initial, changed = () => {}) {
  let score = initial;
  const name = `stars-${++inputCount}`;
  const picture = h("span", { class: "stars" });
  /** @type {(chosen: number | null) => () => unknown} */
  const choose = (chosen) => () => [show(chosen), changed(chosen)];
  const halves = Array.from({ length: 10 }, (_, index) =>
    h("input", { type: "radio", name, "aria-label": inStars(index + 1), "data-focus": inStars(index + 1), onchange: choose(index + 1) }));
  const clear = button("×", choose(null), { class: "quiet", "aria-label": "Take the stars off", title: "Take the stars off" });

  /** @type {(shown: number | null) => void} */
  function show(shown) {
    score = shown;
    fill(picture, shapes(score ?? 0));
    halves.forEach((half, index) => (half.checked = score === index + 1));
    clear.style.visibility = score === null ? "hidden" : "";
  }
  show(initial);
  const element = h("div", { class: "rate" }, h("div", { role: "radiogroup", "aria-label": "Your stars" }, picture, halves), clear);
  return { element, read: () => score, show };
}
