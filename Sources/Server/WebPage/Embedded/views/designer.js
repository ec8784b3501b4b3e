import { address, request } from "../api/api.js";
import { fieldsOf, relationshipsOf, resources } from "../api/schema.js";
import { foldedCurl } from "../components/curl.js";
import {
  deleteRules, fieldEditor, fieldKinds, relationshipEditor, relationshipKinds, resourceEditor, visibilities, visibilityEditor,
} from "../components/declarations.js";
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
    const { builtIn, owned } = resources.get(resource) ?? {};
    const part = { name: resource, declaration: declared };
    const about = [!builtIn && `The resource ${resource} is this catalog's own.`, owned && "Each record belongs to a user.", seenBy(resources.get(resource) ?? {})];
    fill(content,
      (owned || !builtIn) && h("div", { class: "actions" }, h("p", { class: "muted" }, about.filter(Boolean).join(" ")),
        builtIn ? button("Change who sees them", () => migrate(`Who sees shared ${resource}?`, ["resources"], part, visibilityEditor(part)), { class: "quiet" })
          : controls(["resources"], resource, declared, resourceEditor)),
      fieldSection(resource, declared.fields ?? {}),
      relationshipSection(resource, declared.relationships ?? {}),
      linkSections(resource, declared.relationships ?? {}));
    curl.show({ path });
  }
  return { element, update, isLive: true };
}

/** @type {(part: JSONObject) => string} */
const seenBy = ({ visibility }) => (visibility ? `Seen by: ${visibilities.get(visibility)?.toLowerCase()}.` : "");

/** @type {(place: string[], name: string, declaration: JSONObject, editorFor: EditorFor) => HTMLElement} */
function controls(place, name, declaration, editorFor) {
  const part = { name, declaration };
  return h("span", { class: "row-actions" },
    button("Change", () => migrate(`Change ${name}`, place, part, editorFor(part)), { class: "quiet", "aria-label": `Change ${name}` }),
    button("Remove", () => migrate(`Remove ${name}?`, place, part), { class: "quiet danger", "aria-label": `Remove ${name}` }));
}

/**
 * A table of parts, the catalog's own first.
 * @param {{place: string[], heading: string, title: string, own: JSONObject, editorFor: EditorFor}} about `title` is that of the button that adds one.
 * @param {[string, JSONObject][]} parts
 * @param {string[]} headers
 * @param {(part: JSONObject) => import("../components/dom.js").Child[]} cells
 * @returns {HTMLElement}
 */
function section({ place, heading, title, own, editorFor }, parts, headers, cells) {
  /** @type {(name: string) => boolean} */
  const isOwn = (name) => Object.hasOwn(own, name);
  const rows = [...parts.filter(([name]) => isOwn(name)), ...parts.filter(([name]) => !isOwn(name))].map(([name, part]) => [
    h("code", {}, name), ...cells(part),
    isOwn(name) ? controls(place, name, own[name], editorFor) : h("small", {}, part.builtIn || !part.inverse ? "Built in" : `Declared on ${part.to}`),
  ]);
  return h("section", { class: "parts" },
    h("header", { class: "heading" }, h("h2", {}, heading), button(title, () => migrate(title, place, undefined, editorFor()))),
    rows.length > 0 && table(["Name", ...headers, ""], rows));
}

/** @type {(field: JSONObject) => import("../components/dom.js").Child[]} */
function fieldCells(field) {
  const options = [
    ...["required", "unique", "indexed", "searched"].filter((option) => field[option]),
    field.choices && `one of ${field.choices.join(", ")}`,
    field.default !== undefined && `by default ${valueText(field, field.default)}`,
    seenBy(field),
  ];
  return [fieldKinds.get(field.kind), h("div", {}, field.description, h("small", {}, options.filter(Boolean).join(" · ")))];
}

/** @type {(resource: string, own: JSONObject) => HTMLElement} */
function fieldSection(resource, own) {
  const fields = fieldsOf(resource).filter(([, { readOnly, relationship }]) => !readOnly && !relationship);
  /** @type {EditorFor} */
  const editorFor = (before) => fieldEditor(resource, before);
  return section({ place: ["resources", resource, "fields"], heading: "Fields", title: "Add a field", own, editorFor }, fields, ["Kind", "About"], fieldCells);
}

/** @type {(resource: string, own: JSONObject) => HTMLElement} */
function relationshipSection(resource, own) {
  /** @type {EditorFor} */
  const editorFor = (before) => relationshipEditor(resource, before);
  const about = { place: ["resources", resource, "relationships"], heading: "Relationships", title: "Add a relationship", own, editorFor };
  return section(about, relationshipsOf(resource), ["Leads to", "Kind", "Other side", "On delete"], (each) =>
    [h("div", {}, each.to, h("small", {}, seenBy(each))), relationshipKinds.get(each.kind), each.inverse?.name, deleteRules.get(each.deleteRule)]);
}

/**
 * The fields of each link, for the many-to-many relationships that the catalog has declared on this side.
 * @type {(resource: string, own: JSONObject) => HTMLElement[]}
 */
const linkSections = (resource, own) =>
  relationshipsOf(resource).filter(([name, { kind, builtIn }]) => kind === "manyToMany" && !builtIn && Object.hasOwn(own, name)).map(([name, { link = {} }]) =>
    section({
      place: ["resources", resource, "relationships", name, "link"], heading: `Each link of ${name}`, title: "Add a link field",
      own: own[name].link ?? {}, editorFor: (before) => fieldEditor(resource, before, true),
    }, Object.entries(link), ["Kind", "About"], fieldCells));
