import { get } from "../api/api.js";
import { complain } from "../api/undo.js";
import { access } from "../api/user.js";
import { button, fill, h, oneAtATime, section, warning } from "./dom.js";
import { addFromTMDB, askForFilm } from "./finder.js";
import { counted, number } from "./words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {{key: string, known: JSONObject, candidates: JSONObject[], rowCount: number}} Missing A film or a series that rows name.
 * @typedef {(choices: [string, number][]) => Promise<(() => Promise<void>) | undefined>} ImportAgain If it succeeds, it gives its undo.
 */

const mostShown = 20;

/** @type {(film: JSONObject) => string} */
const described = ({ title, releaseYear, series, seasonNumber, episodeNumber, imdbId }) =>
  [series?.title, series && `S${seasonNumber ?? "?"} E${episodeNumber ?? "?"}`, title ?? imdbId, releaseYear && `(${releaseYear})`].filter(Boolean).join(" ");

/**
 * Each film once, however many rows name it. The episodes of a missing series stand under that series.
 * @type {(rows: JSONObject[]) => Missing[]}
 */
function missingIn(rows) {
  /** @type {Map<string, Missing>} */
  const missing = new Map();
  for (const row of rows) {
    const key = row.seriesKey ?? row.key;
    const each = missing.get(key) ?? { key, known: row.seriesKey ? row.series : row, candidates: row.seriesKey ? [] : row.candidates, rowCount: 0 };
    each.rowCount += 1;
    missing.set(key, each);
  }
  return [...missing.values()];
}

/**
 * Adds the film from TMDB if there is no doubt which it is: by an id, or as the only one with its title and its year.
 * @type {(known: JSONObject) => Promise<JSONObject | undefined>}
 */
async function findAtTMDB(known) {
  const { title, releaseYear, series, tmdbId, tmdbSeriesId, imdbId } = known;
  if (series) return undefined;
  if (tmdbId || tmdbSeriesId || imdbId) return addFromTMDB(known);
  if (!title || !releaseYear) return undefined;
  /** @type {JSONObject[]} */
  const same = (await get("/v1/lookup", { q: title, year: String(releaseYear) })).data.filter((/** @type {JSONObject} */ each) =>
    each.releaseYear === releaseYear && each.title.localeCompare(title, "en", { sensitivity: "base" }) === 0);
  if (same.length !== 1) return undefined;
  return same[0].filmId ? { id: same[0].filmId } : addFromTMDB(same[0]);
}

/**
 * The films of a personal import that the catalog lacks, with the ways to settle each.
 * @param {ImportAgain} importAgain
 * @returns {{element: HTMLElement, show: (rows: JSONObject[], total: number) => void}}
 */
