import { address } from "../api/api.js";
import { fieldsOf, isOwned, labelOf, parentsOf } from "../api/schema.js";
import { isMember } from "../api/user.js";
import { caption, monogram, poster } from "./cards.js";
import { h, joined } from "./dom.js";
import { sharing } from "./sharing.js";
import { isSet, length, outsideLink, recordLink, valueText } from "./values.js";
import { counted, nameOf, singular, spelled } from "./words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {import("./dom.js").Child} Child
 * @typedef {object} Opening What stands under a record's name.
 * @property {Child[]} lead
 * @property {Child[]} lines
 * @property {string[]} told The fields that these say, and that are therefore not listed again.
 */

/** @type {Record<string, (record: JSONObject) => Opening>} */
const openings = {
  films: (film) => ({
    lead: [
      isSet(film.releaseYear) && String(film.releaseYear), film.titleType && film.titleType !== "film" && spelled(film.titleType),
      film.runtimeMinutes && length(film.runtimeMinutes), film.contentRating, isSet(film.rating) && `Rated ${film.rating}/10`,
    ],
    lines: [
      film.series && h("p", {}, recordLink("films", film.series), ` · ${caption({ seasonNumber: film.seasonNumber, episodeNumber: film.episodeNumber })}`),
      directedBy(film),
      film.tagline && h("p", { class: "tagline" }, film.tagline),
      h("div", { class: "tags" }, film.genres.map((/** @type {string} */ genres) => h("a", { href: address("#/films", { genres }) }, genres))),
    ],
    told: [
      "releaseYear", "titleType", "runtimeMinutes", "contentRating", "rating", "director", "tagline", "genres", "imdbId", "tmdbId", "tmdbSeriesId",
      "series", "seasonNumber", "episodeNumber", ...(isMember() ? ["letterboxdId", "voteCount", "keywords", "alternativeTitles", "status"] : []),
    ],
  }),
  people: (person) => ({ lead: [person.birthYear && `Born ${person.birthYear}`], lines: [], told: ["birthYear", "photoUrl", "imdbId", "tmdbId"] }),
  characters: (character) => ({ lead: [character.voiceActor && `Voiced by ${character.voiceActor}`], lines: [], told: ["voiceActor"] }),
  studios: (studio) => ({
    lead: [studio.country, studio.foundedYear && `Founded ${studio.foundedYear}`, counted(studio.filmCount, "films")],
    lines: [], told: ["country", "foundedYear"],
  }),
};

/**
 * The directors in the crew are links. Where the crew and the film's own text differ, the text is shown.
 * @type {(film: JSONObject) => Child}
 */
function directedBy(film) {
  /** @type {JSONObject[]} */
  const directors = film.crew.data.filter((/** @type {JSONObject} */ { link }) => link.jobs.includes("Director"));
  const unlinked = directors.reduce((text, { name }) => text.replace(name, ""), film.director ?? "");
  const isAllLinked = !/\p{L}/u.test(unlinked.replace(/\band\b/g, ""));
  const names = isAllLinked ? joined(directors.map((person) => recordLink("people", person)), ", ") : [film.director];
  return names.length > 0 && h("p", {}, "Directed by ", names);
}

/** @type {(resource: string, record: JSONObject) => Child[]} */
function elsewhere(resource, { imdbId, tmdbId, tmdbSeriesId }) {
  const kinds = { films: ["title", tmdbSeriesId ? "tv" : "movie"], people: ["name", "person"] }[resource];
  if (!kinds) return [];
  return [
    imdbId && outsideLink(`https://www.imdb.com/${kinds[0]}/${encodeURIComponent(imdbId)}/`, "IMDb"),
    (tmdbSeriesId ?? tmdbId) && outsideLink(`https://www.themoviedb.org/${kinds[1]}/${tmdbSeriesId ?? tmdbId}`, "TMDB"),
  ];
}

/**
 * The top of a record's page: what a reader looks for first, and then every other value that is set.
 * @type {(resource: string, record: JSONObject, actions: Child[], panel?: Child) => HTMLElement}
 */
export function summary(resource, record, actions, panel = null) {
  const opening = Object.hasOwn(openings, resource) ? openings[resource](record) : { lead: [spelled(singular(resource))], lines: [], told: [] };
  const told = [labelOf(resource), isOwned(resource) && "shared", ...opening.told];
  const filled = fieldsOf(resource).filter(([name, { readOnly, relationship }]) =>
    !readOnly && !relationship && !told.includes(name) && isSet(record[name]));
  const story = filled.find(([, { kind, builtIn }]) => kind === "longText" && builtIn)?.[0];
  /** @type {(name: string, declared: JSONObject, value: Child) => HTMLElement} */
  const fact = (name, { kind, description }, value) =>
    h("div", { class: kind === "longText" ? "long" : "", title: description }, h("dt", {}, spelled(name)), h("dd", {}, value));
  const facts = [
    ...parentsOf(resource).filter(([name]) => record[name] && !told.includes(name)).map(([name, each]) => fact(name, each, recordLink(each.to, record[name]))),
    ...filled.filter(([name]) => name !== story).map(([name, field]) =>
      fact(name, field, field.kind === "url" ? outsideLink(record[name], record[name]) : valueText(field, record[name], name))),
  ];
  return h("header", { class: resource === "films" ? "record films" : "record" },
    resource === "films" ? poster(record, 640) : monogram(resource, record),
    h("div", { class: "titles" },
      h("h1", {}, nameOf(resource, record)), h("p", { class: "lead" }, joined(opening.lead, " · ")), opening.lines,
      isOwned(resource) && h("div", {}, sharing(resource, record))),
    panel,
    h("div", { class: "stack" },
      story && h("p", { class: "story" }, record[story]),
      facts.length > 0 && h("dl", {}, facts),
      h("div", { class: "actions" }, actions, h("span", { class: "elsewhere" }, elsewhere(resource, record)))));
}
