import { authorization, currentKey, hasSession } from "./key.js";
import { isOwned } from "./schema.js";

/** @typedef {import("./api.js").JSONObject} JSONObject */

/**
 * The account that the key acts as. A key from the keys file has none.
 * @type {JSONObject | undefined}
 */
export let user;
let loadedFor = "";

/** @type {() => Promise<void>} */
export async function loadUser() {
  const key = currentKey();
  if (key === loadedFor) return;
  const response = await fetch("/v1/me", { headers: authorization() }).catch(() => null);
  user = response?.ok ? await response.json() : undefined;
  if (user || response?.status === 403) loadedFor = key;
}

/**
 * Whether to offer changes to the catalog. Without a session they stay on offer, and a refusal asks for a key.
 * @type {() => boolean}
 */
export const mayChangeCatalog = () => !hasSession() || ["write", "admin"].includes(user?.role);

/**
 * Whether to offer changes to a record or, without one, a new record.
 * @type {(resource: string, record?: JSONObject) => boolean}
 */
export function mayChange(resource, record = undefined) {
  if (!isOwned(resource)) return mayChangeCatalog();
  return !user || (user.role !== "read" && (!record || record.userId === user.id));
}
