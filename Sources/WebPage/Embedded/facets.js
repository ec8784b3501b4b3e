import { address, request } from "./api.js";
import { h } from "./dom.js";
import { changed, listLink } from "./query.js";
import { counted, number } from "./words.js";

/**
 * @typedef {{value: any, count: number}} Group
 * @typedef {{text: string, count: number, changes: Record<string, string>}} Choice
 */

const anyYear = { releaseYear: "", "releaseYear.gte": "", "releaseYear.lte": "" };
const shortList = 7;
/** The facets whose whole list is open. @type {Set<string>} */
const expanded = new Set();

/**
 * The filters beside the films, and the chart above them. Each facet is counted without its own filter, so that its
 * other values stay on offer.
 * @param {URLSearchParams} query The view's, for links.
 * @param {URLSearchParams} filters The API's, for counts.
 * @returns {Promise<{lists: (HTMLElement | null)[], chart: HTMLElement | null}>}
 */
export async function facets(query, filters) {
  /** @type {(by: string, without: Record<string, string>) => Promise<Group[]>} */
  async function groups(by, without) {
    const counts = await request({ path: address("/v1/films/count", changed(filters, without), { by }) });
    return counts.groups.filter((/** @type {Group} */ group) => group.value !== null);
  }
  /** @type {(name: string) => Promise<Choice[]>} */
  const choices = async (name) =>
    (await groups(name, { [name]: "" })).map(({ value, count }) => ({ text: value, count, changes: { [name]: value } }));
  const [studios, genres, years] = await Promise.all([choices("studio.name"), choices("genres"), groups("releaseYear", anyYear)]);
  years.sort((first, second) => second.value - first.value);
  return {
    lists: [facet("Studio", studios, query), facet("Genre", genres, query), facet("Year", periods(years, query), query)],
    chart: chart(years, query),
  };
}

/** @type {(choice: Choice, query: URLSearchParams) => boolean} */
const isChosen = ({ changes }, query) => Object.entries(changes).every(([name, value]) => (query.get(name) ?? "") === value);

/**
 * The link that makes a choice, or takes it back.
 * @type {(choice: Choice, query: URLSearchParams) => string}
 */
function toggle(choice, query) {
  const cleared = Object.fromEntries(Object.keys(choice.changes).map((name) => [name, ""]));
  return listLink("films", query, isChosen(choice, query) ? cleared : choice.changes);
}

/** @type {(title: string, choices: Choice[], query: URLSearchParams) => HTMLElement | null} */
function facet(title, choices, query) {
  if (choices.length === 0) return null;
  const links = choices.map((choice) =>
    h("a", { href: toggle(choice, query), "aria-current": String(isChosen(choice, query)), "data-focus": title + choice.text },
      h("span", {}, choice.text), h("small", {}, number(choice.count))));
  const shownCount = title === "Year" ? links.length : shortList;
  const isOpen = expanded.has(title) || choices.slice(shownCount).some((choice) => isChosen(choice, query));
  /** @type {HTMLDetailsElement} */
  const more = h("details", { open: isOpen, ontoggle: () => (more.open ? expanded.add(title) : expanded.delete(title)) },
    h("summary", { "data-focus": title }, `${number(links.length - shownCount)} more`), links.slice(shownCount));
  return h("section", { "aria-label": title }, h("h2", {}, title), links.slice(0, shownCount), links.length > shownCount && more);
}

/** @type {(year: Group) => Choice} */
const yearChoice = ({ value, count }) => ({ text: String(value), count, changes: { ...anyYear, releaseYear: String(value) } });

/**
 * The decades, and under the one that is in view its years.
 * @type {(years: Group[], query: URLSearchParams) => Choice[]}
 */
function periods(years, query) {
  /** @type {(year: number) => number} */
  const decadeOf = (year) => year - (year % 10);
  const inView = decadeOf(Number(query.get("releaseYear") ?? query.get("releaseYear.gte")));
  return [...new Set(years.map((year) => decadeOf(year.value)))].flatMap((start) => {
    const inside = years.filter((year) => decadeOf(year.value) === start);
    const changes = { ...anyYear, "releaseYear.gte": String(start), "releaseYear.lte": String(start + 9) };
    const decade = { text: `${start}s`, count: inside.reduce((total, year) => total + year.count, 0), changes };
    return [decade, ...(start === inView ? inside.map(yearChoice).map((year) => ({ ...year, text: `\u2003${year.text}` })) : [])];
  });
}

/**
 * The keyboard reaches the same years through the facet, so the bars are not tab stops.
 * @type {(years: Group[], query: URLSearchParams) => HTMLElement | null}
 */
function chart(years, query) {
  if (years.length < 2) return null;
  const [first, last] = [years[years.length - 1].value, years[0].value];
  const highest = years.reduce((best, year) => (year.count > best.count ? year : best));
  const [from, to] = ["gte", "lte"].map((bound) => query.get("releaseYear") ?? query.get(`releaseYear.${bound}`));
  const bars = Array.from({ length: last - first + 1 }, (_, index) => {
    const year = years.find(({ value }) => value === first + index);
    if (!year) return h("i");
    const isOutside = year.value < Number(from ?? first) || year.value > Number(to ?? last);
    return h("a", {
      href: toggle(yearChoice(year), query), title: `${year.value}: ${counted(year.count, "films")}`, tabIndex: -1,
      class: isOutside ? "outside" : "", "--height": `${(100 * year.count) / highest.count}%`,
    });
  });
  return h("figure", { class: "chart" },
    h("div", { "aria-hidden": "true" }, bars),
    h("figcaption", {},
      h("span", {}, String(first)),
      h("span", {}, `Films by year, at most ${number(highest.count)} in ${highest.value}`),
      h("span", {}, String(last))));
}
