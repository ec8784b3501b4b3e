import { get, withJSON } from "../api/api.js";
import { write } from "../api/undo.js";
import { access, isMember } from "../api/user.js";
import { caption, poster } from "./cards.js";
import { openPanel } from "./dialogs.js";
import { h, labelled } from "./dom.js";
import { picker } from "./picker.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {import("./picker.js").Offer} Offer
 */

/**
 * TMDB's candidates for a text. A number at its end may be a year, as in "dune 1984", or part of the title.
 * @type {(text: string) => Promise<JSONObject[]>}
 */
async function lookUp(text) {
  const [, title, year] = text.match(/^(.*\S)\s+\(?((?:18|19|20)\d\d)\)?$/) ?? [];
  const pages = await Promise.all([year ? get("/v1/lookup", { q: title, year }) : { data: [] }, get("/v1/lookup", { q: text })]);
  return [...new Map(pages.flatMap(({ data }) => data).map((each) => [`${each.tmdbId} ${each.tmdbSeriesId}`, each])).values()];
}

/**
 * Adds a film from TMDB, unless the catalog has it, and returns it.
 * @type {(known: JSONObject) => Promise<JSONObject>} `known` has one of its ids.
 */
export async function addFromTMDB({ tmdbId, tmdbSeriesId, imdbId }) {
  const id = tmdbId ? { tmdbId } : tmdbSeriesId ? { tmdbSeriesId } : { imdbId };
  return (await write(withJSON("POST", "/v1/lookup?fields=title,releaseYear", id))).answer;
}

/** @type {(film: JSONObject, choose: (film: JSONObject) => unknown) => Offer} */
export const filmOffer = (film, choose) =>
  ({ text: film.title, note: caption(film), picture: poster(film, 160), choose: () => choose(film) });

/**
 * A picker whose last offer is to look the text up at TMDB. Choosing one of TMDB's films adds it to the catalog.
 * @param {(text: string) => Promise<Offer[]>} findStored
 * @param {(film: JSONObject) => unknown} choose Gets a film from TMDB, once it is stored.
 * @param {Record<string, any>} [properties] Those of the text box.
 * @returns {ReturnType<typeof picker>}
 */
export function pickerWithLookUp(findStored, choose, properties = {}) {
  let lookedUp = "";
  const box = picker(find, properties);

  /** @type {(candidate: JSONObject) => Promise<void>} */
  async function add(candidate) {
    box.say(`Adding ${candidate.title}…`);
    try {
      await choose(candidate.filmId ? { ...candidate, id: candidate.filmId } : await addFromTMDB(candidate));
    } catch (error) {
      box.say(/** @type {Error} */ (error).message);
    }
  }

  /** @type {(text: string) => Promise<Offer[]>} */
  async function find(text) {
    if (text !== lookedUp) lookedUp = "";
    if (!text) return [];
    if (text === lookedUp) {
      box.say("Looking it up…");
      return (await lookUp(text)).map((each) => ({
        ...filmOffer({ ...each, artwork: each }, () => add(each)),
        note: [each.releaseYear, each.titleType === "series" && "Series", each.filmId ? "In the catalog" : "Add it to the catalog"].filter(Boolean).join(" · "),
      }));
    }
    const stored = await findStored(text);
    const note = stored.length ? "Not one of these? Find it at TMDB, and add it." : "The catalog does not have it. Find it at TMDB, and add it.";
    if (stored.length === 0 && !access.canLookUp && isMember()) throw new Error("Nothing matches. A curator can add a missing film.");
    return access.canLookUp ? [...stored, { text: `Look up “${text}”`, note, choose: () => [(lookedUp = box.input.value.trim()), box.refresh()] }] : stored;
  }
  return box;
}

/**
 * Asks for a film, from the catalog or from TMDB. The dialog shows what `choose` throws, and otherwise closes.
 * @type {(title: string, choose: (film: JSONObject) => unknown, typed?: string) => void}
 */
export function askForFilm(title, choose, typed = "") {
  /** @type {(film: JSONObject) => Promise<void>} */
  async function take(film) {
    box.say(film.title);
    await Promise.resolve(choose(film)).then(() => dialog.close(), (error) => box.say(error.message));
  }
  const box = pickerWithLookUp(async (q) => {
    const { data } = await get("/v1/search", { q, in: "films", include: "artwork,series", limit: "6" });
    return data.map((/** @type {JSONObject} */ { record }) => filmOffer(record, take));
  }, take, { value: typed, enterKeyHint: "search" });
  const dialog = openPanel(title, [labelled("Title", box.input), h("div", { class: "found" }, box.list)]);
  if (typed) box.refresh();
}
