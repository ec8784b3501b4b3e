import { address, batch, request } from "../api/api.js";
import { isWritable, relationshipsOf } from "../api/schema.js";
import { change } from "../api/undo.js";
import { mayChange } from "../api/user.js";
import { mergeInto } from "../views/duplicates.js";
import { caption } from "./cards.js";
import { foldedCurl } from "./curl.js";
import { openDialog, toast } from "./dialogs.js";
import { button, fill, h, labelled, select } from "./dom.js";
import { recordFields, valueIn } from "./fields.js";
import { link } from "./links.js";
import { remove } from "./removal.js";
import { counted, inWords, nameOf, singular, spelled } from "./words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {object} Selection
 * @property {HTMLElement} element
 * @property {(record: JSONObject) => boolean} has
 * @property {(records: JSONObject[], isSelected: boolean) => void} set
 * @property {() => Promise<void>} refresh Reads the records again, and forgets those that are gone.
 */

/** Their ids must fit in one address. */
const mostSelected = 500;

/**
 * The selected records, which stay selected from page to page, and what can be done with them all.
 * @type {(resource: string, changed: () => void) => Selection}
 */
export function selectionBar(resource, changed) {
  /** @type {Map<number, JSONObject>} */
  const selected = new Map();
  const element = h("div", { class: "selection" });
  const groups = relationshipsOf(resource).filter(([, each]) =>
    each.kind === "manyToMany" && (each.to === "collections" || !each.builtIn) && isWritable(resource, each));

  /** @type {(records: JSONObject[]) => import("./dom.js").Child[]} */
  const actionsFor = (records) => [
    recordFields(resource, {}).length > 0 && button("Edit", () => editAll(resource, records)),
    ...groups.map(([name]) => button(`Add to ${inWords(singular(name))}`, () => link(resource, records, name))),
    button("Merge", () => mergeAll(resource, records), { disabled: records.length < 2 }),
    button("Delete", () => remove(resource, records), { class: "danger" }),
  ];

  /** @type {Selection["set"]} */
  function set(some, isSelected) {
    for (const record of some) {
      if (!isSelected) selected.delete(record.id);
      else if (selected.size < mostSelected) selected.set(record.id, record);
      else toast(`At most ${mostSelected} records can be selected at once.`);
    }
    const records = [...selected.values()];
    fill(element, records.length > 0 && [
      h("strong", {}, `${counted(records.length, resource)} selected`),
      ...(records.every((record) => mayChange(resource, record)) ? actionsFor(records) : []),
      button("Clear", () => set(records, false), { class: "quiet" }),
    ]);
    changed();
  }

  /** @type {Selection["refresh"]} */
  async function refresh() {
    const asked = [...selected.values()];
    if (asked.length === 0) return;
    const path = address(`/v1/${resource}`, { id: asked.map(({ id }) => id).join(","), limit: String(mostSelected) });
    /** @type {Map<number, JSONObject>} */
    const left = new Map((await request({ path })).data.map((/** @type {JSONObject} */ record) => [record.id, record]));
    for (const record of asked) Object.assign(record, left.get(record.id));
    set(asked.filter(({ id }) => !left.has(id)), false);
  }
  return { element, has: (record) => selected.has(record.id), set, refresh };
}

/** @type {(resource: string, records: JSONObject[]) => void} */
function editAll(resource, records) {
  const fields = recordFields(resource, {}).filter(({ path }) => path[0] !== "artwork");
  const [slot, curl] = [h("div", { oninput: () => curl.show(call()) }), foldedCurl()];
  const choice = select(fields.map(({ path }) => [path[0], spelled(path[0])]), { onchange: showField });
  const call = () =>
    batch(records.map(({ id }) => ({ method: "PATCH", path: `/v1/${resource}/${id}`, body: valueIn(fields[choice.selectedIndex]) })));
  /** @type {() => void} */
  function showField() {
    fill(slot, labelled("New value", fields[choice.selectedIndex].control, h("small", {}, "It replaces theirs. An empty one clears them.")));
    curl.show(call());
  }
  showField();
  const them = counted(records.length, resource);
  const dialog = openDialog(`Edit ${them}`, [labelled("Field", choice), slot, curl.element], h("button", { class: "primary" }, "Save"), async () => {
    await change(call(), () => `Changed the ${inWords(choice.value)} of ${them}.`);
    dialog.close();
  });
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
