import { address, get } from "../api/api.js";
import { today } from "../api/filmlife.js";
import { viewLink } from "../api/query.js";
import { barChart, figureList } from "../components/bars.js";
import { changeDetector, emptyState, fill, h, select } from "../components/dom.js";
import { yearFilters } from "../components/facets.js";
import { counted, day } from "../components/words.js";

/** @typedef {{key: any, count: number}} Group */

const mostBars = 10;

/**
 * The groups of the caller's records whose key is set.
 * @type {(by: string, parameters: Record<string, string>, resource?: string) => Promise<Group[]>}
 */
const groupsBy = async (by, parameters, resource = "viewings") =>
  (await get(`/v1/${resource}/stats`, { userId: "me", by }, parameters)).data
    .map((/** @type {import("../api/api.js").JSONObject} */ group) => ({ key: Object.values(group.by)[0], count: group.count }))
    .filter((/** @type {Group} */ { key }) => key !== null);

/** @type {(groups: Group[]) => Group[]} */
function summed(groups) {
  const counts = new Map();
  for (const { key, count } of groups) counts.set(key, (counts.get(key) ?? 0) + count);
  return [...counts].map(([key, count]) => ({ key, count }));
}

/**
 * A viewing without a score counts under its film's rating.
 * @type {(filters: Record<string, string>) => Promise<Group[]>}
 */
async function scoresOf(filters) {
  const ofUnscored = Object.fromEntries(Object.entries({ ...filters, userId: "me", "score.null": "true" })
    .map(([name, value]) => [name.startsWith("film.") ? name : `film.viewings.${name}`, value]));
  const groups = await Promise.all([groupsBy("score", filters), groupsBy("score", ofUnscored, "ratings")]);
  return summed(groups.flat()).sort((first, second) => second.key - first.key);
}

/**
 * A credit such as "Andrew Adamson, Vicky Jenson" counts for each of its people.
 * @type {(credits: Group[]) => Group[]}
 */
const byPerson = (credits) =>
  summed(credits.flatMap(({ key, count }) => String(key).split(/, (?![JS]r\b)/).map((name) => ({ key: name, count }))))
    .sort((first, second) => second.count - first.count);

/** @type {(year: string, groups: Group[]) => HTMLElement} */
function monthChart(year, groups) {
  const highest = Math.max(...groups.map(({ count }) => count));
  const columns = Array.from({ length: 12 }, (_, index) => {
    const month = `${year}-${String(index + 1).padStart(2, "0")}`;
    const count = groups.find(({ key }) => key === month)?.count ?? 0;
    return h("a", { href: count ? viewLink("diary", { month }) : undefined, "--share": String(count / highest) },
      count > 0 && h("span", {}, String(count)), h("i"), h("span", {}, day(`${month}-01`, { month: "long" }).slice(0, 3)));
  });
  return h("figure", { class: "months" }, h("figcaption", {}, "By month"), h("div", {}, columns));
}

/**
 * A year's figures and charts. Episodes count towards the hours and the months. The other charts are of films, since
 * one series would fill them.
 * @type {(year: string) => Promise<import("../components/dom.js").Child[]>}
 */
async function figuresOf(year) {
  const days = { "watchedOn.gte": `${year}-01-01`, "watchedOn.lte": `${year}-12-31` };
  const ofFilms = { ...days, "film.seriesId.null": "true" };
  const top = { ...ofFilms, limit: String(mostBars + 1) };
  /** @type {(parameters: Record<string, string>) => Promise<import("../api/api.js").JSONObject>} */
  const stats = (parameters) => get("/v1/viewings/stats", { userId: "me" }, parameters);
  /** @type {(filters: Record<string, string>) => Promise<number>} */
  const count = async (filters) => (await get("/v1/viewings/count", { userId: "me" }, days, filters)).total;
  const [{ data: [whole] }, films, episodes, untimed, months, genres, decades, directors, scores] = await Promise.all([
    stats({ ...days, sum: "film.runtimeMinutes" }), stats({ ...ofFilms, by: "filmId", limit: "1" }),
    count({ "film.seriesId.null": "false" }), count({ "film.runtimeMinutes.null": "true" }),
    groupsBy("watchedOn:month", days), groupsBy("film.genres", top), groupsBy("film.releaseYear:10", { ...ofFilms, sort: "-film.releaseYear" }),
    groupsBy("film.director", ofFilms).then(byPerson), scoresOf(ofFilms),
  ]);
  /** @type {(title: string, groups: Group[], text: (key: any) => string, filters: (key: any) => Record<string, string>) => HTMLElement | null} */
  const chart = (title, groups, text, filters) =>
    barChart(title, groups.map(({ key, count: amount }) => ({ text: text(key), amount, link: { href: address("#/films", { "seen-in": year }, filters(key)) } })));
  /** @type {[string, number][]} */
  const figures = [["Films", films.groupCount], ["Hours", Math.round((whole?.sum["film.runtimeMinutes"] ?? 0) / 60)], ["Viewings", whole?.count ?? 0]];
  if (episodes > 0) figures.splice(1, 0, ["Episodes", episodes]);
  return [
    figureList(figures),
    untimed > 0 && h("small", {}, `The hours leave out ${counted(untimed, "viewings")} whose length the catalog does not know.`),
    h("div", { class: "charts" },
      monthChart(year, months),
      chart("By genre", genres.slice(0, mostBars), String, (genres) => ({ genres })),
      chart("By decade", decades, (start) => `${start}s`, (start) => yearFilters(start, start + 9)),
      chart("By director", directors.slice(0, mostBars), String, (name) => ({ "director.contains": name })),
      chart("By score", scores, (score) => `${score / 2} ★`, (score) => ({ "own-score": String(score) }))),
  ];
}

/**
 * The caller's year. It opens on the latest year that has viewings.
 * @type {() => import("../main.js").View}
 */
export function yearView() {
  const element = h("div", { class: "stack" });
  const hasChanged = changeDetector();

  /** @type {import("../main.js").View["update"]} */
  async function update(query, isCurrent) {
    const years = (await groupsBy("watchedOn:year", { sort: "-watchedOn" })).map(({ key }) => String(key).padStart(4, "0"));
    const year = years.find((each) => each === query.get("year")) ?? years.find((each) => each <= today()) ?? years[0];
    const content = year ? await figuresOf(year) : [emptyState("Nothing to count yet", "Films count here once they are in your diary with a day.")];
    if (!isCurrent() || !hasChanged(years, year, content.map((each) => each instanceof Node && each.textContent))) return;
    document.title = "Your year · Marquee";
    /** @type {HTMLSelectElement} */
    const choice = select(years.map((each) => [each]), {
      value: year, "aria-label": "Year", "data-focus": "year", onchange: () => location.assign(`#/my-year?year=${choice.value}`),
    });
    fill(element, h("header", { class: "heading" }, h("h1", {}, `Your ${year ?? "year"}`), years.length > 1 && choice), content);
  }
  return { element, update, isLive: true };
}
