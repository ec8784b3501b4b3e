import { resources } from "../api/schema.js";
import { change } from "../api/undo.js";
import { namer } from "../views/history.js";
import { openPanel, toast } from "./dialogs.js";
import { h, table } from "./dom.js";
import { valueText } from "./values.js";
import { inWords, spelled } from "./words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/**
 * The resource at the other end, if a kept value is a link or one of its fields.
 * @type {(kept: JSONObject) => string | undefined}
 */
const targetOf = ({ resource, field }) => resources.get(resource)?.relationships[field.split(".")[0]]?.to;

/**
 * Fetches a film from TMDB again, and shows the edits that it left alone.
 * @type {(film: JSONObject) => Promise<void>}
 */
export async function refreshFilm(film) {
  toast(`Asking TMDB about ${film.title}…`);
  const answer = await change({ method: "POST", path: `/v1/films/${film.id}/refresh` }, ({ kept }) =>
    `Refreshed ${film.title}.${kept.length === 0 ? " Nothing of it differs from TMDB." : ""}`);
  /** @type {JSONObject[]} */
  const kept = answer.kept;
  if (kept.length === 0) return;
  const name = await namer(kept.flatMap((each) => [[each.resource, each.id], [targetOf(each) ?? "", each.linkedId ?? 0]]));
  /** @type {(value: unknown) => string} */
  const text = (value) => valueText({}, value) || "Nothing";
  const rows = kept.map((each) => [
    h("span", {}, spelled(inWords(each.field.replace(/\.(link\.)?/, " "))),
      each.linkedId && [": ", name(targetOf(each) ?? "", each.linkedId)],
      (each.resource !== "films" || each.id !== film.id) && [" of ", name(each.resource, each.id)]),
    text(each.stored), text(each.given),
  ]);
  openPanel("What the refresh kept", [h("p", {}, "A refresh never undoes an edit, so these stay as they are here."), table(["What", "Here", "At TMDB"], rows)]);
}
