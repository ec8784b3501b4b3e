import { resources } from "../api/schema.js";
import { checkbox, h, labelled, select } from "./dom.js";
import { field, valueOf } from "./fields.js";
import { asName, inWords } from "./words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {import("./migration.js").Part} Part
 * @typedef {{form: HTMLElement, read: () => Part}} Editor
 */

export const fieldKinds = new Map([
  ["text", "Text"], ["longText", "Long text"], ["textList", "List of texts"], ["integer", "Whole number"], ["decimal", "Decimal number"],
  ["boolean", "Yes or no"], ["date", "Date"], ["timestamp", "Date and time"], ["url", "Web address"], ["choice", "Choice"],
]);
export const relationshipKinds = new Map([
  ["manyToOne", "Many to one"], ["oneToMany", "One to many"], ["manyToMany", "Many to many"], ["oneToOne", "One to one"],
]);
export const deleteRules = new Map([
  ["nullify", "Unlink"], ["deny", "Refuse"], ["cascade", "Delete them too"], ["noAction", "Refuse unless reassigned"],
]);
export const visibilities = new Map([["public", "Anyone who may read"], ["members", "Members and staff"], ["staff", "Staff only"]]);

/**
 * A labelled control and the way to read it. A hidden or empty one has no value.
 * @type {(label: string, kind: string, value?: any) => {row: HTMLElement, read: (as?: string) => any}}
 */
function entry(label, kind, value = null) {
  const { row, control, initial } = field([], label, { kind }, value);
  // A text box drops line breaks, so a text that was not touched is read as it came.
  const text = () => (typeof value === "string" && control.value === initial ? value : control.value.trim());
  return { row, read: (as = kind) => (row.hidden ? null : valueOf(as, text())) };
}

/** @type {(label: string, choices: Iterable<string[]>, value: string) => {row: HTMLElement, read: () => string}} */
function choice(label, choices, value) {
  const control = select([...choices], { value });
  return { row: labelled(label, control), read: () => control.value };
}

/**
 * Who sees a part. A declaration leaves out the default.
 * @type {(declaration: JSONObject, usual: string) => {row: HTMLElement, read: () => string | null}}
 */
function visibilityChoice({ visibility = "" }, usual) {
  const { row, read } = choice("Who sees it", [["", "As usual"], ...visibilities], visibility);
  row.append(h("small", {}, `Usually that is ${usual}.`));
  return { row, read: () => read() || null };
}

/** @type {(resource: string) => string} */
function usualVisibilityIn(resource) {
  const { builtIn, owned } = resources.get(resource) ?? {};
  return builtIn && !owned ? "staff only" : `whoever sees the ${inWords(resource)}`;
}

/** @type {(label: string, checked?: boolean) => {row: HTMLElement, read: () => true | null}} */
function flag(label, checked) {
  const row = checkbox(label, { checked });
  return { row, read: () => (!row.hidden && row.querySelector("input")?.checked) || null };
}

/** @type {(entries: {row: HTMLElement}[], adapt?: () => void) => HTMLElement} */
function formOf(entries, adapt = () => {}) {
  adapt();
  return h("div", { class: "fields", oninput: adapt }, entries.map(({ row }) => row));
}

/** @type {(resource: string, before?: Part, isOfLink?: boolean) => Editor} */
export function fieldEditor(resource, before, isOfLink = false) {
  const old = before?.declaration ?? {};
  const [name, kind] = [entry("Name", "text", before?.name), choice("Kind", fieldKinds, old.kind ?? "text")];
  const usual = entry("Default", Array.isArray(old.default) ? "textList" : "text", old.default);
  const values = entry("Old values to change, one on each line, as: old = new", "longText");
  const options = {
    choices: entry("Choices", "textList", old.choices), description: entry("Description", "text", old.description),
    minimum: entry("Least", "decimal", old.minimum), maximum: entry("Most", "decimal", old.maximum),
    required: flag("Required", old.required), unique: flag("Unique", old.unique),
    indexed: flag("Indexed, to filter and sort fast", old.indexed), searched: flag("Found by a search", old.searched),
    visibility: visibilityChoice(old, isOfLink ? "whoever sees the link" : usualVisibilityIn(resource)),
  };
  options.unique.row.hidden = options.searched.row.hidden = isOfLink;
  const { choices, ...others } = options;
  const form = formOf([name, kind, choices, usual, ...Object.values(others), values], () => {
    usual.row.querySelector("input")?.setAttribute("type", kind.read() === "date" ? "date" : "text");
    choices.row.hidden = kind.read() !== "choice";
    options.minimum.row.hidden = options.maximum.row.hidden = !["integer", "decimal"].includes(kind.read());
    values.row.hidden = !before || (kind.read() === old.kind && kind.read() !== "choice");
  });
  /** @type {(line: string) => [string, unknown]} */
  function mapping(line) {
    const [was, ...now] = line.split("=");
    return [was.trim(), valueOf(kind.read(), now.join("=").trim())];
  }
  const read = () => ({
    name: asName(name.read() ?? ""),
    declaration: {
      ...old, kind: kind.read(), default: usual.read(kind.read()),
      values: values.read() && Object.fromEntries(values.read().split(/\n+/).map(mapping)),
      ...Object.fromEntries(Object.entries(options).map(([key, option]) => [key, option.read()])),
    },
  });
  return { form, read };
}