export function unmatchedFilms(importAgain) {
  const element = h("fieldset");
  const status = h("div", { "aria-live": "polite" });
  /**
   * The server keeps no choices, so a later answer lists settled rows again.
   * @type {Map<string, number>}
   */
  const settled = new Map();
  /** @type {Set<string>} */
  const skipped = new Set();
  /** @type {Missing[]} */
  let missing = [];
  /** @type {Set<string>} */
  const seriesKeys = new Set();
  let unlistedCount = 0;
  let mayGoOn = false;

  /**
   * The lines that say what the user has chosen, the latest first.
   * @type {HTMLElement[]}
   */
  let chosen = [];

  /** @type {ImportAgain} */
  async function settle(choices) {
    // An episode's key depends on its series, so the choices of series are sent every time.
    const ofSeries = [...settled].filter(([key]) => seriesKeys.has(key));
    for (const [key, id] of choices) settled.set(key, id);
    element.disabled = true;
    const undo = await importAgain([...ofSeries, ...choices]);
    if (!undo) for (const [key] of choices) settled.delete(key);
    element.disabled = false;
    draw();
    return undo;
  }

  /** @type {(key: string, name: string, film: JSONObject) => Promise<void>} */
  async function settleOne(key, name, film) {
    const undo = await settle([[key, film.id]]);
    if (!undo) return;
    const takeBack = oneAtATime(() => undo().then(() => {
      settled.delete(key);
      chosen = chosen.filter((each) => each !== line);
      return settle([]);
    }, complain));
    /** @type {HTMLElement} */
    const line = h("p", { class: "facts" }, `${name} is ${described(film)}.`, button("Undo", takeBack, { class: "link", "aria-label": `Undo ${name}` }));
    chosen.unshift(line);
    draw();
  }

  /** @type {(open: Missing[]) => Promise<void>} */
  async function lookUpAll(open) {
    /** @type {[string, number][]} */
    const choices = [];
    const text = h("span");
    let failure;
    mayGoOn = true;
    fill(element, h("div", { class: "outcome facts" }, text, button("Stop", () => (mayGoOn = false))));
    for (const [index, { key, known }] of open.entries()) {
      text.textContent = `Looking up ${number(index + 1)} of ${number(open.length)}: ${described(known)}`;
      const film = await findAtTMDB(known).catch((error) => void (["notFound", "invalidBody", "ambiguousMatch"].includes(error.facts?.code) || (failure = error)));
      if (film) choices.push([key, film.id]);
      if (failure || !mayGoOn) break;
    }
    fill(status, failure ? warning(failure) : h("p", { class: "outcome" }, `The look-up found ${counted(choices.length, "films")}. It takes only those that are certain.`));
    await (choices.length > 0 ? settle(choices) : draw());
  }

  /** @type {(each: Missing) => HTMLElement} */
  function row({ key, known, candidates, rowCount }) {
    const name = described(known);
    /** @type {(film: JSONObject) => void} */
    const choose = (film) => void settleOne(key, name, film);
    return h("li", {}, h("div", {},
      h("p", {}, h("strong", {}, name), " ",
        h("small", {}, [counted(rowCount, "rows"), known.director, known.imdbId, known.line && `from line ${known.line}${known.file ? ` of ${known.file}` : ""}`].filter(Boolean).join(" · "))),
      h("div", { class: "actions" },
        candidates.map((film) => button(`It is ${described(film)}${film.director ? ` by ${film.director}` : ""}`, () => choose(film), { class: "small wraps" })),
        button("Find it", () => askForFilm(`Which is ${name}?`, choose, known.title ?? ""), { class: "small", "aria-label": `Find ${name}` }),
        button("Leave it out", () => [skipped.add(key), draw()], { class: "small quiet", "aria-label": `Leave out ${name}` }))));
  }

  /** @type {() => void} */
  function draw() {
    const open = missing.filter(({ key }) => !settled.has(key) && !skipped.has(key));
    const advice = access.canLookUp ? "Say which film each is, or have them looked up." : "Say which film each is. For one that is not here, ask a curator to add it.";
    fill(element,
      open.length > 0 && section(`${counted(open.length, "films")} not found`, null,
        h("div", { class: "stack" }, status,
          h("p", { class: "muted" }, `Their rows are not stored yet. ${advice} To go on another time, bring the file again.`),
          access.canLookUp && h("div", {}, button("Look them all up", () => lookUpAll(open), { class: "primary" })),
          h("ul", { class: "rows" }, open.slice(0, mostShown).map(row)),
          open.length > mostShown && h("small", {}, `${number(open.length - mostShown)} more follow as you settle these.`))),
      chosen.length > 0 && section("Your choices", null, chosen),
      skipped.size > 0 && h("small", {}, `You left out ${counted(skipped.size, "films")}. To settle them later, bring the file again.`),
      unlistedCount > 0 && h("small", {}, `${counted(unlistedCount, "further rows")} were not found either. They follow once the catalog has these films.`));
  }

  /** @type {(rows: JSONObject[], total: number) => void} */
  function show(rows, total) {
    missing = missingIn(rows);
    for (const { seriesKey } of rows) if (seriesKey) seriesKeys.add(seriesKey);
    unlistedCount = total - rows.length;
    draw();
  }
  return { element, show };
}
