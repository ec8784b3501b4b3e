import { get, withJSON } from "../api/api.js";
import { changeAll, log, newViewing, ratingFromViewing, ratingWrite, standingOf, today } from "../api/filmlife.js";
import { resources } from "../api/schema.js";
import { change, complain } from "../api/undo.js";
import { cancelButton, openForm } from "./dialogs.js";
import { button, flagBox } from "./dom.js";
import { changesIn, field, recordFields, settle, showFaults } from "./fields.js";
import { sharingBox } from "./sharing.js";
import { starInput } from "./stars.js";

/**
 * The forms in which a member writes a viewing, a review, a note or a list.
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {{row: HTMLElement, read: () => unknown}} Extra A control that is no text box, such as the stars.
 */

/**
 * A form for one of the caller's records. It also has the fields that the catalog has added to the resource.
 * @param {{title: string, resource: string, record: JSONObject, labels: Record<string, string>, extras?: Record<string, Extra>}} form
 *   A new `record` has no id. It has a `filmId` if the caller can have only one for that film.
 * @param {(changes: JSONObject) => Promise<unknown>} save Gets only the values that were changed.
 * @param {() => Promise<unknown>} [remove]
 * @returns {void}
 */
function openOwnForm({ title, resource, record, labels, extras = {} }, save, remove) {
  const { fields: declared, relationships } = resources.get(resource) ?? {};
  const added = recordFields(resource, record.id ? record : undefined).filter(({ path: [name] }) => !(declared[name] ?? relationships[name]).builtIn);
  const fields = [...Object.entries(labels).map(([name, label]) => field([name], label, declared[name], record[name])), ...added];
  const shared = sharingBox(resource, record.shared);
  const others = Object.entries({ ...extras, shared }).map(([name, extra]) => ({ name, ...extra, initial: extra.read() }));
  const content = [...Object.values(extras).map(({ row }) => row), ...fields.map(({ row }) => row), shared.row];
  const removal = remove && button("Delete", () => [dialog.close(), remove().catch(complain)], { class: "danger first" });
  let base = record;

  /**
   * Refuses, once, to replace a text that has been changed elsewhere since the form was opened.
   * @type {(changes: JSONObject) => Promise<void>}
   */
  async function checkUnchanged(changes) {
    if (!record.id && !record.filmId) return;
    const [stored = {}] = (await get(`/v1/${resource}`, record.filmId && resource !== "viewings" ? { filmId: record.filmId } : { id: record.id }, { userId: "me" })).data;
    const name = Object.keys(changes).find((each) => declared[each]?.kind === "longText" && stored[each] && stored[each] !== base[each]);
    base = stored;
    if (name) throw new Error(`This was changed elsewhere, and now reads: “${stored[name]}” Save again to replace that with your text.`);
  }
  const dialog = openForm(title, content, "Save", async () => {
    await settle(fields);
    await checkUnchanged(changesIn(fields));
    const changed = others.filter(({ read, initial }) => read() !== initial).map(({ name, read }) => [name, read()]);
    await save({ ...changesIn(fields), ...Object.fromEntries(changed) }).catch((error) => {
      showFaults(fields, error.facts?.errors ?? []);
      throw error;
    });
  }, [removal, cancelButton()]);
  // A phone's keyboard must not cover the form until the user has chosen to type.
  if (matchMedia("(pointer: coarse)").matches && resource !== "lists") dialog.focus();
}

/** @type {(score: number | null) => Extra} */
function scoreExtra(score) {
  const { element, read } = starInput(score);
  return { row: element, read };
}

/** @type {(viewing: JSONObject) => void} */
function checkDay({ watchedOn }) {
  if (watchedOn > today()) throw new Error("That day has not come yet. For a film that you mean to see, use the watchlist.");
}

/** @type {(title: string, record: JSONObject) => Parameters<typeof openOwnForm>[0]} */
const viewingForm = (title, record) => ({
  title, record, resource: "viewings", labels: { watchedOn: "Watched on", note: "Note", tags: "Tags" },
  extras: { score: scoreExtra(record.score), rewatch: flagBox("I had seen it before", Boolean(record.rewatch)) },
});

/** @type {(film: JSONObject, saved?: (viewing: JSONObject) => void) => Promise<void>} */
export async function addViewing(film, saved = undefined) {
  const start = newViewing(await standingOf(film.id));
  openOwnForm(viewingForm(`Log ${film.title}`, start), async (changes) => {
    const values = { ...start, ...changes };
    checkDay(values);
    await log(film, await standingOf(film.id), values);
    saved?.(values);
  });
}

/** @type {(film: JSONObject, viewing: JSONObject) => void} */
export function editViewing(film, viewing) {
  const path = `/v1/viewings/${viewing.id}`;
  /** @type {(body: JSONObject) => Promise<unknown>} */
  async function save(body) {
    const { rating } = await standingOf(film.id);
    checkDay(body);
    return changeAll([{ method: "PATCH", path, body }, ratingFromViewing(film.id, rating, body.score, body.shared ?? viewing.shared)], "Saved your diary.");
  }
  openOwnForm(viewingForm(film.title, viewing), save, () => change({ method: "DELETE", path }, () => `Took ${film.title} out of your diary.`));
}

/** @type {(film: JSONObject, rating?: JSONObject) => void} */
export function editReview(film, rating) {
  const extras = { score: scoreExtra(rating?.score ?? null), liked: flagBox("I like it", Boolean(rating?.liked)) };
  openOwnForm(
    { title: `Your review of ${film.title}`, resource: "ratings", record: rating ?? { filmId: film.id }, labels: { review: "Review" }, extras },
    async (changes) => Object.keys(changes).length > 0 && changeAll([ratingWrite(film.id, (await standingOf(film.id)).rating, changes)], "Saved your review."),
    rating && (() => change({ method: "DELETE", path: `/v1/ratings/${rating.id}` }, () => `Deleted your rating of ${film.title}.`)));
}

/** @type {(film: JSONObject, wish?: JSONObject) => void} */
export function editWish(film, wish) {
  const record = wish ?? { filmId: film.id };
  openOwnForm({ title: `${film.title} on your watchlist`, resource: "watchlist", record, labels: { note: "Note" } }, (changes) =>
    change(wish ? withJSON("PATCH", `/v1/watchlist/${wish.id}`, changes) : withJSON("POST", "/v1/watchlist", { filmId: film.id, ...changes }), () => "Saved your watchlist."));
}

/**
 * A new list is opened, unless it starts with a film from that film's page.
 * @type {(list?: JSONObject, firstFilm?: JSONObject) => void}
 */
export function editList(list = undefined, firstFilm = undefined) {
  const path = `/v1/lists/${list?.id}`;
  /** @type {(changes: JSONObject) => Promise<void>} */
  async function save(changes) {
    if (!{ ...list, ...changes }.name) throw new Error("Give the list a name.");
    const call = list ? withJSON("PATCH", path, changes) : withJSON("POST", "/v1/lists", { ...changes, films: firstFilm && [firstFilm.id] });
    const saved = await change(call, ({ name }) => (firstFilm ? `Added ${firstFilm.title} to ${name}.` : `Saved the list ${name}.`));
    if (!list && !firstFilm) location.assign(`#/lists/${saved.id}`);
  }
  /** @type {() => Promise<unknown>} */
  function remove() {
    location.replace("#/lists");
    return change({ method: "DELETE", path }, () => `Deleted the list ${list?.name}.`);
  }
  const labels = { name: "Name", description: "What its films have in common" };
  openOwnForm({ title: list ? "Edit the list" : "New list", resource: "lists", record: list ?? {}, labels }, save, list && remove);
}