/** @type {(before?: Part) => Editor} */
export function resourceEditor(before = undefined) {
  const old = before?.declaration ?? {};
  const [name, singular] = [entry("Name, in the plural", "text", before?.name), entry("Singular", "text", old.singular)];
  const texts = Object.keys(old.fields ?? {}).filter((each) => old.fields[each].kind === "text").map((each) => [each]);
  const [firstRequired] = texts.find(([each]) => old.fields[each].required) ?? [];
  const label = before
    ? choice("The field that names a record", [["", "None"], ...texts], ("label" in old ? old.label : firstRequired) ?? "")
    : entry("A text field that names a record", "text", "name");
  const owned = flag("Each record belongs to a user, and is private until shared", old.owned);
  const visibility = visibilityChoice(old, "members if it belongs to users, else staff");
  /** @type {Editor["read"]} */
  function read() {
    const labelName = asName(label.read() ?? "");
    const fields = before || !labelName ? old.fields : { [labelName]: { kind: "text", required: true } };
    return {
      name: asName(name.read() ?? ""),
      declaration: { ...old, singular: asName(singular.read() ?? ""), label: labelName || null, fields, owned: owned.read(), visibility: visibility.read() },
    };
  }
  return { form: formOf([name, singular, label, visibility, owned]), read };
}

/**
 * Of ratings, viewings, the watchlist and lists, only who sees the shared ones can be changed.
 * @type {(before: Part) => Editor}
 */
export function visibilityEditor({ name, declaration }) {
  const visibility = visibilityChoice(declaration, "members and staff");
  return { form: formOf([visibility]), read: () => ({ name, declaration: { ...declaration, visibility: visibility.read() } }) };
}

/** @type {(resource: string, before?: Part) => Editor} */
export function relationshipEditor(resource, before) {
  const old = before?.declaration ?? {};
  const oldInverse = typeof old.inverse === "string" ? { name: old.inverse } : old.inverse ?? { name: resource };
  const [name, inverse] = [entry("Name", "text", before?.name), entry("On the other side it is called", "text", oldInverse.name)];
  const target = choice("Leads to", [...resources.keys()].map((each) => [each]), old.to ?? "films");
  const kind = choice("Kind", relationshipKinds, old.kind ?? "manyToOne");
  // A declaration leaves out a default rule, and the default is `deny` opposite a required relationship.
  const current = before && resources.get(resource)?.relationships[before.name];
  const rule = choice(`When one of the ${inWords(resource)} is deleted`, deleteRules, current?.deleteRule ?? "nullify");
  const inverseRule = choice("When a record on the other side is deleted", deleteRules, current?.inverse.deleteRule ?? "nullify");
  const [minimum, maximum] = [entry("Fewest links", "integer", old.minimum), entry("Most links", "integer", old.maximum)];
  const [count, inverseCount] = [entry("Its count is called", "text", old.count), entry("The other side's count is called", "text", oldInverse.count)];
  const ordered = flag("Kept in an order", old.ordered);
  const loops = flag("May lead in a loop", old.allowLoops);
  const visibility = visibilityChoice(old, usualVisibilityIn(resource));
  const form = formOf([name, target, kind, inverse, rule, inverseRule, minimum, maximum, count, inverseCount, visibility, ordered, loops], () => {
    loops.row.hidden = target.read() !== resource || !["manyToOne", "oneToMany"].includes(kind.read());
    maximum.row.hidden = count.row.hidden = !kind.read().endsWith("ToMany");
    inverseCount.row.hidden = !kind.read().startsWith("many");
    ordered.row.hidden = kind.read() !== "manyToMany";
  });
  const read = () => ({
    name: asName(name.read() ?? ""),
    declaration: {
      ...old, to: target.read(), kind: kind.read(), deleteRule: rule.read(), minimum: minimum.read(), maximum: maximum.read(),
      count: count.read(), ordered: ordered.read(), allowLoops: loops.read(), visibility: visibility.read(),
      inverse: { ...oldInverse, name: asName(inverse.read() ?? ""), deleteRule: inverseRule.read(), count: inverseCount.read() },
    },
  });
  return { form, read };
}
