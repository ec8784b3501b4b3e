import { fieldsOf, labelOf, mainLinkOf, resources } from "../api/schema.js";

/** @type {(count: number) => string} */
export const number = (count) => count.toLocaleString("en");

/** @type {(plural: string) => string} */
export const singular = (plural) => resources.get(plural)?.singular ?? plural.replace(/s$/, "");

/** @type {(count: number, plural: string) => string} */
export const counted = (count, plural) =>
  `${number(count)} ${inWords(count === 1 ? singular(plural) : plural === "watchlist" ? "watchlistEntries" : plural)}`;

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
export const spelled = (name) => inWords(name).replace(/^./, (first) => first.toUpperCase());

/**
 * `releaseYear` as "release year", for the middle of a sentence.
 * @type {(name: string) => string}
 */
export const inWords = (name) =>
  name.replace(/(?<=[a-z\d])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/\bimdb\b/, "IMDb").replace(/\b(tmdb|url|id)\b/g, (letters) => letters.toUpperCase()).replace(/^co /, "co-");

/**
 * "Lent to" as `lentTo`. What is already a name stays as it is.
 * @type {(text: string) => string}
 */
export function asName(text) {
  const words = text.normalize("NFD").replace(/\p{M}/gu, "").split(/[^\p{L}\p{N}]+/u).filter(Boolean);
  return words.map((word) => (word === word.toUpperCase() ? word.toLowerCase() : word))
    .map((word, index) => (index ? word[0].toUpperCase() : word[0].toLowerCase()) + word.slice(1)).join("");
}

/**
 * `2026-12-24` as "24 Dec 2026", or as `parts` says. It is the same day in every time zone.
 * @type {(date: string, parts?: Intl.DateTimeFormatOptions) => string}
 */
export const day = (date, parts = { dateStyle: "medium" }) => new Date(`${date}T00:00Z`).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/**
 * A moment as the clock shows it where the user is, as `2026-12-24T20:15:00`.
 * @type {(moment: string | number) => string}
 */
export function localTime(moment) {
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

/**
 * A record's label or, without one, its main link and its date: "Viewing of Shrek, 24 Dec 2026". See `namingInclude`.
 * @type {(resource: string, record: import("../api/api.js").JSONObject) => string}
 */
export function nameOf(resource, record) {
  const label = record[labelOf(resource) ?? ""];
  if (label) return label;
  const [link, relationship] = mainLinkOf(resource) ?? [];
  const linked = link && record[link]?.[labelOf(relationship?.to) ?? ""];
  const [dateName] = fieldsOf(resource).find(([name, { kind, readOnly }]) => ["date", "timestamp"].includes(kind) && !readOnly && record[name]) ?? [];
  const known = [linked, dateName && day(record[dateName].slice(0, 10))].filter(Boolean).join(", ");
  return `${spelled(singular(resource))} ${known ? `of ${known}` : record.id}`;
}

/** @type {(counts: Record<string, number> | number[]) => number} */
export const sum = (counts) => Object.values(counts).reduce((total, count) => total + count, 0);
