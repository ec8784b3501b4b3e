import { address, request } from "./api.js";
import { cards, monogram, poster } from "./cards.js";
import { curlLine } from "./curl.js";
import { button, fill, h } from "./dom.js";
import { edit } from "./editor.js";
import { link, unlink } from "./links.js";
import { remove } from "./removal.js";
import { fieldsOf, isToMany, relationshipsOf, resources } from "./schema.js";
import { nameOf, number, singular, spelled } from "./words.js";

/** @typedef {import("./api.js").JSONObject} JSONObject */

/**
 * The parameters that bring a record with everything that is related to it.
 * @type {(resource: string) => Record<string, string>}
 */
function shapeOf(resource) {
  const relationships = relationshipsOf(resource);
  const lists = relationships.filter(([, relationship]) => isToMany(relationship));
  const byYear = lists.filter(([, { to, ordered }]) => to === "films" && !ordered);
  return Object.fromEntries([
    ["include", relationships.map(([name, { to }]) => (to === "films" ? `${name}.artwork` : name)).join(",")],
    ...lists.map(([name]) => [`limit.${name}`, "100"]),
    ...byYear.map(([name]) => [`sort.${name}`, "-releaseYear"]),
  ]);
}

/** @type {(resource: string, id: string) => import("./main.js").View} */
export function recordView(resource, id) {
  const element = h("article", { class: "stack" });

  /** @type {import("./main.js").View["update"]} */
  async function update(_, isCurrent) {
    const path = address(`/v1/${resource}/${encodeURIComponent(id)}`, shapeOf(resource));
    const record = await request({ path });
    if (!isCurrent()) return;
    document.title = `${nameOf(resource, record)} · Marquee`;
    const lists = relationshipsOf(resource).filter(([, relationship]) => isToMany(relationship));
    const sections = lists.map(([name, relationship]) => related(resource, record, name, relationship));
    fill(element, summary(resource, record), curlLine({ path }), sections);
  }
  return { element, update, isLive: true };
}

/** @type {(field: JSONObject, value: any) => string} */
function shown(field, value) {
  if (field.kind === "boolean") return value ? "Yes" : "No";
  if (field.kind === "textList") return value.join(", ");
  return field.kind === "choice" && field.builtIn ? spelled(value) : String(value);
}

/** @type {(resource: string, record: JSONObject) => HTMLElement} */
function summary(resource, record) {
  /** @type {(name: string, value: import("./dom.js").Child) => HTMLElement} */
  const fact = (name, value) => h("div", {}, h("dt", {}, spelled(name)), h("dd", {}, value));
  const filled = fieldsOf(resource).filter(([name, { readOnly, relationship }]) =>
    !readOnly && !relationship && name !== resources.get(resource)?.label && String(record[name] ?? "") !== "");
  const story = filled.find(([, { kind }]) => kind === "longText")?.[0];
  const hasTags = resource === "films";
  const facts = filled.filter(([name]) => name !== story && !(hasTags && name === "genres"));
  const parents = relationshipsOf(resource).filter(([name, each]) => !isToMany(each) && resources.has(each.to) && record[name]);
  return h("header", { class: resource === "films" ? "record films" : "record" },
    resource === "films" ? poster(record) : monogram(nameOf(resource, record)),
    h("div", {},
      h("p", { class: "kind" }, `${singular(resource)} ${record.id}`),
      h("h1", {}, nameOf(resource, record)),
      h("div", { class: "tags" }, hasTags && record.genres.map((/** @type {string} */ genres) =>
        h("a", { href: address("#/films", { genres }) }, genres)))),
    h("div", { class: "stack" },
      story && h("p", { class: "story" }, record[story]),
      h("dl", {},
        parents.map(([name, { to }]) => fact(name, h("a", { href: `#/${to}/${record[name].id}` }, nameOf(to, record[name])))),
        facts.map(([name, field]) => fact(name, shown(field, record[name])))),
      h("div", { class: "actions" },
        button("Edit", () => edit(resource, record)),
        button("Delete", () => remove(resource, record), { class: "danger" }))));
}

/** @type {(resource: string, record: JSONObject, name: string, relationship: JSONObject) => HTMLElement} */
function related(resource, record, name, relationship) {
  const [page, target] = [record[name], relationship.to];
  const path = `/v1/${resource}/${record.id}/${name}`;
  /** @type {(other: JSONObject) => HTMLElement} */
  const unlinker = (other) =>
    button("×", () => unlink(path, target, other), {
      class: "unlink", title: "Unlink", "aria-label": `Unlink ${nameOf(target, other)}`, "data-focus": `${path}/${other.id}`,
    });
  return h("section", { "aria-label": spelled(name) },
    h("header", { class: "heading" },
      h("h2", {}, spelled(name)),
      h("span", { class: "total" }, number(page.total)),
      button(`Add to ${spelled(name).toLowerCase()}`, () => link(path, relationship))),
    page.total ? cards(target, page.data, unlinker) : h("p", { class: "muted" }, `No ${target} are linked yet.`),
    page.next && h("nav", { class: "pager" },
      h("a", { class: "button", href: address(`#/${target}`, { [`${relationship.inverse.name}.id`]: String(record.id) }) },
        `See all ${number(page.total)}`)));
}
