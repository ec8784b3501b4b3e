import { fieldsOf, isToMany, isWritable, relationshipsOf } from "../api/schema.js";
import { h, labelled, select } from "./dom.js";
import { relatedField } from "./relatedfield.js";
import { localTime, spelled } from "./words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control
 * @typedef {object} Field
 * @property {string[]} path
 * @property {string} kind
 * @property {Control} control
 * @property {string} initial
 * @property {HTMLElement} fault
 * @property {HTMLElement} row
 * @property {{find: () => Promise<void>, read: () => JSONObject}} [related] For a control that names another record.
 */

/** @type {Record<string, Record<string, string>>} */
const inputs = {
  integer: { inputMode: "numeric" }, decimal: { inputMode: "decimal" }, textList: { placeholder: "Separated by commas" },
  date: { type: "date", max: "9999-12-31" }, timestamp: { type: "datetime-local", step: "1", max: "9999-12-31T23:59:59" },
};

/**
 * The controls for a record's fields and to-one relationships. To-many ones are edited on the record's own page.
 * @type {(resource: string, record: JSONObject | undefined) => Field[]}
 */
export function recordFields(resource, record) {
  const plain = fieldsOf(resource).filter(([, declared]) => !declared.readOnly && !declared.relationship);
  const related = relationshipsOf(resource).filter(([, relationship]) => !isToMany(relationship) && isWritable(resource, relationship));
  return [
    ...plain.map(([name, declared]) => field([name], spelled(name), declared, record ? record[name] : declared.default)),
    ...related.flatMap(([name, { to, fields }]) =>
      fields ? nestedFields(name, fields, record?.[name]) : [relatedField(name, to, record?.[name])]),
  ];
}

/**
 * The controls for the members of a part or a link.
 * @type {(parent: string, fields: JSONObject, values?: JSONObject) => Field[]}
 */
export const nestedFields = (parent, fields, values) =>
  Object.entries(fields).map(([name, declared]) => field([parent, name], spelled(name), declared, values?.[name]));

/** @type {(entry: string) => string} */
const quotedIfNeeded = (entry) => (/[,"]/.test(entry) ? `"${entry.replaceAll('"', '""')}"` : entry);

/** @type {(text: string) => string[]} */
const entriesOf = (text) =>
  [...text.matchAll(/"((?:[^"]|"")*)"(?=\s*(?:,|$))|[^,\s][^,]*/g)].map(([bare, quoted]) => quoted?.replaceAll('""', '"') ?? bare);

/** @type {(path: string[], label: string, declared: JSONObject, value: any) => Field} */
export function field(path, label, declared, value) {
  const { kind, builtIn } = declared;
  const choices = kind === "boolean" ? [["true", "Yes"], ["false", "No"]]
    : declared.choices?.map((/** @type {string} */ each) => [each, builtIn ? spelled(each) : each]);
  const control = choices ? select([["", "Not set"], ...choices], {})
    : kind === "longText" ? h("textarea", { rows: 4 })
    : h("input", { autocomplete: "off", ...inputs[kind] });
  control.value = kind === "textList" ? (value ?? []).map(quotedIfNeeded).join(", ") : kind === "timestamp" && value ? localTime(value) : String(value ?? "");
  control.title = declared.description ?? "";
  const fault = h("small", { class: "fault" });
  const row = labelled(label, control, fault);
  row.classList.toggle("wide", kind === "longText");
  return { path, kind, control, initial: control.value, fault, row };
}

/**
 * Finds the records that the changed controls name. It must have succeeded before their values are sent.
 * @type {(fields: Field[]) => Promise<void>}
 */
export async function settle(fields) {
  for (const { related, control, initial } of fields) if (control.value !== initial) await related?.find();
}

/**
 * What does not fit its kind is sent as typed, for the server to explain.
 * @type {(kind: string, text: string) => unknown}
 */
export function valueOf(kind, text) {
  if (!text) return null;
  if (kind === "textList") return entriesOf(text);
  if (kind === "timestamp" && /^\d{4}-\d\d-\d\dT[\d:]+$/.test(text)) return new Date(text).toISOString().replace(".000", "");
  if (kind === "boolean") return { true: true, yes: true, false: false, no: false }[text.toLowerCase()] ?? text;
  // A comma may be a decimal point, except where it may as well mark thousands, as in 1,500.
  const isNumber = kind === "integer" ? /^-?\d+$/.test(text)
    : kind === "decimal" && /^-?\d+([.,]\d+)?$/.test(text) && !/^-?[1-9]\d{0,2},\d{3}$/.test(text);
  if (!isNumber) return text;
  const wouldBeRounded = /^-?\d+$/.test(text) && !Number.isSafeInteger(Number(text));
  return wouldBeRounded ? Reflect.get(JSON, "rawJSON")?.(String(BigInt(text))) ?? text : Number(text.replace(",", "."));
}

/**
 * What a control for a member of a part, a link or a related record adds to it.
 * @type {(field: Field) => JSONObject}
 */
const memberIn = ({ path: [, inner], kind, control, related }) => related?.read() ?? { [inner]: valueOf(kind, control.value.trim()) };

/**
 * Only what was changed is sent.
 * @type {(fields: Field[]) => JSONObject}
 */
export function changesIn(fields) {
  /** @type {JSONObject} */
  const body = {};
  for (const changed of fields.filter((each) => each.control.value !== each.initial)) {
    const { path: [name, inner], kind, control } = changed;
    const value = valueOf(kind, control.value.trim());
    const isEmptied = fields.every((each) => each.path[0] !== name || !each.control.value.trim());
    body[name] = inner && !isEmptied ? { ...body[name], ...memberIn(changed) } : value;
  }
  return body;
}

/**
 * A patch that gives one field what its control holds, changed or not.
 * @type {(field: Field) => JSONObject}
 */
export function valueIn(given) {
  const { path: [name, inner], kind, control } = given;
  const value = valueOf(kind, control.value.trim());
  return { [name]: inner && value !== null ? memberIn(given) : value };
}

/**
 * Puts each fault at its field. Returns whether there were any, and all found a place.
 * @type {(fields: Field[], faults: JSONObject[]) => boolean}
 */
export function showFaults(fields, faults) {
  for (const { path, control, fault } of fields) {
    fault.textContent = faults.find(({ pointer }) => pointer === `/${path.join("/")}`)?.detail ?? "";
    control.setAttribute("aria-invalid", String(Boolean(fault.textContent)));
  }
  const faulty = fields.filter(({ fault }) => fault.textContent);
  faulty[0]?.control.focus();
  return faults.length > 0 && faulty.length === faults.length;
}
