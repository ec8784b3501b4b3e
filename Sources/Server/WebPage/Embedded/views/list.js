import { address, asTyped, request } from "../api/api.js";
import { personalFilters } from "../api/filmlife.js";
import { changed, here, linkWith, listLink } from "../api/query.js";
import { isOwned, labelOf, namingInclude, resources } from "../api/schema.js";
import { hasFilmLife, hasRole, isMember, mayChange } from "../api/user.js";
import { cards } from "../components/cards.js";
import { filterChips } from "../components/chips.js";
import { foldedCurl } from "../components/curl.js";
import { button, checkbox, fill, h, throttled } from "../components/dom.js";
import { edit } from "../components/editor.js";
import { facets } from "../components/facets.js";
import { buildFilter } from "../components/filterbuilder.js";
import { download, nothingHere, pageOf, pager, sortMenu } from "../components/paging.js";
import { pickButton } from "../components/pick.js";
import { joinSynonyms, synonymFields } from "../components/synonyms.js";
import { counted, inWords, singular, spelled } from "../components/words.js";
import { chartLayout } from "./charts.js";
import { duplicateLayout } from "./duplicates.js";
import { tableLayout } from "./grid.js";

/**
 * One way to show a resource's records. `load` asks the server, and the `draw` of its answer shows what came.
 * @typedef {object} Layout
 * @property {import("../components/dom.js").Child[]} tools What it adds to the toolbar.
 * @property {(query: URLSearchParams, filters: URLSearchParams) => Promise<Loaded>} load
 *
 * @typedef {{path: string, total: string, draw: (container: HTMLElement) => void}} Loaded
 */

/** @type {Record<string, (resource: string) => Layout>} */
export const layouts = { "": cardLayout, table: tableLayout, stats: chartLayout, duplicates: duplicateLayout };

/**
 * The API's filters for the page's query. That query is the API's too, so any filter can be linked to. The page adds
 * its `personalFilters`.
 * @type {(resource: string, layoutName: string, query: URLSearchParams) => URLSearchParams}
 */
function filtersOf(resource, layoutName, query) {
  const filters = changed(query, { page: "", sort: "", confidence: "", "not-seen": "", "seen-in": "", "own-score": "", q: asTyped(query.get("q") ?? "") });
  if (hasFilmLife()) for (const expression of personalFilters(query)) filters.append("filter", expression);
  // One series would fill the wall of posters, so its episodes are there only if the query may be after them.
  const mayWantEpisodes = [...query.keys()].some((name) => /^(q$|filter$|id\b|series|season|episode|title)|\.id$/.test(name));
  if (resource === "films" && !layoutName && !mayWantEpisodes) filters.append("seriesId.null", "true");
  return filters;
}

/**
 * A resource's records, with the search and the filters that all layouts share.
 * @type {(resource: string, layoutName: string) => import("../main.js").View}
 */
