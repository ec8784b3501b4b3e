import { address, asTyped, batch, request } from "../api/api.js";
import { labelOf, resources } from "../api/schema.js";
import { change, complain } from "../api/undo.js";
import { caption } from "./cards.js";
import { openDialog } from "./dialogs.js";
import { fill, h, labelled, warning } from "./dom.js";
import { changesIn, nestedFields } from "./fields.js";
import { picker } from "./picker.js";
import { counted, inWords, nameOf, singular } from "./words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/**
 * The first few records that match what is typed: their label, or their id if they have none.
 * @type {(resource: string, text: string) => Promise<JSONObject[]>}
 */
export const candidates = async (resource, text) =>
  (await request({ path: address(`/v1/${resource}`, labelOf(resource) ? { q: asTyped(text) } : { id: text }, { limit: "6" }) })).data;

/**
 * Offers records to add to a relationship of each of `records`, or to create one.
 * @type {(resource: string, records: JSONObject[], name: string) => void}
 */
export function link(resource, records, name) {
  const relationship = resources.get(resource)?.relationships[name];
  const [target, label, failure] = [relationship.to, labelOf(relationship.to), h("div")];
  const fields = nestedFields("link", relationship.link ?? {}).filter(({ path }) => records.length === 1 || path[1] !== "position");
  const { input, list, refresh } = picker(find);
  const content = [
    labelled(`Search by ${inWords(label ?? "id")}`, input), h("div", { class: "fields" }, fields.map(({ row }) => row)), failure, list,
  ];
  const dialog = openDialog(`Add to ${inWords(name)}`, content, h("button", { hidden: true }), () => input.focus());

  /** @type {(related: JSONObject, text: string) => Promise<void>} */
  async function add(related, text) {
    const body = { ...related, ...changesIn(fields) };
    const call = batch(records.map(({ id }) => ({ method: "POST", path: `/v1/${resource}/${id}/${name}`, body })));
    const done = records.length === 1 ? `Linked ${text}.` : `Added ${counted(records.length, resource)} to ${text}.`;
    await change(call, () => done).then(() => dialog.close(), (error) => fill(failure, warning(error)));
  }

  /** @type {(text: string) => Promise<import("./picker.js").Offer[]>} */
  async function find(text) {
    const known = (await candidates(target, text)).map((each) =>
      ({ text: nameOf(target, each), note: caption(each), choose: () => add({ id: each.id }, nameOf(target, each)) }));
    if (!text || !label) return known;
    const note = `A new ${inWords(singular(target))}, unless it matches one`;
    return [...known, { text: `Add “${text}”`, note, choose: () => add({ [label]: text }, text) }];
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
