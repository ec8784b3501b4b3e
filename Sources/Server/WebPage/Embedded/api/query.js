import { address } from "./api.js";
import { resources } from "./schema.js";

/**
 * A copy of a query in which each named parameter has a new value, or with `""` is gone.
 * @type {(query: URLSearchParams, changes: Record<string, string>) => URLSearchParams}
 */
export function changed(query, changes) {
  const copy = new URLSearchParams(query);
  for (const [name, value] of Object.entries(changes)) value ? copy.set(name, value) : copy.delete(name);
  return copy;
}

/**
 * The page's own address, as its path and its query.
 * @type {() => {path: string, query: URLSearchParams}}
 */
export function here() {
  const [path, ...query] = location.hash.replace(/^#\/?/, "").split("?");
  return { path, query: new URLSearchParams(query.join("?")) };
}

/**
 * The link to the list in view with these changes, back at its first page.
 * @type {(changes: Record<string, string>, path?: string) => string}
 */
export const listLink = (changes, path = here().path || "films") => address(`#/${path}`, changed(here().query, { page: "", ...changes }));

/**
 * The properties of such a link. It is made again when it is followed, since a quick user gets ahead of the drawing.
 * @type {(changes: Record<string, string>, path?: string) => {href: string, onclick: (event: Event) => void}}
 */
export const linkWith = (changes, path) => ({
  href: listLink(changes, path),
  onclick: (event) => /** @type {Element} */ (event.currentTarget).setAttribute("href", listLink(changes, path)),
});

/** The second address of each view whose name a catalog may give to a resource of its own. */
export const otherNames = new Map([["history", "changesets"], ["api", "api-reference"], ["diary", "my-diary"]]);

/**
 * The link to a view that is not a resource's.
 * @type {(name: string, query?: Record<string, string> | URLSearchParams) => string}
 */
export const viewLink = (name, query = {}) => address(`#/${(resources.has(name) && otherNames.get(name)) || name}`, query);
