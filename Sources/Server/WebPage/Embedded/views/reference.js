import { openAPI } from "../api/api.js";
import { viewLink } from "../api/query.js";
import { foldedCurl } from "../components/curl.js";
import { fill, h, table, throttled } from "../components/dom.js";
import { trial } from "../components/trial.js";
import { spelled } from "../components/words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/**
 * The API's reference, drawn from its OpenAPI document. `#/api?operation=listFilms` opens one operation.
 * @type {() => import("../main.js").View}
 */
export function referenceView() {
  const element = h("div", { class: "narrow stack" });

  /** @type {import("../main.js").View["update"]} */
  async function update(query, isCurrent) {
    const api = await openAPI();
    if (!isCurrent()) return;
    document.title = "API · Marquee";
    const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })));
    const sections = api.tags.map((/** @type {JSONObject} */ tag) =>
      h("section", { class: "operations" },
        h("h2", {}, spelled(tag.name)),
        h("p", { class: "muted" }, tag.description),
        operations.filter((each) => each.tags.includes(tag.name)).map((each) => entry(api, each, query.get("operation")))));
    const oninput = throttled(80, () => {
      const words = search.value.toLowerCase().split(/\s+/);
      for (const each of element.querySelectorAll(".operation")) {
        const text = each.firstChild?.textContent?.toLowerCase();
        each.toggleAttribute("hidden", !words.every((word) => text?.includes(word)));
      }
    });
    const search = h("input", { type: "search", placeholder: "Find a route", "aria-label": "Find a route", oninput });
    const curl = foldedCurl();
    curl.show({ path: "/openapi.json" });
    fill(element, h("h1", {}, "API"), h("p", { class: "story" }, api.info.description), search, sections, curl.element);
    element.querySelector("details[open]")?.scrollIntoView();
  }
  return { element, update };
}

/** @type {(api: JSONObject, node: JSONObject) => JSONObject} */
function resolved(api, node) {
  const [, , kind, key] = node.$ref?.split("/") ?? [];
  return kind ? { key, ...api.components[kind][key] } : node;
}

/** @type {(text?: string) => import("../components/dom.js").Child[]} */
const prose = (text = "") => text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));

/** @type {(api: JSONObject, operation: JSONObject, wanted: string | null) => HTMLElement} */
function entry(api, operation, wanted) {
  const body = h("div", { class: "stack" });
  function ontoggle() {
    if (!details.open) return;
    history.replaceState(history.state, "", viewLink("api", { operation: operation.operationId }));
    if (body.hasChildNodes()) return;
    const parameters = (operation.parameters ?? []).map((/** @type {JSONObject} */ each) => resolved(api, each));
    const answers = Object.entries(operation.responses).map(([status, answer]) =>
      [status, h("span", {}, prose(resolved(api, answer).description))]);
    const success = resolved(api, Object.values(operation.responses)[0]);
    fill(body,
      operation.description && h("p", {}, prose(operation.description)),
      trial(operation, parameters, prose),
      fieldTable(api, "Fields of the body", operation.requestBody),
      fieldTable(api, "Fields of the answer", success),
      h("details", {}, h("summary", {}, "Statuses"), table(["Status", "Meaning"], answers)));
  }
  const details = h("details", { class: "operation", open: operation.operationId === wanted, ontoggle },
    h("summary", {},
      h("b", { class: `method ${operation.method}` }, operation.method), " ",
      h("code", {}, operation.path), " ", h("span", {}, operation.summary)),
    body);
  return details;
}

/** @type {(schema: JSONObject) => string} */
function typeOf(schema) {
  if (schema.$ref) return schema.$ref.split("/").at(-1);
  if (schema.items) return `array of ${typeOf(schema.items)}`;
  const options = (schema.oneOf ?? schema.anyOf)?.map(typeOf) ?? schema.enum ?? [schema.type ?? "any"].flat();
  return options.map(String).join(" | ");
}

/** @type {(api: JSONObject, title: string, message?: JSONObject) => HTMLElement | undefined} */
function fieldTable(api, title, message) {
  const body = message?.content?.["application/json"]?.schema ?? {};
  // Of the forms of a record, the last is the one that describes the fields.
  const { properties, patternProperties } = resolved(api, body.anyOf?.at(-1) ?? body);
  if (!properties) return;
  const rows = Object.entries({ ...properties, ...patternProperties }).map(([name, schema]) =>
    [h("code", {}, name.replace(/[$^]/g, "")), typeOf(schema), h("span", {}, prose(schema.description))]);
  return h("details", {}, h("summary", {}, title), table(["Field", "Type", "Meaning"], rows));
}
