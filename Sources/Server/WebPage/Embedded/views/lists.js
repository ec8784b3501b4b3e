import { get, withJSON } from "../api/api.js";
import { change, complain } from "../api/undo.js";
import { access, hasRole, mayChange } from "../api/user.js";
import { filmRow, poster } from "../components/cards.js";
import { openForm } from "../components/dialogs.js";
import { button, changeDetector, emptyState, fill, h, labelled, section } from "../components/dom.js";
import { written } from "../components/entries.js";
import { askForFilm } from "../components/finder.js";
import { editList } from "../components/forms.js";
import { pager } from "../components/paging.js";
import { pickButton } from "../components/pick.js";
import { remove } from "../components/removal.js";
import { sharing, unshareButton } from "../components/sharing.js";
import { counted, number } from "../components/words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/** The parameters that bring what `listCards` shows. */
export const withFirstPosters = { include: "user,films.artwork", "limit.films": "5", "fields.films": "title" };

/** @type {(lists: JSONObject[]) => HTMLElement} */
export const listCards = (lists) =>
  h("ul", { class: "list-cards" }, lists.map((list) =>
    h("li", {},
      h("a", { href: `#/lists/${list.id}` },
        h("div", { class: "fan" }, list.films.data.map((/** @type {JSONObject} */ film) => poster(film, 160))), h("strong", {}, list.name)),
      h("div", { class: "facts" }, h("small", {}, counted(list.filmCount, "films")), sharing("lists", list)))));

/**
 * The caller's lists, and those that others share.
 * @type {() => import("../main.js").View}
 */
export function listsView() {
  const element = h("div", { class: "stack roomy" });
  const hasChanged = changeDetector();

  /** @type {import("../main.js").View["update"]} */
  async function update(query, isCurrent) {
    const page = { limit: "24", page: query.get("page") ?? "", sort: "-updatedAt", total: "true" };
    const [mine, shared] = await Promise.all(["userId", "userId.ne"].map((filter) => get("/v1/lists", page, withFirstPosters, { [filter]: "me" })));
    if (!isCurrent() || !hasChanged(mine, shared, access)) return;
    document.title = "Lists · Marquee";
    fill(element,
      h("header", { class: "heading" }, h("h1", {}, "Lists"), mayChange("lists") && button("New list", () => editList(), { class: "primary" })),
      mine.total > 0 ? listCards(mine.data) : emptyState("You have no lists yet", "A list keeps films in your own order, such as a top ten or a season's programme."),
      shared.data.length > 0 && section("Shared by others", null, listCards(shared.data)),
      pager(page, Math.max(mine.total, shared.total)));
  }
  return { element, update, isLive: true };
}

/**
 * The position to give `film` so that it takes another film's place. The server then moves the others down.
 * `filters` gets the present position of `film`, and selects the other film. Both positions are read from the server,
 * because the rows on screen may be one tap behind.
 * @type {(list: JSONObject, film: JSONObject, filters: (position: string) => Record<string, string>) => Promise<number | undefined>}
 */
async function positionOfOther(list, film, filters) {
  /** @type {(parameters: Record<string, string>) => Promise<number | undefined>} */
  const first = async (parameters) => (await get(`/v1/lists/${list.id}/films`, parameters, { limit: "1", fields: "title" })).data[0]?.link.position;
  const own = await first({ id: String(film.id) });
  const other = own && await first(filters(String(own)));
  return other && own && other + (other > own ? 1 : 0);
}

/** @type {(list: JSONObject, film: JSONObject, link: JSONObject, done: string) => Promise<unknown>} */
const storeLink = (list, film, link, done) => change(withJSON("PUT", `/v1/lists/${list.id}/films/${film.id}`, link), () => done);

