import { labelOf, resources } from "./schema.js";

/** @type {(count: number) => string} */
export const number = (count) => count.toLocaleString("en");

/** @type {(plural: string) => string} */
export const singular = (plural) => resources.get(plural)?.singular ?? plural.replace(/s$/, "");

/** @type {(count: number, plural: string) => string} */
export const counted = (count, plural) => `${number(count)} ${count === 1 ? singular(plural) : plural}`;

/**
 * "1 studio, 3 films and 6 links", without the counts that are zero.
 * @type {(counts: Record<string, number>) => string}
 */
export function listed(counts) {
  const parts = Object.entries(counts).flatMap(([name, count]) => (count ? [counted(count, name)] : []));
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}` : parts.join("");
}

/**
 * `releaseYear` as "Release year".
 * @type {(name: string) => string}
 */
export function spelled(name) {
  const words = name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return (words[0].toUpperCase() + words.slice(1)).replace(/^Imdb/, "IMDb").replace(/^Tmdb/, "TMDB").replace(/ (url|id)$/, (end) => end.toUpperCase());
}

/** @type {(resource: string, record: import("./api.js").JSONObject) => string} */
export const nameOf = (resource, record) => record[labelOf(resource) ?? ""] ?? `${spelled(singular(resource))} ${record.id}`;

/** @type {(counts: Record<string, number>) => number} */
export const sum = (counts) => Object.values(counts).reduce((total, count) => total + count, 0);
