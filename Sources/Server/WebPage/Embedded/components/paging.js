import { address, save } from "../api/api.js";
import { currentKey } from "../api/key.js";
import { here, linkWith, listLink } from "../api/query.js";
import { fieldsOf, labelOf } from "../api/schema.js";
import { complain } from "../api/undo.js";
import { access, hasRole } from "../api/user.js";
import { emptyState, fill, h } from "./dom.js";
import { inWords, number, spelled } from "./words.js";

/** @typedef {{sort: string, limit: string, page: string, total: string}} Page */

const filmSorts = [["-releaseYear", "Newest first"], ["releaseYear", "Oldest first"], ["sortTitle", "Title"], ["-rating", "Best rated"]];

/**
 * The orders on offer, each as its `sort` and its name. The first is the usual one.
 * @type {(resource: string) => string[][]}
 */
function sortsOf(resource) {
  const label = labelOf(resource);
  const hasFilms = fieldsOf(resource).some(([name, field]) => name === "filmCount" && field.builtIn);
  const others = [...(hasFilms ? [["-filmCount", "Most films"]] : []), ...(label ? [[label, spelled(label)]] : [])];
  return [...(resource === "films" ? filmSorts : others), ["-id", "Last added"]];
}

/**
 * The parameters for the page that a query asks for. A search comes best match first.
 * @type {(resource: string, query: URLSearchParams, size: number) => Page}
 */
export const pageOf = (resource, query, size) => ({
  sort: query.get("sort") ?? (query.get("q") ? "" : sortsOf(resource)[0][0]),
  limit: String(size), page: query.get("page") ?? "", total: "true",
});

/** @type {(resource: string) => {element: HTMLElement, show: (sort: string, isSearch: boolean) => void}} */
export function sortMenu(resource) {
  /** @type {HTMLSelectElement} */
  const element = h("select", { "aria-label": "Sort", onchange: () => location.assign(listLink({ sort: element.value })) });
  /** @type {(sort: string, isSearch: boolean) => void} */
  function show(sort, isSearch) {
    const known = [...(isSearch ? [["", "Best match"]] : []), ...sortsOf(resource)];
    const orders = known.some(([value]) => value === sort) ? known : [...known, [sort, sort]];
    // New options would close the menu under whoever has it open.
    if (String(orders) !== element.dataset.orders) fill(element, orders.map(([value, name]) => h("option", { value }, name)));
    [element.dataset.orders, element.value] = [String(orders), sort];
  }
  return { element, show };
}

/** @type {(wanted: {limit: string, page: string}, total: number) => HTMLElement | null} */
export function pager(wanted, total) {
  const [current, last] = [Number(wanted.page || 1), Math.ceil(total / Number(wanted.limit))];
  /** @type {(text: string, page: number) => HTMLElement} */
  const step = (text, page) =>
    page < 1 || page > last
      ? h("button", { disabled: true }, text)
      : h("a", { class: "button", "data-focus": text, ...linkWith({ page: page > 1 ? String(page) : "" }) }, text);
  if (last < 2) return null;
  return h("nav", { class: "pager", "aria-label": "Pages" },
    step("Previous", current - 1), h("span", {}, `Page ${number(current)} of ${number(last)}`), step("Next", current + 1));
}

/** @type {(resource: string, query: URLSearchParams) => HTMLElement} */
export const nothingHere = (resource, query) =>
  String(query)
    ? emptyState(`No ${inWords(resource)} here`, "Try other words, or fewer filters.",
      h("a", { class: "button", href: `#/${here().path}` }, `Show all ${inWords(resource)}`))
    : !hasRole("admin") ? emptyState(`No ${inWords(resource)} yet`,
      resource === "films" && access.canLookUp ? "Type a title into the search box to look it up and add it." : "They are listed here as they are added.")
    : emptyState(`No ${inWords(resource)} yet`, "Bring a spreadsheet or another program's export, or add one by hand.",
      h("a", { class: "button", href: address("#/import", { into: resource === "films" ? "" : resource }) }, "Import a file"));

/**
 * The link to the whole list as a file. A plain link streams to disk, but cannot carry a key.
 * @type {(resource: string) => {element: HTMLElement, show: (filters: URLSearchParams, sort: string) => void}}
 */
export function download(resource) {
  /** @type {(event: Event) => void} */
  function onclick(event) {
    if (!currentKey()) return;
    event.preventDefault();
    save(element.href, element.download).catch(complain);
  }
  /** @type {HTMLAnchorElement} */
  const element = h("a", { class: "button download", download: `${resource}.csv`, onclick }, "Download CSV");
  return { element, show: (filters, sort) => void (element.href = address(`/v1/${resource}`, filters, { sort, format: "csv" })) };
}
