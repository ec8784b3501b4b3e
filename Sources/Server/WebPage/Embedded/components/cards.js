import { isOwned, labelOf } from "../api/schema.js";
import { h } from "./dom.js";
import { sharing } from "./sharing.js";
import { counted, nameOf } from "./words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

const hues = [352, 14, 28, 165, 192, 214, 250, 318];

/** @type {(text: string) => string} */
const hue = (text) => String(hues[[...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 7) % hues.length]);

/**
 * A picture that gives way to what is under it, if it does not load.
 * @type {(src: string | undefined, width: number) => HTMLElement | null}
 */
function picture(src, width) {
  /** @type {(event: Event) => void} */
  const onerror = (event) => /** @type {Element} */ (event.target).remove();
  const scaled = /^\/v1\/images\/\w+$/.test(src ?? "") ? `${src}?width=${width}` : src;
  return scaled ? h("img", { alt: "", loading: "lazy", onerror, src: scaled }) : null;
}

/**
 * A film's poster over a lettered one. The letters shrink until the longest word fits on a line.
 * @type {(film: JSONObject, width?: 160 | 320 | 640) => HTMLElement}
 */
export function poster(film, width = 320) {
  const letters = Math.max(...film.title.split(/(?<=-)|\s/).map((/** @type {string} */ word) => word.length));
  return h("div", { class: "poster", "aria-hidden": "true", "--hue": hue(film.title), "--letters": String(letters) },
    h("span", { "data-initial": film.title.replace(/^(The|An?) /, "").match(/[\p{L}\p{N}]/u)?.[0] ?? "" }, film.title),
    picture(film.artwork?.posterUrl ?? film.series?.artwork?.posterUrl, width));
}

/** @type {(resource: string, record: JSONObject) => HTMLElement} */
export function monogram(resource, record) {
  const name = nameOf(resource, record);
  const initials = name.replace(/^.*? of /, (start) => (labelOf(resource) ? start : "")).split(",")[0].match(/(?<![\p{L}\p{N}'’])[\p{L}\p{N}]/gu)?.slice(0, 2).join("");
  return h("div", { class: "monogram", "aria-hidden": "true", "--hue": hue(name) }, initials, picture(resource === "people" ? record.photoUrl : "", 320));
}

/**
 * "Harbour S1 E2", as far as the episode has these.
 * @type {(film: JSONObject) => string}
 */
const placeInSeries = ({ series, seasonNumber, episodeNumber }) =>
  [series?.title, typeof seasonNumber === "number" && `S${seasonNumber}`, typeof episodeNumber === "number" && `E${episodeNumber}`]
    .filter(Boolean).join(" ");

/**
 * What tells a record from its namesakes.
 * @type {(record: JSONObject) => string}
 */
export function caption(record) {
  const role = record.link?.role ? `as ${record.link.role}` : record.link?.jobs?.join?.(", ");
  const films = !role && typeof record.filmCount === "number" && record.filmCount > 0 && counted(record.filmCount, "films");
  return [placeInSeries(record), record.releaseYear, record.studio?.name, record.country, record.voiceActor, role, films].filter(Boolean).join(" · ");
}

/** @type {(resource: string, records: JSONObject[], action?: (record: JSONObject, index: number) => import("./dom.js").Child) => HTMLElement} */
export const cards = (resource, records, action) =>
  h("ul", { class: resource === "films" ? "posters" : "people" },
    records.map((record, index) =>
      h("li", {},
        h("a", { href: `#/${resource}/${record.id}` },
          resource === "films" ? poster(record) : monogram(resource, record),
          h("div", {}, h("strong", {}, nameOf(resource, record)), h("small", {}, caption(record)))),
        isOwned(resource) && sharing(resource, record),
        action?.(record, index))));

/**
 * A film in a list of rows: a small poster and its title, then `details`, and then `actions` if there are any.
 * @type {(film: JSONObject, details: import("./dom.js").Child[], actions?: import("./dom.js").Child[]) => HTMLElement}
 */
export const filmRow = (film, details, actions = []) =>
  h("li", {},
    h("a", { href: `#/films/${film.id}`, tabIndex: -1, "aria-hidden": "true", "data-focus": "" }, poster(film, 160)),
    h("div", {},
      h("p", {}, h("a", { class: "title", href: `#/films/${film.id}` }, film.title), " ", h("small", {}, caption({ ...film, link: null }))),
      details, actions.some(Boolean) && h("div", { class: "actions" }, actions)));
