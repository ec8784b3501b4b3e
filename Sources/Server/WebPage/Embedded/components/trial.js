import { address, send } from "../api/api.js";
import { curlLine } from "./curl.js";
import { button, fill, h, labelled, select, warning } from "./dom.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

const shownBytes = 60_000;

/**
 * A form that sends one operation, and shows the answer. A write starts out as a dry run.
 * @param {JSONObject} operation
 * @param {JSONObject[]} parameters
 * @param {(text: string) => import("./dom.js").Child[]} prose
 * @returns {HTMLElement}
 */
export function trial(operation, parameters, prose) {
  /** @type {Map<JSONObject, HTMLInputElement | HTMLSelectElement>} */
  const controls = new Map();
  const [rows, line, answer] = [h("div", { class: "fields" }), h("div"), h("div", { class: "stack", "aria-live": "polite" })];

  /** @type {(parameter: JSONObject) => HTMLElement} */
  function addRow(parameter) {
    const choices = parameter.schema.enum ?? (parameter.schema.type === "boolean" ? ["true", "false"] : null);
    const value = parameter.name === "dryRun" ? "true" : String(parameter.example ?? "");
    const control = choices ? select(["", ...choices].map((each) => [each]), { value }) : h("input", { value, autocomplete: "off" });
    controls.set(parameter, control);
    rows.append(labelled(parameter.name, control, h("small", {}, prose(parameter.description))));
    return control;
  }
  // A parameter that is an object stands for its members. Those of `filters` can have any name.
  for (const parameter of parameters) {
    if (!parameter.explode) addRow(parameter);
    for (const [name, schema] of Object.entries(parameter.schema.properties ?? {})) addRow({ ...parameter, name, schema });
  }
  const filters = parameters.find(({ name }) => name === "filters");
  const filterName = h("input", { "aria-label": "Filter to add", placeholder: "FIELD or FIELD.OPERATOR", autocomplete: "off" });
  function addFilter() {
    const name = filterName.value.trim();
    filterName.value = "";
    (name ? addRow({ name, in: "query", schema: {} }) : filterName).focus();
  }
  filterName.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    addFilter();
  });

  const content = operation.requestBody?.content;
  const example = JSON.stringify(content?.["application/json"]?.example ?? {}, null, 2);
  const editor = h("textarea", { class: "code", rows: Math.min(12, example.split("\n").length), value: example, spellcheck: false });
  const upload = h("input", { type: "file" });

  /** @type {() => import("../api/api.js").Call} */
  function call() {
    let { path } = operation;
    const [query, headers] = [new URLSearchParams(), /** @type {Record<string, string>} */ ({})];
    for (const [parameter, { value }] of controls) {
      if (parameter.in === "path") path = path.replace(`{${parameter.name}}`, encodeURIComponent(value || parameter.name));
      else if (parameter.in === "query") query.append(parameter.name, value);
      else if (value) headers[parameter.name] = value;
    }
    const body = content?.["application/json"] ? editor.value.replace(/\n\s*/g, " ") : upload.files?.[0];
    return { method: operation.method, path: address(path, query), headers, body };
  }

  /** @type {(event: Event) => Promise<void>} */
  async function onsubmit(event) {
    event.preventDefault();
    fill(answer, await send(call()).then(shown).catch(warning));
  }
  const oninput = () => fill(line, curlLine(call()));
  oninput();
  return h("form", { class: "stack", onsubmit, oninput },
    rows,
    content && labelled("Body", content["application/json"] ? editor : upload),
    h("div", { class: "actions" }, h("button", { class: "primary" }, "Send"), filters && [filterName, button("Add filter", addFilter)]),
    filters && h("small", {}, prose(filters.description)),
    line, answer);
}

/**
 * An export can be gigabytes, so only the start of an answer is read.
 * @type {(response: Response) => Promise<HTMLElement[]>}
 */
async function shown(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let piece; text.length <= shownBytes && (piece = await reader?.read())?.value; ) text += piece.value;
  await reader?.cancel();
  const type = response.headers.get("Content-Type") ?? "";
  if (type.includes("sqlite")) text = "A SQLite file. Save it with the curl line and -o backup.db.";
  else if (text.length > shownBytes) text = `${text.slice(0, shownBytes)}\n… The curl line gives the rest.`;
  else if (/[/+]json/.test(type)) text = JSON.stringify(JSON.parse(text), null, 2);
  const status = `${response.status} ${response.statusText}${response.headers.has("Dry-Run") ? ", as a dry run: nothing was stored" : ""}`;
  return [h("p", { class: response.ok ? "outcome" : "warning" }, status), ...(text ? [h("pre", { tabIndex: 0 }, text)] : [])];
}
