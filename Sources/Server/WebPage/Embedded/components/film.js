import { get } from "../api/api.js";
import { standingOf } from "../api/filmlife.js";
import { hasFilmLife, hasRole } from "../api/user.js";
import { cards } from "./cards.js";
import { h, section } from "./dom.js";
import { entryActions, entryDetails, sharedByOthers } from "./entries.js";
import { loadSeasons, seasonSection } from "./seasons.js";
import { standingPanel } from "./standing.js";
import { starCount } from "./stars.js";
import { number } from "./words.js";

/**
 * What a film's page has beyond that of any record.
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {import("./dom.js").Child} Child
 * @typedef {object} FilmParts
 * @property {import("../api/filmlife.js").Standing} [standing]
 * @property {{resource: string, record: JSONObject}[]} shared
 * @property {JSONObject[]} similar
 * @property {import("./seasons.js").Seasons} [seasons]
 */

/** The relationships that these parts show in their own way. */
export const shownByFilmParts = ["ratings", "viewings", "watchlist", "episodes"];

/** @type {(film: JSONObject, query: URLSearchParams) => Promise<FilmParts>} */
export async function loadFilmParts(film, query) {
  const [standing, shared, similar, seasons] = await Promise.all([
    hasFilmLife() ? standingOf(film.id) : undefined,
    sharedByOthers({ filmId: String(film.id), include: "user" }, 50),
    film.seriesId ? { data: [] } : get(`/v1/films/${film.id}/similar`, { include: "artwork", limit: "6" }),
    film.episodeCount > 0 ? loadSeasons(film.id, query) : undefined,
  ]);
  return { standing, shared, similar: similar.data, seasons };
}

/**
 * The server's reasons give a score out of ten, which a member never sees elsewhere.
 * @type {(reason: string) => string}
 */
const withStars = (reason) => reason.replace(/^You gave ([\d.]+) out of 10/, (_, score) => `You gave ${starCount(Number(score))}`);

/**
 * Films from `/similar` or `/recommendations`, each with its first reasons.
 * @type {(found: JSONObject[], reasonCount: number) => HTMLElement}
 */
export const suggestions = (found, reasonCount) =>
  cards("films", found.map(({ record }) => record), (_, index) => h("p", { class: "reason" }, found[index].reasons.slice(0, reasonCount).map(withStars).join(" ")));

/** @type {(film: JSONObject, parts: FilmParts) => {panel: Child, sections: Child[]}} */
export function drawFilmParts(film, { standing, shared, similar, seasons }) {
  const viewings = standing?.viewings ?? [];
  const viewingCount = standing?.viewingCount ?? 0;
  const sections = [
    seasons && seasonSection(seasons),
    viewings.length > 0 && section("Your viewings", h("span", { class: "total" }, number(viewingCount)),
      h("ul", { class: "rows" }, viewings.map((viewing) =>
        h("li", {}, h("div", {}, entryDetails("viewings", viewing), h("div", { class: "actions" }, entryActions("viewings", viewing, film)))))),
      viewingCount > viewings.length && h("a", { href: `#/viewings?userId=me&filmId=${film.id}` }, "See them all")),
    shared.length > 0 && section("What others say", null,
      h("ul", { class: "rows" }, shared.map(({ resource, record }) =>
        h("li", {}, h("div", {}, entryDetails(resource, record),
          hasRole("admin") && h("a", { href: `#/${resource}/${record.id}` }, h("small", {}, "Open, to unshare or delete it"))))))),
    similar.length > 0 && section("More like this", null, h("div", { class: "shelf" }, suggestions(similar, 1))),
  ];
  return { panel: standing && standingPanel(film, standing), sections };
}
