import { address } from "../api/api.js";
import { isToMany, isWritable, relationshipsOf } from "../api/schema.js";
import { mayChange } from "../api/user.js";
import { cards } from "./cards.js";
import { button, h, menu, section } from "./dom.js";
import { link, reorder, unlink } from "./links.js";
import { inWords, nameOf, number, spelled } from "./words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/** What a reader calls the built-in relationships, in the order in which a page shows them. */
const titles = new Map([
  ["films.cast", "Cast"], ["films.crew", "Crew"], ["people.crewFilms", "Crew credits"], ["people.films", "Acting"],
  ["films.lists", "On these lists"],
]);

/** @type {(resource: string, name: string) => string} */
export const titleOf = (resource, name) => titles.get(`${resource}.${name}`) ?? spelled(name);

/** @type {(resource: string) => [string, JSONObject][]} */
export function listsOf(resource) {
  /** @type {(name: string) => number} */
  const rank = (name) => [...titles.keys(), `${resource}.${name}`].indexOf(`${resource}.${name}`);
  return relationshipsOf(resource).filter(([, each]) => isToMany(each)).sort(([first], [second]) => rank(first) - rank(second));
}

/**
 * An empty relationship has no section, so this menu is the way to start one.
 * @type {(resource: string, record: JSONObject) => HTMLElement | null}
 */
export function linkMenu(resource, record) {
  const items = listsOf(resource).filter(([, each]) => isWritable(resource, each)).map(([name]) =>
    button(titleOf(resource, name), () => [(element.open = false), link(resource, record, name)], { class: "quiet" }));
  const element = menu("Add to", h("div", {}, items));
  return items.length ? element : null;
}

/**
 * A section for each relationship that holds records. A person's crew credits get one for each job.
 * @type {(resource: string, record: JSONObject) => HTMLElement[]}
 */
export const relatedSections = (resource, record) =>
  listsOf(resource).filter(([name]) => record[name]?.total > 0).flatMap(([name, relationship]) => {
    const { data, total, next } = record[name];
    const isByJob = resource === "people" && name === "crewFilms";
    const mayLink = isWritable(resource, relationship) && mayChange(resource, record);
    const groups = isByJob ? byJob(data) : [{ title: titleOf(resource, name), records: data }];
    const all = address(`#/${relationship.to}`, { [`${relationship.inverse.name}.id`]: String(record.id) });
    return groups.map(({ title, records }, index) =>
      section(title, [
          h("span", { class: "total" }, isByJob && next ? "" : number(isByJob ? records.length : total)),
          mayLink && !isByJob && button(`Add to ${inWords(name)}`, () => link(resource, record, name), { class: "quiet" }),
        ],
        cards(relationship.to, records, (other) => mayLink && controls(`/v1/${resource}/${record.id}/${name}`, relationship, records, other)),
        next && index === groups.length - 1 && h("div", { class: "pager" }, h("a", { class: "button", href: all }, `See all ${number(total)}`))));
  });

/**
 * The job with the most films comes first.
 * @type {(films: JSONObject[]) => {title: string, records: JSONObject[]}[]}
 */
function byJob(films) {
  /** @type {(film: JSONObject) => string[]} */
  const jobsOf = (film) => (film.link.jobs.length ? film.link.jobs : ["Crew"]);
  return [...new Set(films.flatMap(jobsOf))]
    .map((title) => ({ title, records: films.filter((film) => jobsOf(film).includes(title)) }))
    .sort((first, second) => second.records.length - first.records.length);
}

/** @type {(path: string, relationship: JSONObject, records: JSONObject[], other: JSONObject) => HTMLElement} */
function controls(path, relationship, records, other) {
  const [name, index] = [nameOf(relationship.to, other), records.indexOf(other)];
  /** @type {(sign: string, label: string, act: () => unknown) => HTMLElement} */
  const control = (sign, label, act) => button(sign, act, { title: label, "aria-label": label, "data-focus": `${path}/${other.id} ${sign}` });
  /** @type {(step: number) => () => unknown} */
  const move = (step) => () => reorder(path, relationship, records, index, step);
  return h("div", { class: "controls" },
    relationship.ordered && index > 0 && control("‹", `Move ${name} earlier`, move(-1)),
    relationship.ordered && index < records.length - 1 && control("›", `Move ${name} later`, move(1)),
    control("×", `Unlink ${name}`, () => unlink(path, relationship.to, other)));
}
