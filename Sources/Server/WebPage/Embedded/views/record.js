import { address, request } from "../api/api.js";
import { viewLink } from "../api/query.js";
import { isOwned, relationshipsOf, withNaming } from "../api/schema.js";
import { complain } from "../api/undo.js";
import { access, hasRole, isMember, mayChange } from "../api/user.js";
import { foldedCurl } from "../components/curl.js";
import { button, changeDetector, fill, h, menu } from "../components/dom.js";
import { edit } from "../components/editor.js";
import { drawFilmParts, loadFilmParts, shownByFilmParts } from "../components/film.js";
import { changePicture, pictured } from "../components/pictures.js";
import { refreshFilm } from "../components/refresh.js";
import { linkMenu, listsOf, relatedSections } from "../components/related.js";
import { remove } from "../components/removal.js";
import { unshareButton } from "../components/sharing.js";
import { split } from "../components/split.js";
import { summary } from "../components/summary.js";
import { nameOf } from "../components/words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/**
 * The parameters that bring a record with everything that is related to it.
 * @type {(resource: string) => Record<string, string>}
 */
function shapeOf(resource) {
  /** @type {(relationship: [string, JSONObject]) => boolean} */
  const isShown = ([name]) => resource !== "films" || !shownByFilmParts.includes(name);
  const lists = listsOf(resource).filter(isShown);
  const includes = relationshipsOf(resource).filter(isShown).flatMap(([name, { to }]) =>
    [to === "films" ? `${name}.artwork` : withNaming(name, to), ...(isOwned(to) ? [`${name}.user`] : [])]);
  return Object.fromEntries([
    ["include", includes.join(",")],
    ...lists.map(([name]) => [`limit.${name}`, "100"]),
    ...lists.filter(([, { to, ordered }]) => to === "films" && !ordered).map(([name]) => [`sort.${name}`, "-releaseYear"]),
  ]);
}

/** @type {(resource: string, record: JSONObject) => import("../components/dom.js").Child[]} */
function actionsOf(resource, record) {
  const mayEdit = mayChange(resource, record);
  /** @type {(text: string, act: () => Promise<void> | void) => HTMLElement} */
  const item = (text, act) => button(text, () => [(more.open = false), act()?.catch(complain)], { class: "quiet" });
  const more = menu("More", h("div", {},
    pictured.has(resource) && item(`Change the ${pictured.get(resource)?.name}`, () => changePicture(resource, record)),
    resource === "films" && access.canLookUp && item("Refresh from TMDB", () => refreshFilm(record)),
    item("Split in two", () => split(resource, record))));
  const hasHistory = !isMember() && mayEdit;
  return [
    mayEdit && button("Edit", () => edit(resource, record)),
    mayEdit && linkMenu(resource, record),
    mayEdit && !isOwned(resource) && more,
    hasHistory && h("a", { class: "button", href: viewLink("history", { resource, id: String(record.id) }) }, "Its history"),
    !mayEdit && hasRole("admin") && unshareButton(resource, record),
    (mayEdit || hasRole("admin")) && button("Delete", () => remove(resource, [record]), { class: "danger" }),
  ];
}

/** @type {(resource: string, id: string) => import("../main.js").View} */
export function recordView(resource, id) {
  const [content, curl] = [h("article", { class: "stack" }), foldedCurl()];
  const hasChanged = changeDetector();
  /** The season that a series opened on stays, also once all of it has been seen. */
  let season = "";

  /** @type {import("../main.js").View["update"]} */
  async function update(query, isCurrent) {
    const path = address(`/v1/${resource}/${encodeURIComponent(id)}`, shapeOf(resource));
    const record = await request({ path });
    const parts = resource === "films" ? await loadFilmParts(record, new URLSearchParams([...query, ["season", season]])) : undefined;
    if (!isCurrent() || !hasChanged(record, parts, access)) return;
    season = parts?.seasons?.shown.name ?? "";
    document.title = `${nameOf(resource, record)} · Marquee`;
    const { panel, sections } = parts ? drawFilmParts(record, parts) : { panel: null, sections: null };
    fill(content, summary(resource, record, actionsOf(resource, record), panel), sections, relatedSections(resource, record));
    curl.show({ path });
  }
  return { element: h("div", { class: "stack" }, content, curl.element), update, isLive: true };
}
