import { address, asTyped, request, succeed } from "./api.js";
import { cards } from "./cards.js";
import { curlLine } from "./curl.js";
import { toast } from "./dialogs.js";
import { button, emptyState, fill, h, throttled } from "./dom.js";
import { edit } from "./editor.js";
import { facets } from "./facets.js";
import { currentKey } from "./key.js";
import { changed, listLink } from "./query.js";
import { fieldsOf, labelOf } from "./schema.js";
import { counted, number, singular, spelled } from "./words.js";

const pageSize = 24;
const filmSorts = [
  ["-releaseYear", "Newest first"], ["releaseYear", "Oldest first"], ["sortTitle", "Title"], ["-rating", "Best rated"],
  ["-id", "Last added"],
];

/** @type {(resource: string) => string[][]} */
function otherSorts(resource) {
  const label = labelOf(resource);
  const hasFilms = fieldsOf(resource).some(([name, field]) => name === "filmCount" && field.builtIn);
  return [...(hasFilms ? [["-filmCount", "Most films"]] : []), ...(label ? [[label, spelled(label)]] : []), ["-id", "Last added"]];
}

/**
 * The page's query is the API's, so any filter that the API takes can be linked to.
 * @type {(resource: string) => import("./main.js").View}
 */
export function listView(resource) {
  const isFilms = resource === "films";
  const sorts = isFilms ? filmSorts : otherSorts(resource);
  let query = new URLSearchParams();
  let isTyping = false;
  const searchSoon = throttled(150, () => {
    isTyping = false;
    // One search is one step back, however many letters it took.
    const link = listLink(resource, query, { q: search.value });
    if (search.isConnected) query.has("q") ? location.replace(link) : location.assign(link);
  });
  const search = h("input", {
    type: "search", placeholder: `Search ${resource}`, "aria-label": `Search ${resource}`,
    oninput: () => [(isTyping = true), searchSoon()],
  });
  /** @type {HTMLSelectElement} */
  const order = h("select", {
    "aria-label": "Sort", onchange: () => location.assign(listLink(resource, query, { sort: order.value })),
  });
  const [total, controls, chips, graph, results, sidebar] = ["total", "", "chips", "", "", "facets"].map((name) =>
    h("div", { class: name }));
  const filterPanel = h("details", { class: "filters", open: matchMedia("(min-width: 50rem)").matches },
    h("summary", {}, "Filters"), sidebar);
  const create = () => button(`New ${singular(resource)}`, () => edit(resource), { class: "primary" });
  const element = h("div", {},
    h("header", { class: "heading" }, h("h1", {}, spelled(resource)), total, create()),
    h("div", { class: isFilms ? "browser" : "" },
      isFilms && filterPanel,
      h("div", { class: "stack" }, h("div", { class: "toolbar" }, search, order, controls), chips, graph, results)));

  /** @type {import("./main.js").View["update"]} */
  async function update(newQuery, isCurrent) {
    if (newQuery.get("page") !== query.get("page")) scrollTo(0, 0);
    query = newQuery;
    const text = query.get("q") ?? "";
    if (!isTyping && search.value !== text) search.value = text;
    const filters = changed(query, { page: "", sort: "", q: asTyped(text) });
    const sort = query.get("sort") ?? (text ? "" : sorts[0][0]);
    const path = address(`/v1/${resource}`, filters, {
      sort, include: isFilms ? "studio,artwork" : "", limit: String(pageSize), page: query.get("page") ?? "", total: "true",
    });
    const [page, counts] = await Promise.all([request({ path }), isFilms && facets(query, filters)]);
    if (!isCurrent()) return;

    document.title = `${spelled(resource)} · Marquee`;
    fill(total, h("span", { role: "status" }, counted(page.total, resource)));
    const known = text ? [["", "Best match"], ...sorts] : sorts;
    const orders = known.some(([value]) => value === sort) ? known : [...known, [sort, sort]];
    // New options would close the menu under whoever has it open.
    if (String(orders) !== order.dataset.orders) fill(order, orders.map(([value, name]) => h("option", { value }, name)));
    [order.dataset.orders, order.value] = [String(orders), sort];
    fill(controls, download(resource, address(`/v1/${resource}`, filters, { sort, format: "csv" })));
    fill(chips, [...changed(filters, { q: "" })].map(([name, value]) =>
      h("a", { href: listLink(resource, query, { [name]: "" }), "aria-label": `Remove the filter ${name}=${value}` },
        `${name}=${value}`)));
    if (counts) fill(graph, counts.chart);
    if (counts) fill(sidebar, counts.lists);
    const nothing = String(query)
      ? emptyState(`No ${resource} here`, "Try other words, or fewer filters.",
        h("a", { class: "button", href: `#/${resource}` }, `Show all ${resource}`))
      : emptyState(`No ${resource} yet`, "Bring a spreadsheet, an IMDb or Letterboxd export or a JSON file, or add one by hand.",
        h("a", { class: "button", href: "#/import" }, "Import a file"));
    fill(results, curlLine({ path }), page.data.length ? [cards(resource, page.data), pager(resource, query, page.total)] : nothing);
  }
  return { element, update, isLive: true };
}

/** @type {(resource: string, query: URLSearchParams, total: number) => HTMLElement | null} */
function pager(resource, query, total) {
  const [current, last] = [Number(query.get("page") ?? 1), Math.ceil(total / pageSize)];
  /** @type {(text: string, page: number) => HTMLElement} */
  const step = (text, page) =>
    page < 1 || page > last
      ? h("button", { disabled: true }, text)
      : h("a", { class: "button", "data-focus": text, href: listLink(resource, query, { page: page > 1 ? String(page) : "" }) }, text);
  if (last < 2) return null;
  return h("nav", { class: "pager", "aria-label": "Pages" },
    step("Previous", current - 1), h("span", {}, `Page ${number(current)} of ${number(last)}`), step("Next", current + 1));
}

/**
 * A plain link streams to disk, but cannot carry a key.
 * @type {(resource: string, path: string) => HTMLElement}
 */
function download(resource, path) {
  /** @type {(event: Event) => Promise<void>} */
  async function onclick(event) {
    if (!currentKey()) return;
    event.preventDefault();
    try {
      const href = URL.createObjectURL(await (await succeed({ path })).blob());
      h("a", { href, download: `${resource}.csv` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  }
  return h("a", { class: "button", href: path, download: `${resource}.csv`, onclick }, "Download CSV");
}
