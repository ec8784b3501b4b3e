import { address, asTyped, request } from "../api/api.js";
import { changed, here, linkWith, listLink } from "../api/query.js";
import { labelOf } from "../api/schema.js";
import { mayChange } from "../api/user.js";
import { cards } from "../components/cards.js";
import { foldedCurl } from "../components/curl.js";
import { button, fill, h, throttled } from "../components/dom.js";
import { edit } from "../components/editor.js";
import { facets } from "../components/facets.js";
import { download, nothingHere, pageOf, pager, sortMenu } from "../components/paging.js";
import { counted, inWords, singular, spelled } from "../components/words.js";
import { chartLayout } from "./charts.js";
import { duplicateLayout } from "./duplicates.js";
import { tableLayout } from "./grid.js";

/**
 * One way to show a resource's records. `load` asks the server, and the `draw` of its answer shows what came.
 * @typedef {object} Layout
 * @property {HTMLElement[]} tools What it adds to the toolbar.
 * @property {(query: URLSearchParams, filters: URLSearchParams) => Promise<Loaded>} load
 *
 * @typedef {{path: string, total: string, draw: (container: HTMLElement) => void}} Loaded
 */

/** @type {Record<string, (resource: string) => Layout>} */
export const layouts = { "": cardLayout, table: tableLayout, stats: chartLayout, duplicates: duplicateLayout };

/**
 * A resource's records, with the search and the filters that all layouts share. The page's query is the API's, so any
 * filter that the API takes can be linked to.
 * @type {(resource: string, layoutName: string) => import("../main.js").View}
 */
export function listView(resource, layoutName) {
  const [layout, curl, search] = [layouts[layoutName](resource), foldedCurl(), searchField(resource)];
  const [total, tabs, chips, results, sidebar] = ["total", "tabs", "chips", "stack", "facets"].map((name) => h("div", { class: name }));
  const filterPanel = h("details", { class: "filters", open: matchMedia("(min-width: 50rem)").matches },
    h("summary", { class: "button" }, "Filters"), sidebar);
  const add = button(`New ${inWords(singular(resource))}`, () => edit(resource), { class: "primary" });
  const element = h("div", {},
    h("header", { class: "heading" }, h("h1", {}, spelled(resource)), total, tabs, add),
    h("div", { class: "browser" }, filterPanel, h("div", { class: "toolbar" }, search.input, layout.tools),
      h("div", { class: "stack" }, chips, results, curl.element)));
  let page = here().query.get("page");

  /** @type {import("../main.js").View["update"]} */
  async function update(query, isCurrent) {
    if (query.get("page") !== page) scrollTo(0, 0);
    page = query.get("page");
    search.show(query.get("q") ?? "");
    add.hidden = !mayChange(resource);
    fill(tabs, layoutTabs(resource, layoutName));
    const filters = changed(query, { page: "", sort: "", confidence: "", q: asTyped(query.get("q") ?? "") });
    const [loaded, facetLists] = await Promise.all([layout.load(query, filters), facets(resource, filters)]);
    if (!isCurrent()) return;
    document.title = `${spelled(resource)} · Marquee`;
    fill(total, h("span", { role: "status" }, loaded.total));
    fill(chips, [...changed(filters, { q: "" })].map(([name, value]) =>
      h("a", { ...linkWith({ [name]: "" }), "aria-label": `Remove the filter ${name}=${value}` }, `${name}=${value}`)));
    fill(sidebar, facetLists);
    curl.show({ path: loaded.path });
    loaded.draw(results);
  }
  return { element, update, isLive: true };
}

/** @type {(resource: string, current: string) => HTMLElement[]} */
function layoutTabs(resource, current) {
  const names = [["", resource === "films" ? "Posters" : "Cards"], ["table", "Table"], ["stats", "Statistics"]];
  if (labelOf(resource)) names.push(["duplicates", "Duplicates"]);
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
    const path = address(`/v1/${resource}`, filters, wanted, { include: resource === "films" ? "studio,artwork" : "" });
    const { data, total } = await request({ path });
    /** @type {Loaded["draw"]} */
    function draw(container) {
      order.show(wanted.sort, filters.has("q"));
      file.show(filters, wanted.sort);
      fill(container, data.length ? [cards(resource, data), pager(wanted, total)] : nothingHere(resource, query));
    }
    return { path, total: counted(total, resource), draw };
  }
  return { tools: [order.element, file.element], load };
}
