import { get } from "../api/api.js";
import { changed, linkWith } from "../api/query.js";
import { fieldsOf } from "../api/schema.js";
import { h } from "./dom.js";
import { valueText } from "./values.js";
import { number, spelled } from "./words.js";

/**
 * @typedef {{value: any, count: number}} Group
 * @typedef {{text: string, count: number, changes: Record<string, string>}} Choice
 * @typedef {{title: string, by: string, filter: string, field: import("../api/api.js").JSONObject}} Category
 */

const anyYear = { releaseYear: "", "releaseYear.gte": "", "releaseYear.lte": "" };
const [shortList, longList, mostFieldCategories] = [7, 100, 4];
/**
 * The facets whose whole list is open.
 * @type {Set<string>}
 */
const expanded = new Set();

/**
 * What a resource's records can be grouped by, to filter and to chart them.
 * @type {(resource: string) => Category[]}
 */
export function categoriesOf(resource) {
  const ofFilms = [["Studio", "studio.name"], ["Genre", "genres"]].map(([title, by]) => ({ title, by, filter: by, field: {} }));
  const choices = fieldsOf(resource).filter(([, { kind, builtIn }]) => !builtIn && ["choice", "boolean"].includes(kind));
  // With its operator, a field may be named like a parameter.
  const own = choices.slice(0, mostFieldCategories).map(([by, field]) => ({ title: spelled(by), by, filter: `${by}.eq`, field }));
  return [...(resource === "films" ? ofFilms : []), ...own];
}

/**
 * The filters beside a list. Each facet is counted without its own filter, so that its other values stay on offer.
 * @type {(resource: string, filters: URLSearchParams) => Promise<(HTMLElement | null)[]>}
 */
export function facets(resource, filters) {
  /** @type {(by: string, without: Record<string, string>) => Promise<Group[]>} */
  async function groups(by, without) {
    const counts = await get(`/v1/${resource}/count`, changed(filters, without), { by });
    return counts.groups.filter((/** @type {Group} */ group) => group.value !== null);
  }
  const lists = categoriesOf(resource).map(async ({ title, by, filter, field }) => {
    const choices = (await groups(by, { [filter]: "" })).slice(0, longList).map(({ value, count }) =>
      ({ text: valueText(field, value), count, changes: { [filter]: String(value) } }));
    return facet(title, choices, filters, shortList);
  });
  if (resource === "films") {
    lists.push(groups("releaseYear", anyYear).then((years) => facet("Year", periods(years, filters), filters, Infinity)));
  }
  return Promise.all(lists);
}

/** @type {(title: string, choices: Choice[], filters: URLSearchParams, shownCount: number) => HTMLElement | null} */
function facet(title, choices, filters, shownCount) {
  if (choices.length === 0) return null;
  /** @type {(choice: Choice) => boolean} */
  const isChosen = ({ changes }) => Object.entries(changes).every(([name, value]) => (filters.get(name) ?? "") === value);
  const links = choices.map((choice) => {
    const takenBack = Object.fromEntries(Object.keys(choice.changes).map((name) => [name, ""]));
    const link = linkWith(isChosen(choice) ? takenBack : choice.changes);
    return h("a", { ...link, "aria-current": String(isChosen(choice)), "data-focus": title + choice.text },
      h("span", {}, choice.text), h("small", {}, number(choice.count)));
  });
  const isOpen = expanded.has(title) || choices.slice(shownCount).some(isChosen);
  /** @type {HTMLDetailsElement | false} */
  const more = links.length > shownCount &&
    h("details", { open: isOpen, ontoggle: () => (more && more.open ? expanded.add(title) : expanded.delete(title)) },
      h("summary", { "data-focus": title }, `${number(links.length - shownCount)} more`), links.slice(shownCount));
  return h("section", {}, h("h2", {}, title), links.slice(0, shownCount), more);
}

/**
 * The filters for the years from `first` to `last`.
 * @type {(first: number, last: number) => Record<string, string>}
 */
export const yearFilters = (first, last) =>
  ({ ...anyYear, ...(first === last ? { releaseYear: String(first) } : { "releaseYear.gte": String(first), "releaseYear.lte": String(last) }) });

/**
 * The decades, newest first, and under the one that is in view its years.
 * @type {(years: Group[], filters: URLSearchParams) => Choice[]}
 */
function periods(years, filters) {
  /** @type {(year: number) => number} */
  const decadeOf = (year) => year - (year % 10);
  const inView = decadeOf(Number(filters.get("releaseYear") ?? filters.get("releaseYear.gte")));
  years.sort((first, second) => second.value - first.value);
  return [...new Set(years.map((year) => decadeOf(year.value)))].flatMap((start) => {
    const inside = years.filter((year) => decadeOf(year.value) === start);
    const decade = { text: `${start}s`, count: inside.reduce((total, year) => total + year.count, 0), changes: yearFilters(start, start + 9) };
    const shown = start === inView ? inside : [];
    return [decade, ...shown.map(({ value, count }) => ({ text: `\u2003${value}`, count, changes: yearFilters(value, value) }))];
  });
}
