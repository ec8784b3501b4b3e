import { h } from "./dom.js";
import { counted, nameOf } from "./words.js";

/** @typedef {import("./api.js").JSONObject} JSONObject */

const hues = [352, 14, 28, 165, 192, 214, 250, 318];

/** @type {(text: string) => string} */
const hue = (text) => String(hues[[...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 7) % hues.length]);

/**
 * A film's poster over a lettered one, which shows when there is no picture or it does not load.
 * @type {(film: JSONObject) => HTMLElement}
 */
export function poster(film) {
  const src = film.artwork?.posterUrl;
  /** @type {(event: Event) => void} */
  const onerror = (event) => /** @type {Element} */ (event.target).remove();
  return h("div", { class: "poster", "aria-hidden": "true", "--hue": hue(film.title) },
    h("span", {}, film.title), src && h("img", { alt: "", loading: "lazy", onerror, src }));
}

/** @type {(name: string) => HTMLElement} */
export function monogram(name) {
  const initials = name.match(/(?<![\p{L}\p{N}'’])[\p{L}\p{N}]/gu)?.slice(0, 2).join("");
  return h("div", { class: "monogram", "aria-hidden": "true", "--hue": hue(name) }, initials);
}

/**
 * What tells a record from its namesakes.
 * @type {(record: JSONObject) => string}
 */
export function caption(record) {
  const role = record.link?.role ? `as ${record.link.role}` : record.link?.jobs?.join?.(", ");
  const films = !role && typeof record.filmCount === "number" && record.filmCount > 0 && counted(record.filmCount, "films");
  return [record.releaseYear, record.studio?.name, record.country, record.voiceActor, role, films].filter(Boolean).join(" · ");
}

/** @type {(resource: string, records: JSONObject[], action?: (record: JSONObject) => HTMLElement) => HTMLElement} */
export const cards = (resource, records, action) =>
  h("ul", { class: resource === "films" ? "posters" : "people" },
    records.map((record) =>
      h("li", {},
        h("a", { href: `#/${resource}/${record.id}` },
          resource === "films" ? poster(record) : monogram(nameOf(resource, record)),
          h("div", {}, h("strong", {}, nameOf(resource, record)), h("small", {}, caption(record)))),
        action?.(record))));
