import { address, asTyped, openAPI, request } from "./api.js";
import { curlLine } from "./curl.js";
import { openDialog, toast } from "./dialogs.js";
import { fill, h, labelled, select, throttled, warning } from "./dom.js";
import { nameOf, singular, spelled } from "./words.js";

/**
 * @typedef {import("./api.js").JSONObject} JSONObject
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control
 * @typedef {{path: string[], type: string, control: Control, initial: string, fault: HTMLElement, row: HTMLElement}} Field
 */

/**
 * The form for a new record, or for changes to one. Its fields are those of the OpenAPI document.
 * @param {string} resource
 * @param {JSONObject} [record]
 * @returns {Promise<void>}
 */
export async function edit(resource, record) {
  const schemas = (await openAPI().catch((error) => toast(error.message)))?.components.schemas;
  if (!schemas) return;
  const fields = fieldsOf(schemas, spelled(singular(resource)), record);
  let version = record?.version;
  const [failure, line] = [h("div"), h("div")];
  const confirm = h("button", { class: "primary" }, record ? "Save" : "Create");

  /** @type {() => import("./api.js").Call} */
  function call() {
    const body = JSON.stringify(changesIn(fields));
    if (!record) return { method: "POST", path: `/v1/${resource}?onConflict=error`, body };
    return { method: "PATCH", path: `/v1/${resource}/${record.id}`, body, headers: { "If-Match": `"${version}"` } };
  }
  const showLine = () => fill(line, curlLine(call()));
  const form = h("div", { class: "fields", oninput: showLine }, fields.map((field) => field.row));
  const title = record ? `Edit ${nameOf(record)}` : `New ${singular(resource)}`;

  const dialog = openDialog(title, [form, failure, line], confirm, async () => {
    try {
      const saved = await request(call());
      dialog.close();
      toast(`Saved ${nameOf(saved)}.`);
      location.hash = `#/${resource}/${saved.id}`;
    } catch (error) {
      const { facts } = /** @type {import("./api.js").Problem} */ (error);
      const areAllShown = showFaults(fields, facts.errors ?? []);
      if (facts.code !== "versionMismatch") return fill(failure, !areAllShown && warning(error));
      version = facts.version;
      confirm.textContent = "Save anyway";
      showLine();
      fill(failure, warning(
        `Someone else changed this ${singular(resource)} while you were editing, so nothing was saved. ` +
        "Cancel to see their version, or save anyway to set only the fields that you changed."));
    }
  });
  showLine();
}

/** @type {(schemas: JSONObject, type: string, record: JSONObject | undefined, parent?: string[]) => Field[]} */
function fieldsOf(schemas, type, record, parent = []) {
  return Object.entries(schemas[`${type}Input`].properties).flatMap(([name, schema]) => {
    if (name === "artwork") return fieldsOf(schemas, "Artwork", record?.artwork, [name]);
    if (name === "studioId") return [studioField(record?.studio?.name)];
    // Relationships have no examples, and are edited on the record's own page.
    return schema.examples ? [field([...parent, name], spelled(name), schema, record?.[name])] : [];
  });
}

/** @type {(entry: string) => string} */
const quotedIfNeeded = (entry) => (/[,"]/.test(entry) ? `"${entry.replaceAll('"', '""')}"` : entry);

/** @type {(text: string) => string[]} */
const entriesOf = (text) =>
  [...text.matchAll(/"((?:[^"]|"")*)"|[^,\s][^,]*/g)].map(([bare, quoted]) => quoted?.replaceAll('""', '"') ?? bare);

/** @type {(path: string[], label: string, schema: JSONObject, value: any) => Field} */
function field(path, label, schema, value) {
  const [type, isLong] = [schema.type[0], schema.maxLength > 1000];
  const hint = type === "array" ? "Separated by commas" : schema.format === "date" ? "YYYY-MM-DD" : "";
  const choices = schema.enum?.map((/** @type {string?} */ each) => (each ? [each, spelled(each)] : ["", "Not set"]));
  const control = choices ? select(choices, {})
    : isLong ? h("textarea", { rows: 4 })
    : h("input", { autocomplete: "off", placeholder: hint, inputMode: { integer: "numeric", number: "decimal" }[String(type)] });
  control.value = type === "array" ? (value ?? []).map(quotedIfNeeded).join(", ") : value ?? "";
  control.title = schema.description;
  const fault = h("small", { class: "fault" });
  const row = labelled(label, control, fault);
  row.classList.toggle("wide", isLong);
  return { path, type, control, initial: control.value, fault, row };
}

/**
 * A studio is given by name, which the server matches or else creates.
 * @type {(name?: string) => Field}
 */
function studioField(name) {
  const studio = field(["studio", "name"], "Studio", { type: ["string"], description: "A new name creates a studio." }, name);
  const offers = h("datalist", { id: "studios" });
  studio.row.append(offers);
  studio.control.setAttribute("list", offers.id);
  studio.control.oninput = throttled(150, async () => {
    const path = address("/v1/studios", { q: asTyped(studio.control.value), fields: "name" });
    const { data } = await request({ path }).catch(() => ({ data: [] }));
    fill(offers, data.map((/** @type {JSONObject} */ each) => h("option", { value: each.name })));
  });
  return studio;
}

/**
 * Only what was changed is sent. What is not a number is sent as typed, for the server to explain.
 * @type {(fields: Field[]) => JSONObject}
 */
function changesIn(fields) {
  /** @type {JSONObject} */
  const body = {};
  for (const { path: [name, inner], type, control } of fields.filter((each) => each.control.value !== each.initial)) {
    const text = control.value.trim();
    const isNumber = type === "integer" ? /^-?\d+$/.test(text) : type === "number" && /^-?\d+([.,]\d+)?$/.test(text);
    const value = !text ? null
      : type === "array" ? entriesOf(text)
      : isNumber ? Number(text.replace(",", ".")) : text;
    const isEmptied = fields.every((each) => each.path[0] !== name || !each.control.value.trim());
    body[name] = inner && !isEmptied ? { ...body[name], [inner]: value } : value;
  }
  return body;
}

/**
 * Puts each fault at its field. Returns whether there were any, and all found a place.
 * @type {(fields: Field[], faults: JSONObject[]) => boolean}
 */
function showFaults(fields, faults) {
  for (const { path, control, fault } of fields) {
    fault.textContent = faults.find(({ pointer }) => pointer === `/${path.join("/")}`)?.detail ?? "";
    control.setAttribute("aria-invalid", String(Boolean(fault.textContent)));
  }
  const faulty = fields.filter(({ fault }) => fault.textContent);
  faulty[0]?.control.focus();
  return faults.length > 0 && faulty.length === faults.length;
}
