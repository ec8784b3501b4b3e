import { asTyped, get } from "../api/api.js";
import { labelOf } from "../api/schema.js";
import { mayChange } from "../api/user.js";
import { caption } from "./cards.js";
import { checkbox, fill, h, throttled } from "./dom.js";
import { field } from "./fields.js";
import { inWords, singular, spelled } from "./words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/** A typed name that no record has. It has an `offer` if the caller may create one. */
export class UnknownName extends Error {
  /**
   * @param {string} message
   * @param {{text: string, allowCreating: () => void}} [offer]
   */
  constructor(message, offer) {
    super(message);
    this.offer = offer;
  }
}

/**
 * A related record is given by its label, or by its id if it has none. Namesakes are offered as "Dune (id 24)", which
 * stands for that id. A name that no record has creates one only after the user has ticked a box that says so.
 * @type {(name: string, target: string, current?: JSONObject) => import("./fields.js").Field}
 */
export function relatedField(name, target, current) {
  const label = labelOf(target) ?? "";
  if (!label) return field([name, "id"], spelled(name), { kind: "integer", description: "Its id." }, current?.id);
  const one = inWords(singular(target));
  const plain = field([name, label], spelled(name), { kind: "text", description: "To give an id, write it as (id 24)." }, current?.[label]);
  const { control } = plain;
  const offers = h("datalist", { id: `offers-${name}` });
  const creation = h("div");
  /** @type {JSONObject | undefined} */
  let found;

  const suggest = throttled(150, async () => {
    /** @type {JSONObject[]} */
    const similar = (await get(`/v1/${target}`, { q: asTyped(control.value) }).catch(() => ({ data: [] }))).data;
    fill(offers, similar.map((each) => {
      const hasNamesake = similar.some((other) => other !== each && other[label] === each[label]);
      return h("option", hasNamesake ? { value: `${each[label]} (id ${each.id})`, label: caption(each) } : { value: each[label] });
    }));
  });
  control.setAttribute("list", offers.id);
  control.oninput = () => [(found = undefined), fill(creation), suggest()];

  /** @type {() => Promise<void>} */
  async function find() {
    const text = control.value.trim();
    const id = text.match(/\(id (\d+)\)$/)?.[1];
    if (id) found = { id: Number(id) };
    if (!text || id || creation.querySelector(":checked")) return;
    const { data } = await get(`/v1/${target}`, { [`${label}.eq`]: text, limit: "2" });
    if (data.length === 1) return void (found = { id: data[0].id });
    if (data.length > 1) throw new Error(`Several ${inWords(target)} are called “${text}”. Choose one from the list.`);
    const message = `No ${one} is called “${text}”.`;
    if (!mayChange(target)) throw new UnknownName(message);
    const box = checkbox(`Create the ${one} “${text}”`, {});
    fill(creation, box);
    throw new UnknownName(message, { text: box.textContent ?? "", allowCreating: () => box.querySelector("input")?.setAttribute("checked", "") });
  }
  return { ...plain, row: h("div", {}, plain.row, offers, creation), related: { find, read: () => found ?? { [label]: control.value.trim() } } };
}