/** @type {(list: JSONObject, film: JSONObject, place: number) => void} */
function editEntry(list, film, place) {
  const wanted = h("input", { inputMode: "numeric", autocomplete: "off", value: String(place) });
  const note = h("textarea", { rows: 3, value: film.link.note ?? "" });
  openForm(film.title, [labelled(`Place, from 1 to ${number(list.filmCount)}`, wanted), labelled("Note", note)], "Save", async () => {
    const offset = wanted.value.trim() === String(place) ? undefined : Number(wanted.value) - 1;
    const isPossible = offset === undefined || (Number.isInteger(offset) && offset >= 0 && offset < list.filmCount);
    if (!isPossible) throw new Error(`The place must be a number from 1 to ${number(list.filmCount)}.`);
    const position = offset === undefined ? undefined : await positionOfOther(list, film, () => ({ offset: String(offset) }));
    await storeLink(list, film, { note: note.value || null, position }, "Saved the list.");
  });
}

/** @type {(list: JSONObject, film: JSONObject, place: number) => import("../components/dom.js").Child[]} */
function entryButtons(list, film, place) {
  /** @type {(sign: string, label: string, act: () => Promise<unknown> | void, disabled?: boolean) => HTMLElement} */
  const control = (sign, label, act, disabled) =>
    button(sign, () => act()?.catch(complain), { class: "small", disabled, "aria-label": label, "data-focus": `${sign} ${film.id}` });
  /** @type {(direction: string, operator: string, sort: string) => () => Promise<void>} */
  const move = (direction, operator, sort) => async () => {
    const position = await positionOfOther(list, film, (own) => ({ [`link.position.${operator}`]: own, sort }));
    if (position) await storeLink(list, film, { position }, `Moved ${film.title} ${direction}.`);
  };
  return [
    control("↑", `Move ${film.title} up`, move("up", "lt", "-link.position"), place === 1),
    control("↓", `Move ${film.title} down`, move("down", "gt", "link.position"), place === list.filmCount),
    control("Edit", `Edit the place and note of ${film.title}`, () => editEntry(list, film, place)),
    control("Remove", `Remove ${film.title}`, () =>
      change({ method: "DELETE", path: `/v1/lists/${list.id}/films/${film.id}` }, () => `Took ${film.title} off ${list.name}.`)),
  ];
}

/** @type {(id: string) => import("../main.js").View} */
export function oneListView(id) {
  const element = h("div", { class: "narrow stack" });
  const hasChanged = changeDetector();

  /** @type {import("../main.js").View["update"]} */
  async function update(query, isCurrent) {
    const path = `/v1/lists/${encodeURIComponent(id)}`;
    const page = { limit: "100", page: query.get("page") ?? "" };
    const list = await get(path, { include: "user" });
    const { data: films } = await get(`${path}/films`, page, { include: "artwork,series.artwork" });
    if (!isCurrent() || !hasChanged(list, films, access)) return;
    document.title = `${list.name} · Marquee`;
    const mayEdit = mayChange("lists", list);
    const firstPlace = (Number(page.page || 1) - 1) * Number(page.limit) + 1;
    /** @type {(film: JSONObject) => Promise<unknown>} */
    const add = (film) => change(withJSON("PATCH", path, { films: { add: [film.id] } }), () => `${film.title} is on ${list.name}.`);
    fill(element,
      h("h1", {}, list.name),
      h("div", { class: "facts" }, h("span", { class: "total" }, counted(list.filmCount, "films")), sharing("lists", list)),
      written(list.description),
      h("div", { class: "actions" },
        mayEdit && [button("Add a film", () => askForFilm(`Add to ${list.name}`, add), { class: "primary" }), button("Edit", () => editList(list))],
        list.filmCount > 1 && pickButton(() => ({ "lists.id": String(list.id) })),
        !mayEdit && hasRole("admin") && [unshareButton("lists", list), button("Delete", () => remove("lists", [list]), { class: "danger" })]),
      h("ol", { class: "rows" }, films.map((/** @type {JSONObject} */ film, /** @type {number} */ index) => {
        const row = filmRow(film, [written(film.link.note)], mayEdit ? entryButtons(list, film, firstPlace + index) : []);
        row.prepend(h("span", { class: "place" }, String(firstPlace + index)));
        return row;
      })),
      pager(page, list.filmCount));
  }
  return { element, update, isLive: true };
}
