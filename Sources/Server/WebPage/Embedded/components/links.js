import { asTyped, batch, get, withJSON } from "../api/api.js";
import { labelOf, namingInclude, resources } from "../api/schema.js";
import { change, complain } from "../api/undo.js";
import { mayChange } from "../api/user.js";
import { caption } from "./cards.js";
import { openDialog, openForm } from "./dialogs.js";
import { fill, h, labelled, warning } from "./dom.js";
import { changesIn, nestedFields } from "./fields.js";
import { picker } from "./picker.js";
import { inWords, nameOf, singular } from "./words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/**
 * The first few records that match what is typed: their label, or their id if they have none.
 * @type {(resource: string, text: string) => Promise<JSONObject[]>}
 */
export const candidates = async (resource, text) =>
  (await get(`/v1/${resource}`, labelOf(resource) ? { q: asTyped(text) } : { id: text }, { limit: "6", include: namingInclude(resource) })).data;

/**
 * A picker for a record of `target`. Creating one is an offer of its own, which Enter does not take by itself.
 * @type {(target: string, choose: (record: JSONObject) => unknown, mayCreate: boolean) => ReturnType<typeof picker>} A new record has no id.
 */
export function recordPicker(target, choose, mayCreate) {
  const label = labelOf(target);
  return picker(async (text) => {
    const known = (await candidates(target, text)).map((each) => ({ text: nameOf(target, each), note: caption(each), choose: () => choose(each) }));
    if (!text || !label || !mayCreate || !mayChange(target)) return known;
    const creation = { text: `Create the ${inWords(singular(target))} “${text}”`, note: "", isDeliberate: true, choose: () => choose({ [label]: text }) };
    return [...known, creation];
  });
}

/**
 * Offers records to add to a relationship of `record`, or to create one.
 * @type {(resource: string, record: JSONObject, name: string) => void}
 */
export function link(resource, record, name) {
  const { to, kind, inverse, link: linkFields = {} } = resources.get(resource)?.relationships[name];
  const failure = h("div");
  const fields = nestedFields("link", linkFields);
  const { input, list, refresh } = recordPicker(to, (other) => choose(other).catch((error) => fill(failure, warning(error))), true);
  const content = [
    labelled(`Search by ${inWords(labelOf(to) ?? "id")}`, input), h("div", { class: "fields" }, fields.map(({ row }) => row)), failure, list,
  ];
  const dialog = openDialog(`Add to ${inWords(name)}`, content, h("button", { hidden: true }), () => input.focus());

  /** @type {(other: JSONObject) => Promise<void>} */
  async function add(other) {
    // Posted to the relationship, a new child might match a stored one and take it from its parent.
    const call = other.id || kind !== "oneToMany"
      ? withJSON("POST", `/v1/${resource}/${record.id}/${name}`, { ...(other.id ? { id: other.id } : other), ...changesIn(fields) })
      : withJSON("POST", `/v1/${to}?onConflict=error`, { ...other, [`${inverse.name}Id`]: record.id });
    await change(call, () => `Linked ${nameOf(to, other)}.`);
    dialog.close();
  }

  /** @type {(other: JSONObject) => Promise<void>} */
  async function choose(other) {
    const parent = kind === "oneToMany" && other.id && (await get(`/v1/${to}/${other.id}`, { include: inverse.name }))[inverse.name];
    if (!parent || parent.id === record.id) return add(other);
    const child = nameOf(to, other);
    const from = nameOf(resource, parent);
    const question = `${child} belongs to ${from}, and can have only one ${inWords(inverse.name)}. Adding it to ${nameOf(resource, record)} takes it from ${from}.`;
    openForm(`Move ${child}?`, [h("p", {}, question)], "Move it", () => add(other));
  }
  refresh();
}

/** @type {(path: string, target: string, other: JSONObject) => Promise<unknown>} */
export const unlink = (path, target, other) =>
  change({ method: "DELETE", path: `${path}/${other.id}` }, () => `Unlinked ${nameOf(target, other)}, which stays in the catalog.`)
    .catch(complain);

/**
 * Swaps a record of an ordered relationship with its neighbour, which is `step` places on.
 * @type {(path: string, relationship: JSONObject, records: JSONObject[], index: number, step: number) => Promise<unknown>}
 */
export function reorder(path, relationship, records, index, step) {
  const key = relationship.builtIn && relationship.link.billing ? "billing" : "position";
  const order = [...records];
  [order[index], order[index + step]] = [order[index + step], order[index]];
  const places = records.map((record) => record.link[key]);
  // Places that tie or are unset cannot be swapped, so then the list is numbered afresh.
  const areDistinct = places.every((place, each) => place > (places[each - 1] ?? 0));
  const operations = order.flatMap((record, each) => {
    const place = areDistinct ? places[each] : each + 1;
    return areDistinct && place === record.link[key] ? [] : [{ method: "PUT", path: `${path}/${record.id}`, body: { ...record.link, [key]: place } }];
  });
  return change(batch(operations), () => `Moved ${nameOf(relationship.to, records[index])}.`).catch(complain);
}
