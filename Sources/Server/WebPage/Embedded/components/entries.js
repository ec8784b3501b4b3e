import { get } from "../api/api.js";
import { resources } from "../api/schema.js";
import { access, isMine, mayChange } from "../api/user.js";
import { button, fill, h } from "./dom.js";
import { editReview, editViewing } from "./forms.js";
import { icon } from "./icons.js";
import { sharing } from "./sharing.js";
import { stars } from "./stars.js";
import { day } from "./words.js";

/**
 * How a rating or a viewing is shown, in the diary, on a film's page and at home.
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {import("./dom.js").Child} Child
 */

/**
 * Text that a user wrote, with its line breaks. A long one is folded.
 * @type {(text: string | null | undefined) => HTMLElement | null}
 */
export function written(text) {
  if (!text) return null;
  const element = h("p", { class: "written" }, text);
  if (text.length <= 400) return element;
  fill(element, `${[...text].slice(0, 300).join("")}… `, button("Read on", () => fill(element, text), { class: "link" }));
  return element;
}

/**
 * Who, when, how many stars, and what they wrote.
 * @type {(resource: string, record: JSONObject) => Child[]}
 */
export function entryDetails(resource, record) {
  const date = record.watchedOn ?? record.ratedOn;
  const when = date ? day(date, { weekday: "short", day: "numeric", month: "short", year: "numeric" }) : resource === "viewings" && "Seen at some time";
  return [
    h("p", { class: "facts" },
      !isMine(record) && h("strong", {}, record.user.name), stars(record.score),
      record.liked && h("span", { class: "liked", role: "img", "aria-label": "Liked" }, icon("heart")),
      h("small", {}, [when, record.rewatch && "Rewatch"].filter(Boolean).join(" · "))),
    written(record.review ?? record.note),
    record.tags?.length > 0 && h("p", { class: "tags" }, record.tags.map((/** @type {string} */ tag) => h("span", {}, tag))),
  ];
}

/**
 * What the caller can do with one of their own.
 * @type {(resource: string, record: JSONObject, film: JSONObject) => Child[]}
 */
export const entryActions = (resource, record, film) => [
  sharing(resource, record),
  mayChange(resource, record) && button("Edit", () => (resource === "viewings" ? editViewing : editReview)(film, record), {
    class: "small", "aria-label": `Edit your ${resource === "viewings" ? "viewing" : "review"} of ${film.title}`, "data-focus": `edit ${resource} ${record.id}`,
  }),
];

/**
 * The ratings and viewings that other users have shared, the latest first.
 * @type {(filters: Record<string, string>, limit: number) => Promise<{resource: string, record: JSONObject}[]>}
 */
export async function sharedByOthers(filters, limit) {
  const pages = ["ratings", "viewings"].filter((name) => resources.has(name)).map(async (resource) => {
    const { data } = await get(`/v1/${resource}`, filters, { shared: "true", "userId.ne": access.user ? "me" : "", sort: "-updatedAt", limit: String(limit) });
    return data.map((/** @type {JSONObject} */ record) => ({ resource, record }));
  });
  return (await Promise.all(pages)).flat().sort((first, second) => second.record.updatedAt.localeCompare(first.record.updatedAt)).slice(0, limit);
}
