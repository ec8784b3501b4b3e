import { address, withJSON } from "../api/api.js";
import { isWritable, relationshipsOf, resources } from "../api/schema.js";
import { change } from "../api/undo.js";
import { foldedCurl } from "./curl.js";
import { openForm } from "./dialogs.js";
import { fill, h, labelled, select } from "./dom.js";
import { changesIn, nestedFields, recordFields, settle, valueIn } from "./fields.js";
import { recordPicker } from "./links.js";
import { counted, inWords, nameOf, spelled } from "./words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {{rows: import("./dom.js").Child[], patch: () => JSONObject, check: () => unknown}} Edit `check` throws unless `patch` may be sent.
 */

/** @type {(resource: string) => import("./fields.js").Field[]} */
const fieldsFor = (resource) => recordFields(resource, {}).filter(({ path }) => path[0] !== "artwork");

/**
 * The names of the fields and relationships that many records can be given at once.
 * @type {(resource: string) => string[]}
 */
export const editableInBulk = (resource) => [
  ...fieldsFor(resource).map(({ path }) => path[0]),
  ...relationshipsOf(resource).filter(([, each]) => each.kind === "manyToMany" && isWritable(resource, each)).map(([name]) => name),
];

const addOrRemove = [["add", "Add to what they have"], ["remove", "Remove from what they have"]];

/** @type {(field: import("./fields.js").Field) => Edit} */
function fieldEdit(field) {
  const [name] = field.path;
  if (field.kind !== "textList") {
    return { rows: [field.row, h("small", {}, "It replaces theirs. An empty one clears them.")], patch: () => valueIn(field), check: () => settle([field]) };
  }
  const how = select([...addOrRemove, ["", "Replace what they have"]], {});
  const patch = () => (how.value ? { [name]: { [how.value]: valueIn(field)[name] ?? [] } } : valueIn(field));
  return { rows: [labelled("What to do", how), field.row], patch, check: () => {} };
}

/** @type {(name: string, relationship: JSONObject, changed: () => void) => Edit} */
function linkEdit(name, { to: target, link = {} }, changed) {
  const fields = nestedFields("link", link).filter(({ path }) => !["position", "billing"].includes(path[1]));
  const linkValues = h("div", { class: "fields" }, fields.map(({ row }) => row));
  /** @type {HTMLSelectElement} */
  const how = select(addOrRemove, { onchange: () => (linkValues.hidden = how.value === "remove") });
  /** @type {JSONObject | undefined} */
  let other;
  const box = recordPicker(target, (chosen) => {
    other = chosen;
    box.input.value = nameOf(target, chosen);
    box.say(chosen.id ? "Chosen." : "It will be created.");
    changed();
  }, true);
  box.input.addEventListener("input", () => (other = undefined));
  box.refresh();
  /** @type {() => void} */
  function check() {
    if (!other || (how.value === "remove" && !other.id)) throw new Error(`Choose one of the ${inWords(target)} from the list.`);
  }
  const patch = () =>
    ({ [name]: how.value === "remove" ? { remove: [other?.id] } : { add: [{ ...(other?.id ? { id: other.id } : other), ...changesIn(fields) }] } });
  return { rows: [labelled("What to do", how), labelled("Which one", box.input), box.list, linkValues], patch, check };
}

/**
 * The form that changes one field or relationship of many records.
 * @type {(resource: string, matches: import("./bulk.js").Matches, first?: string) => void}
 */
export function editAll(resource, { filters, total }, first) {
  const names = editableInBulk(resource);
  const curl = foldedCurl();
  const call = () => withJSON("PATCH", address(`/v1/${resource}`, filters), edit.patch());
  const showCall = () => curl.show(call());
  const slot = h("div", { class: "stack", oninput: showCall });
  const choice = select(names.map((name) => [name, spelled(name)]), { value: first ?? names[0], onchange: () => [(edit = startEdit()), showCall()] });

  /** @type {() => Edit} */
  function startEdit() {
    const field = fieldsFor(resource).find(({ path }) => path[0] === choice.value);
    const started = field ? fieldEdit(field) : linkEdit(choice.value, resources.get(resource)?.relationships[choice.value], showCall);
    fill(slot, started.rows);
    return started;
  }
  let edit = startEdit();
  showCall();
  openForm(`Edit ${counted(total, resource)}`, [labelled("Field", choice), slot, curl.element], "Save", async () => {
    await edit.check();
    await change(call(), ({ updated }) => `Changed the ${inWords(choice.value)} of ${counted(updated, resource)}.`);
  });
  if (first) slot.querySelector("input")?.focus();
}
