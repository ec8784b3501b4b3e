import { get } from "../api/api.js";
import { changeAll, standingOf, today } from "../api/filmlife.js";
import { linkWith } from "../api/query.js";
import { complain } from "../api/undo.js";
import { hasFilmLife, mayChange } from "../api/user.js";
import { button, h, oneAtATime, section } from "./dom.js";
import { icon } from "./icons.js";
import { pager } from "./paging.js";
import { counted, day } from "./words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {{name: string, count: number, seen: number}} Season The name is its number, or `none`.
 * @typedef {{seasons: Season[], shown: Season, episodes: JSONObject[], page: {limit: string, page: string}}} Seasons
 */

/**
 * A series' seasons, and the episodes of the one that the query names.
 * @type {(seriesID: number, query: URLSearchParams) => Promise<Seasons | undefined>}
 */
export async function loadSeasons(seriesID, query) {
  const seriesId = String(seriesID);
  /** @type {(filter: string) => Promise<Map<string, number>>} */
  const counts = async (filter) =>
    new Map((await get("/v1/films/stats", { seriesId, filter, by: "seasonNumber", sort: "seasonNumber" })).data
      .map((/** @type {JSONObject} */ { by, count }) => [String(by.seasonNumber ?? "none"), count]));
  const [all, seen] = await Promise.all([counts(""), hasFilmLife() ? counts("viewings.any(userId = me)") : new Map()]);
  const seasons = [...all].map(([name, count]) => ({ name, count, seen: seen.get(name) ?? 0 }));
  const shown = seasons.find(({ name }) => name === query.get("season")) ??
    seasons.find((season) => season.name !== "0" && season.seen < season.count) ?? seasons[0];
  if (!shown) return undefined;
  const page = { limit: "100", page: query.get("page") ?? "" };
  const { data } = await get("/v1/films", page, {
    seriesId, sort: "episodeNumber", fields: "title,episodeNumber,releaseDate",
    ...(shown.name === "none" ? { "seasonNumber.null": "true" } : { seasonNumber: shown.name }),
  }, hasFilmLife() ? { include: "viewings", "filter.viewings": "userId = me", "limit.viewings": "1" } : {});
  return { seasons, shown, episodes: data, page };
}

/** @type {(season: Season) => string} */
const titleOf = ({ name }) => ({ 0: "Specials", none: "Other episodes" }[name] ?? `Season ${name}`);

/**
 * Unticking deletes only what a tick could have stored. For any other viewing it opens the episode's page.
 * @type {(episode: JSONObject) => Promise<unknown>}
 */
async function toggleSeen({ id, title, viewings }) {
  const { viewings: [viewing], viewingCount } = await standingOf(id);
  const isDoneAlready = Boolean(viewing) !== viewings.total > 0;
  if (isDoneAlready) return;
  if (!viewing) return changeAll([{ method: "POST", path: "/v1/viewings", body: { filmId: id, watchedOn: today() } }], `Added ${title} to your diary.`);
  const isPlain = [null, today()].includes(viewing.watchedOn) && !viewing.shared && !viewing.note && viewing.score === null && viewing.tags.length === 0;
  if (viewingCount > 1 || !isPlain) return location.assign(`#/films/${id}`);
  return changeAll([{ method: "DELETE", path: `/v1/viewings/${viewing.id}` }], `Took ${title} out of your diary.`);
}

/** @type {(episodes: JSONObject[]) => Promise<void>} */
async function markSeen(episodes) {
  /** @type {JSONObject[]} */
  const unseen = (await get("/v1/films", { id: episodes.map(({ id }) => id).join(","), filter: "viewings.none(userId = me)", fields: "title", limit: "100" })).data;
  if (unseen.length === 0) return;
  await changeAll(unseen.map(({ id }) => ({ method: "POST", path: "/v1/viewings", body: { filmId: id } })), `Marked ${counted(unseen.length, "episodes")} as seen, without a day.`);
}

/** @type {(episode: JSONObject) => HTMLElement} */
const episodeRow = (episode) =>
  h("li", {},
    h("span", { class: "place" }, String(episode.episodeNumber ?? "")),
    h("p", {}, h("a", { class: "title", href: `#/films/${episode.id}` }, episode.title), " ", episode.releaseDate && h("small", {}, day(episode.releaseDate))),
    episode.viewings && h("button", {
      type: "button", class: "tick", disabled: !mayChange("viewings"), "aria-pressed": String(episode.viewings.total > 0),
      "aria-label": `Seen ${episode.title}`, "data-focus": `seen ${episode.id}`, onclick: oneAtATime(() => toggleSeen(episode).catch(complain)),
    }, icon("seen")));

/** @type {(loaded: Seasons) => HTMLElement} */
export function seasonSection({ seasons, shown, episodes, page }) {
  const unseen = episodes.filter(({ viewings }) => viewings?.total === 0);
  const markAll = oneAtATime(() => markSeen(unseen).catch(complain));
  return section("Seasons", null,
    h("div", { class: "stack" },
      h("nav", { class: "tabs", "aria-label": "Choose a season" }, seasons.map((season) =>
        h("a", { ...linkWith({ season: season.name }), "aria-current": String(season === shown), "data-focus": titleOf(season) },
          titleOf(season), " ", h("small", {}, hasFilmLife() ? `${season.seen} of ${season.count} seen` : counted(season.count, "episodes"))))),
      h("ol", { class: "episodes" }, episodes.map(episodeRow)),
      unseen.length > 1 && mayChange("viewings") && h("div", {}, button(`Mark these ${unseen.length} as seen`, markAll, { "data-focus": "mark all" })),
      pager(page, shown.count)));
}
