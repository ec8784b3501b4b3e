import { toast } from "../components/dialogs.js";
import { localTime } from "../components/words.js";
import { batch, get } from "./api.js";
import { fieldsOf, relationshipsOf } from "./schema.js";
import { change } from "./undo.js";

/**
 * @typedef {import("./api.js").JSONObject} JSONObject
 * @typedef {{method: string, path: string, body?: JSONObject}} Operation
 * @typedef {object} Standing What the caller has stored about one film.
 * @property {JSONObject} [rating]
 * @property {JSONObject[]} viewings The latest first, and at most `mostViewings`.
 * @property {number} viewingCount
 * @property {JSONObject} [wish] Its entry in the watchlist.
 */

const mostViewings = 50;

/** The includes that a rating, a viewing or a watchlist entry needs to show its film. */
export const withFilm = "film.artwork,film.series.artwork";

/**
 * The day where the user is, as `2026-12-24`.
 * @type {() => string}
 */
export const today = () => localTime(Date.now()).slice(0, 10);

/** @type {(filmID: number) => Promise<Standing>} */
export async function standingOf(filmID) {
  const mine = ["ratings", "viewings", "watchlist"].map((name) => ({ [`filter.${name}`]: "userId = me" }));
  const { ratings, viewings, watchlist } = await get(`/v1/films/${filmID}`, ...mine, {
    fields: "title", include: "ratings,viewings,watchlist", "sort.viewings": "-watchedOn", "limit.viewings": String(mostViewings),
  });
  return { rating: ratings.data[0], viewings: viewings.data, viewingCount: viewings.total, wish: watchlist.data[0] };
}

/** @type {(standing: Standing) => JSONObject | undefined} */
export const viewingOfToday = ({ viewings }) => viewings.find(({ watchedOn }) => watchedOn === today());

/**
 * Sends the operations as one change, which one undo takes back.
 * @type {(operations: (Operation | false | undefined)[], done: string) => Promise<unknown>}
 */
export const changeAll = (operations, done) => change(batch(operations.flatMap((each) => each || [])), () => done);

/**
 * A rating that no longer says anything is deleted, so that its film does not count as seen.
 * @type {(filmID: number, rating: JSONObject | undefined, values: JSONObject) => Operation}
 */
export function ratingWrite(filmID, rating, values) {
  if (!rating) return { method: "POST", path: "/v1/ratings", body: { filmId: filmID, ratedOn: today(), ...values } };
  const path = `/v1/ratings/${rating.id}`;
  const after = { ...rating, ...values };
  const hasOwnParts = [...fieldsOf("ratings"), ...relationshipsOf("ratings")].some(([, { builtIn }]) => !builtIn);
  if (after.score === null && !after.liked && !after.review && !hasOwnParts) return { method: "DELETE", path };
  return { method: "PATCH", path, body: { ...(typeof values.score === "number" && { ratedOn: today() }), ...values } };
}

/**
 * Today's viewing follows the rating, unless it was given a score of its own or would show a private one to others.
 * @type {(film: JSONObject, score: number | null) => Promise<unknown>}
 */
export async function rate(film, score) {
  const standing = await standingOf(film.id);
  const { rating } = standing;
  if (!rating && score === null) return;
  const viewing = viewingOfToday(standing);
  const follows = viewing && [null, rating?.score].includes(viewing.score) && (!viewing.shared || rating?.shared);
  return changeAll(
    [ratingWrite(film.id, rating, { score }), follows && { method: "PATCH", path: `/v1/viewings/${viewing.id}`, body: { score } }],
    score === null ? `Took your stars off ${film.title}.` : `Gave ${film.title} ${score / 2} of 5 stars.`);
}

/** @type {(film: JSONObject, liked: boolean) => Promise<void>} */
export async function like(film, liked) {
  const { rating } = await standingOf(film.id);
  if (rating || liked) await changeAll([ratingWrite(film.id, rating, { liked })], `You ${liked ? "like" : "no longer like"} ${film.title}.`);
}

/**
 * A viewing's score also rates a film that has no score yet, unless that would show a private score to others.
 * @type {(filmID: number, rating: JSONObject | undefined, score: unknown, isShared?: boolean) => Operation | false}
 */
export const ratingFromViewing = (filmID, rating, score, isShared) =>
  typeof score === "number" && typeof rating?.score !== "number" && Boolean(isShared || !rating?.shared) && ratingWrite(filmID, rating, { score });

/**
 * Adds a viewing, and takes the film off the watchlist unless that would delete a note.
 * @type {(film: JSONObject, standing: Standing, values: JSONObject) => Promise<unknown>}
 */
export function log(film, { rating, wish }, values) {
  const leavesWatchlist = wish && !wish.note;
  return changeAll([
    { method: "POST", path: "/v1/viewings", body: { filmId: film.id, ...values } },
    ratingFromViewing(film.id, rating, values.score, values.shared),
    leavesWatchlist && { method: "DELETE", path: `/v1/watchlist/${wish.id}` },
  ], `Added ${film.title} to your diary${leavesWatchlist ? ", and took it off your watchlist" : ""}.`);
}

/**
 * What a viewing of today starts as.
 * @type {(standing: Standing) => JSONObject}
 */
export const newViewing = ({ rating, viewingCount }) => ({ watchedOn: today(), rewatch: viewingCount > 0, score: rating?.score ?? null });

/** @type {(film: JSONObject) => Promise<unknown>} */
export async function addToWatchlist(film) {
  if ((await standingOf(film.id)).wish) return toast(`${film.title} is on your watchlist already.`);
  return changeAll([{ method: "POST", path: "/v1/watchlist", body: { filmId: film.id, addedOn: today() } }], `Put ${film.title} on your watchlist.`);
}

/** @type {(film: JSONObject, wish: JSONObject) => Promise<unknown>} */
export const takeOffWatchlist = (film, wish) =>
  changeAll([{ method: "DELETE", path: `/v1/watchlist/${wish.id}` }], `Took ${film.title} off your watchlist.`);

/**
 * The page's own filters on films, as expressions. No field can be called by a name with a hyphen.
 * @type {(query: URLSearchParams) => string[]}
 */
export function personalFilters(query) {
  const [year, score] = ["seen-in", "own-score"].map((name) => query.get(name) ?? "");
  const inYear = `userId = me and watchedOn >= ${JSON.stringify(`${year}-01-01`)} and watchedOn <= ${JSON.stringify(`${year}-12-31`)}`;
  const scored = `score = ${Number(score)}`;
  return [
    // A film that the caller has rated counts as seen, as it does for recommendations.
    query.has("not-seen") && "viewings.none(userId = me) and ratings.none(userId = me)",
    year && `viewings.any(${inYear})`,
    year && score && `viewings.any(${inYear} and ${scored}) or viewings.any(${inYear} and score = null) and ratings.any(userId = me and ${scored})`,
  ].flatMap((expression) => expression || []);
}
