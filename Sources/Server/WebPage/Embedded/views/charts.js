import { address, get, request } from "../api/api.js";
import { linkWith } from "../api/query.js";
import { fieldsOf, labelOf, parentsOf } from "../api/schema.js";
import { barChart, figureList } from "../components/bars.js";
import { fill, h } from "../components/dom.js";
import { categoriesOf, yearFilters } from "../components/facets.js";
import { nothingHere } from "../components/paging.js";
import { valueText } from "../components/values.js";
import { counted, inWords, number, spelled } from "../components/words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {(parameters: Record<string, string>) => Promise<JSONObject[]>} Ask Gives the groups whose key is set.
 */

const [mostBars, mostCharts, mostAverages] = [10, 6, 6];

/**
 * Charts of the records that pass the filters. Each bar leads to its records.
 * @type {(resource: string) => import("./list.js").Layout}
 */
export function chartLayout(resource) {
  /** @type {import("./list.js").Layout["load"]} */
  async function load(query, filters) {
    /** @type {(parameters: Record<string, string>) => string} */
    const pathFor = (parameters) => address(`/v1/${resource}/stats`, filters, parameters);
    /** @type {Ask} */
    const ask = async (parameters) =>
      (await request({ path: pathFor(parameters) })).data
        .map((/** @type {JSONObject} */ group) => ({ ...group, key: Object.values(group.by)[0] }))
        .filter((/** @type {JSONObject} */ group) => group.key !== null);
    const path = pathFor({ avg: averaged(resource).join(",") });
    const [{ data: [whole] }, overTime, ...rankings] = await Promise.all([
      request({ path }),
      resource === "films" ? filmsOverTime(ask) : [],
      ...rankedBy(resource).map((category) => ranking(resource, category, category.by === "cast.name" && !String(filters) ? busiestActors : ask)),
    ]);
    const total = whole?.count ?? 0;
    /** @type {[string, number][]} */
    const averages = Object.entries(whole?.avg ?? {}).filter(([, value]) => value !== null).map(([name, value]) =>
      [`Average ${name === "runtimeMinutes" ? "minutes" : inWords(name)}`, Math.round(value * 10) / 10]);
    /** @type {import("./list.js").Loaded["draw"]} */
    const draw = (container) =>
      fill(container, total === 0 ? nothingHere(resource, query) : [
        figureList([[spelled(resource), total], ...averages]),
        h("div", { class: "charts" }, overTime, rankings),
      ]);
    return { path, total: counted(total, resource), draw };
  }
  return { tools: [], load };
}

/** The last words of the names of numbers that only tell things apart, such as `movieId` or `shelfNumber`. */
const identifying = /(^|\s)(id|(?:imdb|tmdb|tvdb|movie|film|user|item)id|key|\w*code|number|no|nr|isbn|ean|upc|sku|index|position|rank|phone|zip)\d*$/i;

/**
 * The numbers whose average means something.
 * @type {(resource: string) => string[]}
 */
const averaged = (resource) =>
  fieldsOf(resource)
    .filter(([name, { kind, builtIn, readOnly, relationship, unique }]) => ["integer", "decimal"].includes(kind) &&
      (builtIn ? ["runtimeMinutes", "rating", "score", "filmCount"].includes(name)
        : !(readOnly || relationship || unique || (kind === "integer" && identifying.test(inWords(name))))))
    .slice(0, mostAverages).map(([name]) => name);

/** @type {(resource: string) => import("../components/facets.js").Category[]} */
function rankedBy(resource) {
  const parents = parentsOf(resource).filter(([, { to, builtIn }]) => !builtIn && labelOf(to)).map(([name, { to }]) => [name, `${name}.${labelOf(to)}`]);
  const builtIn = {
    films: [["director", "director"], ["actor", "cast.name"]], studios: [["country", "country"]], characters: [["voice actor", "voiceActor"]],
    people: [["number of films", "filmCount"], ["birth year", "birthYear"]], collections: [["number of films", "filmCount"]],
  }[resource] ?? [];
  const others = [...parents, ...builtIn].map(([title, by]) => ({ title, by, filter: `${by}.eq`, field: {} }));
  return [...categoriesOf(resource), ...others].slice(0, mostCharts);
}

/** @type {(resource: string, category: import("../components/facets.js").Category, ask: Ask) => Promise<HTMLElement | null>} */
async function ranking(resource, { title, by, filter, field }, ask) {
  // One of the groups may be that of the records without a value.
  const groups = (await ask({ by, limit: String(mostBars + 1) })).slice(0, mostBars);
  return barChart(`By ${inWords(title).toLowerCase()}`, groups.map(({ key, count }) =>
    ({ text: valueText(field, key), amount: count, link: linkWith({ [filter]: String(key) }, resource) })));
}

/**
 * Without filters, each person's stored count gives the answer, and no cast has to be read.
 * @type {Ask}
 */
async function busiestActors({ limit }) {
  const { data } = await get("/v1/people", { sort: "-filmCount", "filmCount.gt": "0", fields: "name,filmCount", limit });
  return data.map((/** @type {JSONObject} */ { name, filmCount }) => ({ key: name, count: filmCount }));
}

/** @type {(ask: Ask) => Promise<(HTMLElement | null)[]>} */
async function filmsOverTime(ask) {
  const [years, decades] = await Promise.all([
    ask({ by: "releaseYear", sort: "releaseYear" }),
    ask({ by: "releaseYear:10", sort: "releaseYear", avg: "runtimeMinutes" }),
  ]);
  const lengths = decades.filter(({ avg }) => avg.runtimeMinutes !== null).map(({ key, avg }) =>
    ({ text: `${key}s`, amount: Math.round(avg.runtimeMinutes), link: linkWith(yearFilters(key, key + 9), "films") }));
  return [yearChart(new Map(years.map(({ key, count }) => [key, count]))), barChart("Average minutes, by decade", lengths)];
}

/**
 * The keyboard reaches the same years through the filters, so the columns are not tab stops.
 * @type {(counts: Map<number, number>) => HTMLElement | null}
 */
function yearChart(counts) {
  if (counts.size < 2) return null;
  const [first, last] = [Math.min(...counts.keys()), Math.max(...counts.keys())];
  const [bestYear, highest] = [...counts].reduce((best, each) => (each[1] > best[1] ? each : best));
  const columns = Array.from({ length: last - first + 1 }, (_, index) => {
    const [year, count] = [first + index, counts.get(first + index)];
    if (!count) return h("i");
    return h("a", {
      ...linkWith(yearFilters(year, year), "films"), title: `${year}: ${counted(count, "films")}`, tabIndex: -1,
      "--share": `${(100 * count) / highest}%`,
    });
  });
  return h("figure", { class: "years" },
    h("figcaption", {}, "By year"),
    h("div", { "aria-hidden": "true" }, columns),
    h("p", {}, h("span", {}, String(first)), h("span", {}, `At most ${number(highest)}, in ${bestYear}`), h("span", {}, String(last))));
}
