import { get } from "../api/api.js";
import { isOwned, isToMany, namingInclude, relationshipsOf } from "../api/schema.js";
import { complain } from "../api/undo.js";
import { mayChange } from "../api/user.js";
import { mergeInto } from "../views/duplicates.js";
import { editAll, editableInBulk } from "./bulkedit.js";
import { caption } from "./cards.js";
import { openDialog, toast } from "./dialogs.js";
import { button, fill, h } from "./dom.js";
import { remove } from "./removal.js";
import { counted, nameOf, number } from "./words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {{filters: URLSearchParams, total: number}} Matches The records that a bulk write with these filters reaches.
 * @typedef {object} Selection
 * @property {HTMLElement} element
 * @property {(record: JSONObject) => boolean} has
 * @property {(records: JSONObject[], isSelected: boolean) => void} set
 * @property {() => Promise<void>} refresh Reads the records again, and forgets those that are gone.
 * @property {(filters: URLSearchParams, total: number, page: JSONObject[]) => void} show Tells it what the table holds.
 */

/** Their ids must fit in one address. */
const mostSelected = 500;

/** The most fields that one request for statistics can sum. */
const mostSums = 10;

/**
 * The selected records, which stay selected from page to page, and what can be done with them all. It may also stand
 * for all the records that pass the filters, until those change.
 * @type {(resource: string, changed: () => void) => Selection}
 */
export function selectionBar(resource, changed) {
  /** @type {Map<number, JSONObject>} */
  const selected = new Map();
  const element = h("div", { class: "selection" });
  /** @type {Matches & {page: JSONObject[]}} */
  let inView = { filters: new URLSearchParams(), total: 0, page: [] };
  let isAll = false;

  /**
   * A bulk write needs a filter or `all`, and changes only the caller's own of the records that belong to users.
   * @type {() => Promise<Matches>}
   */
  async function matches() {
    if (!isAll) return { filters: new URLSearchParams({ id: [...selected.keys()].join(",") }), total: selected.size };
    const filters = new URLSearchParams([...inView.filters, ...(isOwned(resource) ? [["filter", "userId = me"]] : [])]);
    const { total } = await get(`/v1/${resource}/count`, filters);
    return { filters: String(filters) ? filters : new URLSearchParams({ all: "true" }), total };
  }

  /** @type {() => Promise<void>} */
  async function removeAll() {
    if (!isAll) return remove(resource, [...selected.values()]);
    const counts = relationshipsOf(resource).flatMap(([, each]) => (isToMany(each) && each.count ? [each.count] : []));
    /** @type {JSONObject} */
    const sums = {};
    while (counts.length > 0) {
      Object.assign(sums, (await get(`/v1/${resource}/stats`, inView.filters, { sum: counts.splice(0, mostSums).join(",") })).data[0]?.sum);
    }
    remove(resource, [sums], await matches());
  }

  /** @type {(records: JSONObject[]) => import("./dom.js").Child[]} */
  function actionsFor(records) {
    /** @type {(name?: string) => () => unknown} */
    const edit = (name) => () => matches().then((found) => editAll(resource, found, name), complain);
    return [
      editableInBulk(resource).length > 0 && button("Edit", edit()),
      resource === "films" && button("Add to collection", edit("collections")),
      button("Merge", () => mergeAll(resource, records), { disabled: isAll || records.length < 2 }),
      button("Delete", () => removeAll().catch(complain), { class: "danger" }),
    ];
  }

  /** @type {() => void} */
  function draw() {
    const records = [...selected.values()];
    const mayTakeAll = !isAll && inView.total > inView.page.length && inView.page.every(({ id }) => selected.has(id));
    fill(element, (isAll || records.length > 0) && [
      h("strong", {}, isAll ? `All ${counted(inView.total, resource)} selected` : `${counted(records.length, resource)} selected`),
      mayTakeAll && button(`Select all ${number(inView.total)} that match`, () => [(isAll = true), selected.clear(), draw()], { class: "link" }),
      ...(mayChange(resource) && records.every((record) => mayChange(resource, record)) ? actionsFor(records) : []),
      button("Clear", () => [(isAll = false), selected.clear(), draw()], { class: "quiet" }),
    ]);
    changed();
  }

  /** @type {Selection["set"]} */
  function set(some, isSelected) {
    // Taking one out of all that match leaves the rest of its page selected.
    if (isAll) for (const record of inView.page) selected.set(record.id, record);
    isAll = false;
    for (const record of some) {
      if (!isSelected) selected.delete(record.id);
      else if (selected.size < mostSelected) selected.set(record.id, record);
      else toast(`At most ${mostSelected} records can be selected one by one. For more, filter the list and select all that match.`);
    }
    draw();
  }

  /** @type {Selection["refresh"]} */
  async function refresh() {
    const asked = [...selected.values()];
    if (asked.length === 0) return;
    const { data } = await get(`/v1/${resource}`, { id: asked.map(({ id }) => id).join(","), limit: String(mostSelected), include: namingInclude(resource) });
    /** @type {Map<number, JSONObject>} */
    const left = new Map(data.map((/** @type {JSONObject} */ record) => [record.id, record]));
    for (const record of asked) left.has(record.id) ? Object.assign(record, left.get(record.id)) : selected.delete(record.id);
  }

  /** @type {Selection["show"]} */
  function show(filters, total, page) {
    isAll &&= String(filters) === String(inView.filters) && total > 0;
    inView = { filters, total, page };
    draw();
  }
  return { element, has: (record) => isAll || selected.has(record.id), set, refresh, show };
}

/** @type {(resource: string, records: JSONObject[]) => void} */
function mergeAll(resource, records) {
  const oldestFirst = [...records].sort((first, second) => first.id - second.id);
  let [survivor] = oldestFirst;
  const choices = h("fieldset", {},
    h("legend", {}, "Which one stays? It keeps its values, and takes the others' links and whatever it lacks."),
    oldestFirst.map((record) =>
      h("label", { class: "choice" },
        h("input", { type: "radio", name: "survivor", checked: record === survivor, onchange: () => (survivor = record) }),
        h("span", {}, nameOf(resource, record)), h("small", {}, caption(record)))));
  const dialog = openDialog(`Merge ${counted(records.length, resource)}`, [choices], h("button", { class: "primary" }, "Merge"), async () => {
    await mergeInto(resource, survivor, records.filter((record) => record !== survivor));
    dialog.close();
  });
}
