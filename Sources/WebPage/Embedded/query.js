import { address } from "./api.js";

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
 * The link to a list with these changes, back at its first page.
 * @type {(resource: string, query: URLSearchParams, changes: Record<string, string>) => string}
 */
export const listLink = (resource, query, changes) => address(`#/${resource}`, changed(query, { page: "", ...changes }));
