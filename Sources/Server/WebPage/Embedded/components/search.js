import { get } from "../api/api.js";
import { caption, monogram } from "./cards.js";
import { filmOffer, pickerWithLookUp } from "./finder.js";
import { nameOf, singular, spelled } from "./words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/**
 * The box that finds a record of any resource, or a film at TMDB, and opens it.
 * @type {() => HTMLElement[]}
 */
export function searchBox() {
  const { input, list, refresh } = pickerWithLookUp(find, (film) => open("films", film), {
    placeholder: "Find a film", "aria-label": "Find a film, or anything else", "aria-keyshortcuts": "/", enterKeyHint: "search",
  });

  /** @type {() => void} */
  function leave() {
    input.value = "";
    refresh();
    document.querySelector("main")?.focus({ preventScroll: true });
  }

  /** @type {(resource: string, record: JSONObject) => void} */
  function open(resource, record) {
    leave();
    location.assign(`#/${resource}/${record.id}`);
  }

  /** @type {(q: string) => Promise<import("./picker.js").Offer[]>} */
  async function find(q) {
    /** @type {JSONObject[]} */
    const found = (await get("/v1/search", { q, limit: "6" })).data;
    // A search of several resources takes no includes, so the posters and the series come with a second request.
    const id = found.flatMap(({ resource, record }) => (resource === "films" ? [record.id] : [])).join(",");
    /** @type {JSONObject[]} */
    const films = id ? (await get("/v1/films", { id, include: "artwork,series" })).data : [];
    return found.map(({ resource, record }) =>
      (resource === "films" ? filmOffer(films.find((film) => film.id === record.id) ?? record, () => open(resource, record)) : {
        text: nameOf(resource, record), picture: monogram(resource, record), choose: () => open(resource, record),
        note: [spelled(singular(resource)), caption(record)].filter(Boolean).join(" · "),
      }));
  }
  input.addEventListener("keydown", (event) => event.key === "Escape" && leave());
  // The offers stay when a phone's keyboard is put away, and go when the user turns to something else.
  for (const type of ["focusin", "pointerdown"]) {
    addEventListener(type, ({ target }) => (list.hidden = !(target instanceof Node && input.parentElement?.contains(target))));
  }
  return [input, list];
}
