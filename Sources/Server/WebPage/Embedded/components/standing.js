import { get, withJSON } from "../api/api.js";
import { addToWatchlist, like, log, newViewing, rate, standingOf, takeOffWatchlist, viewingOfToday } from "../api/filmlife.js";
import { change, complain } from "../api/undo.js";
import { mayChange } from "../api/user.js";
import { openPanel } from "./dialogs.js";
import { button, checkbox, fill, h, oneAtATime, warning } from "./dom.js";
import { entryActions, entryDetails, written } from "./entries.js";
import { addViewing, editList, editReview, editViewing, editWish } from "./forms.js";
import { icon } from "./icons.js";
import { sharing } from "./sharing.js";
import { starInput } from "./stars.js";
import { day, number } from "./words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {import("../api/filmlife.js").Standing} Standing
 */

/** Each write starts from what the one before it stored, however fast the user taps. */
let writes = Promise.resolve();

/**
 * A catalog may have added a field that a single tap cannot fill. Then `openForm` asks for it.
 * @type {(write: () => Promise<unknown>, openForm: () => unknown, failed?: () => void) => Promise<void>}
 */
function inTurn(write, openForm, failed = undefined) {
  writes = writes.then(write).then(() => {}, (error) => void [failed?.(), error.facts?.code === "invalidBody" ? openForm() : complain(error)]);
  return writes;
}

/** @type {(name: import("./icons.js").IconName, text: string, isOn: boolean | undefined, act: () => Promise<unknown>) => HTMLElement} */
const toggle = (name, text, isOn, act) =>
  h("button", { type: "button", "aria-pressed": isOn === undefined ? undefined : String(isOn), "data-focus": name, onclick: oneAtATime(act) }, icon(name), text);

/** @type {(standing: Standing) => string} */
function timesSeen({ viewingCount, viewings: [{ watchedOn }] }) {
  const times = ["once", "twice"][viewingCount - 1] ?? `${number(viewingCount)} times`;
  return watchedOn ? `${times}, ${viewingCount > 1 ? "last " : ""}on ${day(watchedOn)}` : times;
}

/**
 * The panel on a film's page in which one tap rates it, likes it, logs it or puts it on the watchlist.
 * @type {(film: JSONObject, standing: Standing) => HTMLElement | null}
 */
export function standingPanel(film, standing) {
  const { rating, wish } = standing;
  if (!mayChange("ratings")) return rating ? h("div", { class: "standing" }, entryDetails("ratings", rating), entryActions("ratings", rating, film)) : null;
  const review = () => editReview(film, rating);
  const score = starInput(rating?.score ?? null, (chosen) => inTurn(() => rate(film, chosen), review, () => score.show(rating?.score ?? null)));

  /** @type {() => Promise<unknown>} */
  async function logToday() {
    const present = await standingOf(film.id);
    const viewing = viewingOfToday(present);
    return viewing ? editViewing(film, viewing) : log(film, present, newViewing(present));
  }
  return h("div", { class: "standing", role: "group", "aria-label": "You and this film" },
    score.element,
    h("div", { class: "toggles" },
      toggle("seen", "Watched today", Boolean(viewingOfToday(standing)), () => inTurn(logToday, () => addViewing(film))),
      toggle("heart", "Like", Boolean(rating?.liked), () => inTurn(() => like(film, !rating?.liked), review)),
      toggle("watchlist", "Watchlist", Boolean(wish), () => inTurn(() => (wish ? takeOffWatchlist(film, wish) : addToWatchlist(film)), () => editWish(film, wish))),
      toggle("lists", "Add to a list", undefined, () => chooseLists(film).catch(complain))),
    standing.viewingCount > 0 && h("small", {}, `You have seen it ${timesSeen(standing)}.`),
    written(rating?.review),
    h("div", { class: "actions" },
      button(rating?.review ? "Edit your review" : "Write a review", review, { class: "link", "data-focus": "review" }),
      button("Log another day", () => addViewing(film).catch(complain), { class: "link" })),
    (rating || wish) && h("div", { class: "actions" },
      rating && h("small", {}, "Your rating ", sharing("ratings", rating)), wish && h("small", {}, "On your watchlist ", sharing("watchlist", wish))));
}

/**
 * The caller's lists, ticked where they have the film. Each tick is stored at once.
 * @type {(film: JSONObject) => Promise<void>}
 */
async function chooseLists(film) {
  /** @type {JSONObject[]} */
  const lists = (await get("/v1/lists", {
    userId: "me", sort: "-updatedAt", limit: "1000", fields: "name,shared", include: "films", "filter.films": `id = ${film.id}`, "fields.films": "title",
  })).data;
  if (lists.length === 0) return editList(undefined, film);
  const failure = h("div");
  /** @type {(list: JSONObject, box: HTMLInputElement) => Promise<void>} */
  async function store(list, box) {
    const isIn = box.checked;
    const call = withJSON("PATCH", `/v1/lists/${list.id}`, { films: { [isIn ? "add" : "remove"]: [film.id] } });
    await change(call, () => (isIn ? `Added ${film.title} to ${list.name}.` : `Took ${film.title} off ${list.name}.`))
      .then(() => fill(failure), (error) => [(box.checked = !isIn), fill(failure, warning(error))]);
  }
  const boxes = lists.map((list) =>
    checkbox(`${list.name} (${list.shared ? "shared" : "private"})`, { checked: list.films.total > 0, onchange: (/** @type {any} */ event) => store(list, event.target) }));
  const dialog = openPanel(`Lists with ${film.title}`, [...boxes, failure, h("div", {}, button("New list", () => [dialog.close(), editList(undefined, film)]))]);
}
