import { turns } from "../api/api.js";
import { fill, h, throttled } from "./dom.js";

/** @typedef {{text: string, note: string, choose: () => unknown}} Offer */

let pickerCount = 0;

/**
 * A text box that offers things as one types. The arrows move through the offers, and Enter takes one.
 * @param {(text: string) => Promise<Offer[]>} find
 * @param {Record<string, any>} [properties] Those of the text box.
 * @returns {{input: HTMLInputElement, list: HTMLElement, refresh: () => Promise<void>}}
 */
export function picker(find, properties = {}) {
  /** @type {Offer[]} */
  let offers = [];
  /** @type {string | null} */
  let offeredFor = null;
  let active = 0;
  const nextTurn = turns();
  // A press on an offer must not take the keyboard from the text box.
  const list = h("div", { id: `offers-${++pickerCount}`, class: "offers", role: "listbox", onmousedown: () => false });
  /** @type {HTMLInputElement} */
  const input = h("input", {
    role: "combobox", autocomplete: "off", spellcheck: false, "aria-autocomplete": "list", "aria-controls": list.id,
    "aria-expanded": "false", oninput: throttled(80, () => offeredFor === input.value || refresh()), onkeydown, ...properties,
  });

  /** @type {(index: number) => void} */
  function activate(index) {
    active = index;
    const options = [...list.querySelectorAll("[role=option]")];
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
    [offers, offeredFor] = [found, text];
    fill(list, message && h("p", { class: "muted" }, message), offers.map((offer, index) =>
      h("div", { id: `${list.id}-${index}`, role: "option", onclick: offer.choose },
        h("strong", {}, offer.text), h("small", {}, offer.note))));
    input.setAttribute("aria-expanded", String(offers.length > 0));
    activate(0);
  }

  /** @type {(event: KeyboardEvent) => Promise<void>} */
  async function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || (!step && event.key !== "Enter")) return;
    event.preventDefault();
    if (step) {
      activate((active + step + offers.length) % (offers.length || 1));
      return list.children[active]?.scrollIntoView({ block: "nearest" });
    }
    // Someone who types faster than the offers arrive gets the first one for the whole text.
    const offer = offeredFor === input.value ? offers[active] : (await look(input.value)).found[0];
    offer?.choose();
  }
  return { input, list, refresh };
}
