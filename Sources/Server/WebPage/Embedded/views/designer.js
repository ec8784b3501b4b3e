import { address, request } from "../api/api.js";
import { fieldsOf, relationshipsOf, resources } from "../api/schema.js";
import { foldedCurl } from "../components/curl.js";
import { deleteRules, fieldEditor, fieldKinds, relationshipEditor, relationshipKinds, resourceEditor } from "../components/declarations.js";
import { button, fill, h, table } from "../components/dom.js";
import { migrate } from "../components/migration.js";
import { valueText } from "../components/values.js";
import { spelled } from "../components/words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {(before?: import("../components/migration.js").Part) => import("../components/declarations.js").Editor} EditorFor
 */

/**
 * The schema, one resource at a time, with the ways to change the catalog's own parts.
 * @type {() => import("../main.js").View}
 */
export function schemaView() {
  const [tabs, content, curl] = [h("nav", { class: "tabs", "aria-label": "Resources" }), h("div", { class: "stack" }), foldedCurl()];
  const add = button("Add a resource", () => migrate("Add a resource", ["resources"], undefined, resourceEditor()));
  const element = h("div", { class: "stack" }, h("header", { class: "heading" }, h("h1", {}, "Schema"), add), tabs, content, curl.element);

  /** @type {import("../main.js").View["update"]} */
  async function update(query, isCurrent) {
    const path = "/v1/schema?own=true";
    const own = new Map(Object.entries((await request({ path })).resources));
    if (!isCurrent()) return;
    const resource = resources.has(query.get("resource") ?? "") ? String(query.get("resource")) : "films";
    const declared = own.get(resource) ?? {};
    document.title = "Schema · Marquee";
    fill(tabs, [...resources.keys()].map((each) =>
      h("a", { href: address("#/schema", { resource: each }), "aria-current": String(each === resource) }, spelled(each))));
    fill(content,
      !resources.get(resource)?.builtIn && h("div", { class: "actions" },
        h("p", { class: "muted" }, `The resource ${resource} is this catalog's own.`), controls(["resources"], resource, declared, resourceEditor)),
      fieldSection(resource, declared.fields ?? {}),
      relationshipSection(resource, declared.relationships ?? {}));
    curl.show({ path });
  }
  return { element, update, isLive: true };
}

/** @type {(place: string[], name: string, declaration: JSONObject, editorFor: EditorFor) => HTMLElement} */
function controls(place, name, declaration, editorFor) {
  const part = { name, declaration };
  return h("span", { class: "row-actions" },
    button("Change", () => migrate(`Change ${name}`, place, part, editorFor(part)), { class: "quiet", "aria-label": `Change ${name}` }),
    button("Remove", () => migrate(`Remove ${name}?`, place, part), { class: "quiet danger", "aria-label": `Remove ${name}` }));
}

/**
 * A table of parts, the catalog's own first.
 * @param {{resource: string, kind: "fields" | "relationships", own: JSONObject, editorFor: EditorFor}} about
 * @param {[string, JSONObject][]} parts
 * @param {string[]} headers
 * @param {(part: JSONObject) => import("../components/dom.js").Child[]} cells
 * @returns {HTMLElement}
 */
function section({ resource, kind, own, editorFor }, parts, headers, cells) {
  const [place, title] = [["resources", resource, kind], `Add a ${kind.slice(0, -1)}`];
  /** @type {(name: string) => boolean} */
  const isOwn = (name) => Object.hasOwn(own, name);
  const rows = [...parts.filter(([name]) => isOwn(name)), ...parts.filter(([name]) => !isOwn(name))].map(([name, part]) => [
    h("code", {}, name), ...cells(part),
    isOwn(name) ? controls(place, name, own[name], editorFor) : h("small", {}, part.builtIn || !part.inverse ? "Built in" : `Declared on ${part.to}`),
  ]);
  return h("section", { class: "parts" },
    h("header", { class: "heading" }, h("h2", {}, spelled(kind)), button(title, () => migrate(title, place, undefined, editorFor()))),
    rows.length > 0 && table(["Name", ...headers, ""], rows));
}

/** @type {(resource: string, own: JSONObject) => HTMLElement} */
function fieldSection(resource, own) {
  const fields = fieldsOf(resource).filter(([, { readOnly, relationship }]) => !readOnly && !relationship);
  return section({ resource, kind: "fields", own, editorFor: fieldEditor }, fields, ["Kind", "About"], (field) => {
    const options = [
      ...["required", "unique", "indexed", "searched"].filter((option) => field[option]),
      field.choices && `one of ${field.choices.join(", ")}`,
      field.default !== undefined && `by default ${valueText(field, field.default)}`,
    ];
    return [fieldKinds.get(field.kind), h("div", {}, field.description, h("small", {}, options.filter(Boolean).join(" · ")))];
  });
}

/** @type {(resource: string, own: JSONObject) => HTMLElement} */
function relationshipSection(resource, own) {
  /** @type {EditorFor} */
  const editorFor = (before) => relationshipEditor(resource, before);
  const headers = ["Leads to", "Kind", "Other side", "On delete"];
  return section({ resource, kind: "relationships", own, editorFor }, relationshipsOf(resource), headers, (each) =>
    [each.to, relationshipKinds.get(each.kind), each.inverse?.name, deleteRules.get(each.deleteRule)]);
}
