import { h } from "./dom.js";
import { day, nameOf, number, spelled } from "./words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/** @type {(value: unknown) => boolean} */
export const isSet = (value) => String(value ?? "") !== "";

/** @type {(timestamp: string) => string} */
export const moment = (timestamp) => new Date(timestamp).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @type {(minutes: number) => string} */
export const length = (minutes) =>
  [minutes >= 60 && `${Math.floor(minutes / 60)} h`, (minutes % 60 > 0 || minutes < 60) && `${minutes % 60} min`].filter(Boolean).join(" ");

/**
 * A field's value as a reader would write it. Years and ids keep their plain digits.
 * @type {(field: JSONObject, value: any, name?: string) => string}
 */
export function valueText(field, value, name = "") {
  if (!isSet(value)) return "";
  if (Array.isArray(value)) return value.join(", ");
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "object") return JSON.stringify(value);
  if (field.kind === "date") return day(value);
  if (field.kind === "timestamp") return moment(value);
  if (field.builtIn && field.kind === "choice") return spelled(value);
  return field.builtIn && field.kind === "integer" && !/(^id|Id|Year)$/.test(name) ? number(value) : String(value);
}

/** @type {(href: string, text: string) => HTMLElement} */
export const outsideLink = (href, text) => h("a", { href, target: "_blank", rel: "noreferrer" }, text);

/** @type {(resource: string, record: JSONObject) => HTMLElement} */
export const recordLink = (resource, record) => h("a", { href: `#/${resource}/${record.id}` }, nameOf(resource, record));
