import { get } from "../api/api.js";
import { withFilm } from "../api/filmlife.js";
import { hasSession } from "../api/key.js";
import { viewLink } from "../api/query.js";
import { access, hasRole, hintFor, mayChange } from "../api/user.js";
import { cards, filmRow } from "../components/cards.js";
import { button, changeDetector, fill, h, section } from "../components/dom.js";
import { entryDetails, sharedByOthers } from "../components/entries.js";
import { suggestions } from "../components/film.js";
import { sharing } from "../components/sharing.js";
import { stars } from "../components/stars.js";
import { day } from "../components/words.js";
import { listCards, withFirstPosters } from "./lists.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/** @type {(href: string, text: string) => HTMLElement} */
const onward = (href, text) => h("a", { class: "onward", href }, text);

/** @type {(records: JSONObject[], note: (record: JSONObject) => import("../components/dom.js").Child[]) => HTMLElement} */
const shelf = (records, note) =>
  h("div", { class: "shelf" }, cards("films", records.map(({ film }) => film), (_, index) => h("div", { class: "facts" }, note(records[index]))));

/** @type {() => HTMLElement} */
const firstSteps = () =>
  h("div", { class: "welcome" },
    h("p", {}, "Rate what you have seen, keep a diary, and note what you want to see. It is all private until you share it."),
    hasSession() && h("p", {}, "To sign in on another device, give the name ", h("strong", {}, access.user?.name), " and your password."),
    h("div", { class: "actions" },
      button("Find a film", () => document.getElementById("search")?.querySelector("input")?.focus(), { class: "primary" }),
      h("a", { class: "button", href: "#/my-import" }, "Bring your Letterboxd history"),
      hasRole("admin") && h("a", { class: "button", href: "#/import" }, "Import a catalog")));

/** @type {() => import("../main.js").View} */
export function homeView() {
  const element = h("div", { class: "stack roomy" });
  const hasChanged = changeDetector();

  /** @type {import("../main.js").View["update"]} */
  async function update(_, isCurrent) {
    const mine = { userId: "me", include: withFilm, limit: "6" };
    const loaded = await Promise.all([
      get("/v1/watchlist", mine, { sort: "-addedOn" }),
      get("/v1/viewings", mine, { sort: "-watchedOn" }),
      get("/v1/me/recommendations", { include: "artwork", limit: "6" }),
      get("/v1/lists", withFirstPosters, { "userId.ne": "me", sort: "-updatedAt", limit: "3" }),
      get("/v1/films", { "seriesId.null": "true", sort: "-id", include: "artwork", limit: "6" }),
      sharedByOthers({ include: `user,${withFilm}` }, 6),
    ]);
    if (!isCurrent() || !hasChanged(loaded, access)) return;
    const [{ data: wishes }, { data: viewings }, { data: recommended }, { data: lists }, { data: newest }, shared] = loaded;
    const isNew = wishes.length + viewings.length + recommended.length === 0;
    fill(element,
      h("h1", {}, `Hello, ${access.user?.name}`),
      isNew && mayChange("viewings") && firstSteps(),
      !isNew && section("Your watchlist", wishes.length > 0 && onward("#/watchlist", "See all"),
        wishes.length > 0 ? shelf(wishes, (wish) => [sharing("watchlist", wish)]) : h("p", { class: "muted" }, hintFor("watchlist", "Tap Watchlist on a film's page to keep it for later."))),
      viewings.length > 0 && section("Recently watched", onward(viewLink("diary"), "Your diary"),
        shelf(viewings, (viewing) =>
          [viewing.watchedOn && h("small", {}, `Seen ${day(viewing.watchedOn)}`), stars(viewing.score), sharing("viewings", viewing)])),
      !isNew && section("You might like", null,
        recommended.length > 0 ? h("div", { class: "shelf" }, suggestions(recommended, 2))
          : h("p", { class: "muted" }, hintFor("ratings", "Like a film, or give it four stars, and films like it will show here."))),
      shared.length + lists.length > 0 && section("Shared by others", null,
        h("div", { class: "stack" },
          h("ul", { class: "rows paired" }, shared.map(({ resource, record }) => filmRow(record.film, entryDetails(resource, record)))), listCards(lists))),
      newest.length > 0 && section("New in the catalog", onward("#/films", "All films"), h("div", { class: "shelf" }, cards("films", newest))));
  }
  return { element, update, isLive: true };
}
