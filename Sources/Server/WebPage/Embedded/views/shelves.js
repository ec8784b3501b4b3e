import { get } from "../api/api.js";
import { addToWatchlist, takeOffWatchlist, withFilm } from "../api/filmlife.js";
import { listLink } from "../api/query.js";
import { complain } from "../api/undo.js";
import { access, hintFor, isMember, mayChange } from "../api/user.js";
import { filmRow } from "../components/cards.js";
import { button, changeDetector, emptyState, fill, h, select } from "../components/dom.js";
import { entryActions, entryDetails, written } from "../components/entries.js";
import { askForFilm } from "../components/finder.js";
import { editWish } from "../components/forms.js";
import { pager } from "../components/paging.js";
import { pickButton } from "../components/pick.js";
import { sharing } from "../components/sharing.js";
import { length } from "../components/values.js";
import { counted } from "../components/words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {import("../components/dom.js").Child} Child
 * @typedef {object} Shelf The caller's records of one resource, of which each is about a film.
 * @property {string} title
 * @property {string[][]} sorts
 * @property {string} hint What is said while it is empty.
 * @property {() => Child} action
 * @property {() => Child} tool
 * @property {(record: JSONObject) => HTMLElement} row
 */

const byFilm = [["film.title", "Title"], ["-film.releaseYear", "Newest films"]];

/** @type {Record<string, Shelf>} */
export const shelves = {
  watchlist: {
    title: "Watchlist",
    sorts: [["-addedOn", "Last added"], ...byFilm, ["film.runtimeMinutes", "Shortest"]],
    hint: "Tap Watchlist on a film's page to keep it for later.",
    action: () => mayChange("watchlist") && button("Add a film", () => askForFilm("Add to your watchlist", addToWatchlist), { class: "primary" }),
    tool: () => pickButton(() => ({ "watchlist.userId": "me" })),
    row: ({ film, ...wish }) => filmRow(film,
      [h("small", {}, [film.runtimeMinutes && length(film.runtimeMinutes), film.genres.slice(0, 3).join(", ")].filter(Boolean).join(" · ")), written(wish.note)],
      [sharing("watchlist", wish), ...(mayChange("watchlist") ? [
        button("Note", () => editWish(film, wish), { class: "small", "aria-label": `Note on ${film.title}` }),
        button("Remove", () => takeOffWatchlist(film, wish).catch(complain), { class: "small", "aria-label": `Remove ${film.title}` }),
      ] : [])]),
  },
  ratings: {
    title: "Your ratings",
    sorts: [["-ratedOn", "Last rated"], ["-score", "Most stars"], ["score", "Fewest stars"], ["-liked", "Liked first"], ...byFilm],
    hint: "Tap the stars on a film's page to rate it.",
    action: () => null,
    tool: () => null,
    row: (rating) => filmRow(rating.film, entryDetails("ratings", rating), entryActions("ratings", rating, rating.film)),
  },
};

/** @type {(resource: string) => import("../main.js").View} */
export function shelfView(resource) {
  const { title, sorts, hint, action, tool, row } = shelves[resource];
  const element = h("div", { class: "narrow stack" });
  const hasChanged = changeDetector();

  /** @type {import("../main.js").View["update"]} */
  async function update(query, isCurrent) {
    const page = { limit: "50", page: query.get("page") ?? "", sort: query.get("sort") ?? sorts[0][0] };
    const { data, total } = await get(`/v1/${resource}`, page, { userId: "me", include: withFilm, total: "true" });
    if (!isCurrent() || !hasChanged(data, total, page, access)) return;
    document.title = `${title} · Marquee`;
    /** @type {HTMLSelectElement} */
    const order = select(sorts, { value: page.sort, "aria-label": "Sort", "data-focus": "sort", onchange: () => location.assign(listLink({ sort: order.value })) });
    fill(element,
      h("header", { class: "heading" }, h("h1", {}, title), h("span", { class: "total" }, counted(total, "films")), action()),
      total === 0 ? emptyState("Nothing here yet", hintFor(resource, hint), h("a", { class: "button", href: "#/films" }, "Browse the films")) : [
        h("div", { class: "toolbar" }, order, tool(), !isMember() && h("a", { class: "button quiet", href: `#/${resource}/table` }, "As a table")),
        h("ul", { class: "rows" }, data.map(row)), pager(page, total),
      ]);
  }
  return { element, update, isLive: true };
}
