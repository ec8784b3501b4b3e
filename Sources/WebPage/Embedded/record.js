import { address, request } from "./api.js";
import { cards, monogram, poster } from "./cards.js";
import { curlLine } from "./curl.js";
import { button, fill, h } from "./dom.js";
import { edit } from "./editor.js";
import { link, unlink } from "./links.js";
import { remove } from "./removal.js";
import { nameOf, number, singular, spelled } from "./words.js";

/** @typedef {import("./api.js").JSONObject} JSONObject */

/** Fields that have a place of their own, and so are not among the facts. */
const placed = /^(id|version|title|name|overview|description|genres|studioId|\w+Count|\w+At)$/;

/** @type {(resource: string, id: string) => import("./main.js").View} */
export function recordView(resource, id) {
  const element = h("article", { class: "stack" });
  /** @type {Record<string, string>} */
  const shape = resource === "films"
    ? { include: "studio,artwork,characters,cast", "limit.characters": "100", "limit.cast": "100" }
    : { include: "films.artwork", "sort.films": "-releaseYear", "limit.films": "100" };
  const path = address(`/v1/${resource}/${encodeURIComponent(id)}`, shape);

  /** @type {import("./main.js").View["update"]} */
  async function update(_, isCurrent) {
    const record = await request({ path });
    if (!isCurrent()) return;
    document.title = `${nameOf(record)} · Marquee`;
    const sections = Object.keys(record).filter((name) => record[name]?.data).map((name) => related(resource, record, name));
    fill(element, summary(resource, record), curlLine({ path }), sections);
  }
  return { element, update, isLive: true };
}

/** @type {(resource: string, record: JSONObject) => HTMLElement} */
function summary(resource, record) {
  /** @type {(name: string, value: import("./dom.js").Child) => HTMLElement} */
  const fact = (name, value) => h("div", {}, h("dt", {}, spelled(name)), h("dd", {}, value));
  const facts = Object.entries(record).filter(([name, value]) => typeof value !== "object" && !placed.test(name));
  const story = record.overview ?? record.description;
  return h("header", { class: `record ${resource}` },
    resource === "films" ? poster(record) : monogram(record),
    h("div", {},
      h("p", { class: "kind" }, `${singular(resource)} ${record.id}`),
      h("h1", {}, nameOf(record)),
      h("div", { class: "tags" }, record.genres?.map((/** @type {string} */ genres) =>
        h("a", { href: address("#/films", { genres }) }, genres)))),
    h("div", { class: "stack" },
      story && h("p", { class: "story" }, story),
      h("dl", {},
        record.studio && fact("studio", h("a", { href: `#/studios/${record.studio.id}` }, record.studio.name)),
        facts.map(([name, value]) => fact(name, name === "status" ? spelled(value) : String(value)))),
      h("div", { class: "actions" },
        button("Edit", () => edit(resource, record)),
        button("Delete", () => remove(resource, record), { class: "danger" }))));
}

/** @type {(resource: string, record: JSONObject, relationship: string) => HTMLElement} */
function related(resource, record, relationship) {
  const page = record[relationship];
  const target = relationship === "cast" ? "actors" : relationship;
  const path = `/v1/${resource}/${record.id}/${relationship}`;
  const inverse = { studios: "studio", actors: "cast" }[resource] ?? resource;
  /** @type {(other: JSONObject) => HTMLElement} */
  const unlinker = (other) =>
    button("×", () => unlink(path, other), {
      class: "unlink", title: "Unlink", "aria-label": `Unlink ${nameOf(other)}`, "data-focus": `${path}/${other.id}`,
    });
  return h("section", { "aria-label": spelled(relationship) },
    h("header", { class: "heading" },
      h("h2", {}, spelled(relationship)),
      h("span", { class: "total" }, number(page.total)),
      button(`Add ${singular(target)}`, () => link(path, target))),
    page.total ? cards(target, page.data, unlinker) : h("p", { class: "muted" }, `No ${target} are linked yet.`),
    page.next && h("nav", { class: "pager" },
      h("a", { class: "button", href: address(`#/${target}`, { [`${inverse}.id`]: String(record.id) }) },
        `See all ${number(page.total)}`)));
}
