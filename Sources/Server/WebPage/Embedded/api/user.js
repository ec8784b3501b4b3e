import { get } from "./api.js";
import { hasSession } from "./key.js";
import { isOwned, resources } from "./schema.js";

/** @typedef {import("./api.js").JSONObject} JSONObject */

const roles = ["read", "member", "write", "admin"];

/**
 * What `/v1/me/access` last said. It is empty until the server has let the page in.
 * @type {{role?: string, user?: JSONObject | null, canLookUp?: boolean}}
 */
export let access = {};

/** @type {() => Promise<void>} */
export async function loadAccess() {
  access = await get("/v1/me/access");
}

/**
 * Whether the caller has this role or a higher one.
 * @type {(role: "member" | "write" | "admin") => boolean}
 */
export const hasRole = (role) => roles.indexOf(access.role ?? "") >= roles.indexOf(role);

/**
 * Whether somebody has signed in who is not staff. They are spared the API's terms and the curator's tools.
 * @type {() => boolean}
 */
export const isMember = () => hasSession() && !hasRole("write");

/**
 * Whether the caller has ratings, a diary, a watchlist and lists. A key has no user, and an admin may hide them from members.
 * @type {() => boolean}
 */
export const hasFilmLife = () => Boolean(access.user) && ["ratings", "viewings", "watchlist", "lists"].every((name) => resources.has(name));

/** @type {(record: JSONObject) => boolean} */
export const isMine = (record) => Boolean(access.user) && record.userId === access.user?.id;

/**
 * Whether to offer changes to a record or, without one, a new record.
 * @type {(resource: string, record?: JSONObject) => boolean}
 */
export function mayChange(resource, record = undefined) {
  if (!isOwned(resource)) return hasRole("write");
  return hasRole("member") && (record ? isMine(record) : Boolean(access.user));
}

/**
 * How to fill an empty view, or why the caller cannot.
 * @type {(resource: string, hint: string) => string}
 */
export const hintFor = (resource, hint) => (mayChange(resource) ? hint : "Your account can only look. An admin can make you a member.");
