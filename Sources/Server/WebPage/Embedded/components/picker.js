import { turns } from "../api/api.js";
import { fill, h, throttled } from "./dom.js";

/**
 * @typedef {object} Offer
 * @property {string} text
 * @property {string} note
 * @property {() => unknown} choose
 * @property {HTMLElement} [picture]
 * @property {boolean} [isDeliberate] Whether Enter takes it only after the arrows have gone to it, so that a typo cannot.
 */

let pickerCount = 0;

/**
 * A text box that offers things as one types. The arrows move through the offers, and Enter takes one.
 * @param {(text: string) => Promise<Offer[]>} find
 * @param {Record<string, any>} [properties] Those of the text box.
 * @returns {{input: HTMLInputElement, list: HTMLElement, refresh: () => Promise<void>, say: (message: string) => void}} `say` shows a message in place of the offers.
 */
export function picker(find, properties = {}) {
  /** @type {Offer[]} */
  let offers = [];
  /** @type {string | null} */
  let offeredFor = null;
  let active = 0;
  const nextTurn = turns();
  // A press on an offer must not take the keyboard from the text box.
  const list = h("div", { id: `offers-${++pickerCount}`, class: "offers", role: "listbox", "aria-label": "Suggestions", onmousedown: () => false });
  /** @type {HTMLInputElement} */
  const input = h("input", {
    role: "combobox", autocomplete: "off", spellcheck: false, "aria-autocomplete": "list", "aria-controls": list.id,
    "aria-expanded": "false", oninput: throttled(80, () => offeredFor === input.value || refresh()), onkeydown, ...properties,
  });

  /** @type {(index: number) => void} */
  function activate(index) {
    active = index;
    const options = [...list.querySelectorAll("[role=option][id]")];
    options.forEach((option, each) => option.setAttribute("aria-selected", String(each === index)));
    input.setAttribute("aria-activedescendant", options[index]?.id ?? "");
  }

  /** @type {(text: string) => Promise<{found: Offer[], message: string}>} */
  const look = (text) =>
    find(text.trim()).then(
      (found) => ({ found, message: text.trim() && !found.length ? "Nothing matches." : "" }),
      (error) => ({ found: [], message: error.message }));

  /** @type {() => Promise<void>} */
  async function refresh() {
    const [text, isCurrent] = [input.value, nextTurn()];
    const { found, message } = await look(text);
    if (!isCurrent()) return;
    offeredFor = text;
    show(found, message);
  }

  /** @type {(found: Offer[], message: string) => void} */
  function show(found, message) {
    offers = found;
    fill(list, message && h("p", { class: "muted", role: "option", "aria-disabled": "true" }, message), offers.map((offer, index) =>
      h("div", { id: `${list.id}-${index}`, role: "option", onclick: offer.choose },
        offer.picture, h("div", {}, h("strong", {}, offer.text), h("small", {}, offer.note)))));
    input.setAttribute("aria-expanded", String(list.hasChildNodes()));
    activate(offers[0]?.isDeliberate ? -1 : 0);
  }

  /** @type {(event: KeyboardEvent) => Promise<void>} */
  async function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || (!step && event.key !== "Enter")) return;
    event.preventDefault();
    if (step) {
      activate(active < 0 ? 0 : (active + step + offers.length) % (offers.length || 1));
      return list.children[active]?.scrollIntoView({ block: "nearest" });
    }
    // Someone who types faster than the offers arrive gets the first one for the whole text.
    if (offeredFor === input.value) return void offers[active]?.choose();
    const [first] = (await look(input.value)).found;
    if (!first?.isDeliberate) first?.choose();
  }
  return { input, list, refresh, say: (message) => show([], message) };
}