export function listView(resource, layoutName) {
  const [layout, curl, search] = [layouts[layoutName](resource), foldedCurl(), searchField(resource)];
  const [total, tabs, chips, results, sidebar] = ["total", "tabs", "chips", "stack", "facets"].map((name) => h("div", { class: name }));
  const currentFilters = () => filtersOf(resource, layoutName, here().query);
  const maySynonymize = hasRole("write") && !isOwned(resource) && synonymFields(resource).length > 0;
  const wide = matchMedia("(min-width: 50rem)");
  /** On a phone the open panel pushes the records out of sight, so it closes once a filter is chosen. */
  const foldPanel = () => void (filterPanel.open = wide.matches);
  /** @type {HTMLDetailsElement} */
  const filterPanel = h("details", { class: "filters", open: wide.matches, onclick: (/** @type {any} */ event) => event.target.closest("a") && foldPanel() },
    h("summary", { class: "button" }, "Filters"),
    h("div", { class: "stack" },
      h("div", { class: "actions" }, button("Add a filter", () => buildFilter(resource)), maySynonymize && button("Join synonyms", () => joinSynonyms(resource))),
      sidebar));
  const unseen = checkbox("Not seen", { onchange: (/** @type {any} */ event) => location.assign(listLink({ "not-seen": event.target.checked ? "true" : "" })) });
  const filmTools = resource === "films" ? [hasFilmLife() && layoutName !== "duplicates" && unseen, !layoutName && pickButton(currentFilters)] : [];
  const add = mayChange(resource) && button(`New ${inWords(singular(resource))}`, () => edit(resource), { class: "primary" });
  const element = h("div", {},
    h("header", { class: "heading" }, h("h1", {}, spelled(resource)), total, tabs, add),
    h("div", { class: "browser" }, filterPanel, h("div", { class: "toolbar" }, search.input, layout.tools, filmTools),
      h("div", { class: "stack" }, chips, results, curl.element)));

  /** @type {import("../main.js").View["update"]} */
  async function update(query, isCurrent) {
    search.show(query.get("q") ?? "");
    Object.assign(unseen.children[0], { checked: query.has("not-seen") });
    fill(tabs, layoutTabs(resource, layoutName));
    const filters = filtersOf(resource, layoutName, query);
    const [loaded, facetLists] = await Promise.all([layout.load(query, filters), facets(resource, filters)]);
    if (!isCurrent()) return;
    document.title = `${spelled(resource)} · Marquee`;
    fill(total, h("span", { role: "status" }, loaded.total));
    fill(chips, filterChips(query));
    fill(sidebar, facetLists);
    curl.show({ path: loaded.path });
    loaded.draw(results);
  }
  return { element, update, isLive: true };
}

/**
 * A member browses the catalog's films and people as cards alone.
 * @type {(resource: string, current: string) => HTMLElement[]}
 */
function layoutTabs(resource, current) {
  if (isMember() && resources.get(resource)?.builtIn && !current) return [];
  const names = [["", resource === "films" ? "Posters" : "Cards"], ["table", "Table"], ["stats", "Statistics"]];
  if (labelOf(resource) && mayChange(resource)) names.push(["duplicates", "Duplicates"]);
  return names.map(([name, text]) =>
    h("a", {
      ...linkWith({ confidence: "" }, name ? `${resource}/${name}` : resource), "aria-current": String(name === current), "data-focus": text,
    }, text));
}

/** @type {(resource: string) => {input: HTMLInputElement, show: (text: string) => void}} */
function searchField(resource) {
  let isTyping = false;
  const searchSoon = throttled(150, () => {
    isTyping = false;
    // One search is one step back, however many letters it took.
    const link = listLink({ q: input.value });
    if (input.isConnected) here().query.has("q") ? location.replace(link) : location.assign(link);
  });
  const text = `Filter ${inWords(resource)} by a word`;
  const input = h("input", { type: "search", placeholder: "Filter", "aria-label": text, oninput: () => [(isTyping = true), searchSoon()] });
  return { input, show: (wanted) => void (!isTyping && input.value !== wanted && (input.value = wanted)) };
}

/** @type {(resource: string) => Layout} */
function cardLayout(resource) {
  const [order, file] = [sortMenu(resource), download(resource)];
  /** @type {Layout["load"]} */
  async function load(query, filters) {
    const wanted = pageOf(resource, query, 24);
    const include = resource === "films" ? "studio,artwork,series.artwork" : [namingInclude(resource), isOwned(resource) && "user"].filter(Boolean).join(",");
    const path = address(`/v1/${resource}`, filters, wanted, { include });
    const { data, total } = await request({ path });
    /** @type {Loaded["draw"]} */
    function draw(container) {
      order.show(wanted.sort, filters.has("q"));
      file.show(filters, wanted.sort);
      fill(container, data.length ? [cards(resource, data), pager(wanted, total)] : nothingHere(resource, query));
    }
    return { path, total: counted(total, resource), draw };
  }
  return { tools: [order.element, !isMember() && file.element], load };
}
