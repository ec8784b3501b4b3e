import { withJSON } from "../api/api.js";
import { resources } from "../api/schema.js";
import { change, complain } from "../api/undo.js";
import { isMine, mayChange } from "../api/user.js";
import { openForm } from "./dialogs.js";
import { button, flagBox, h } from "./dom.js";
import { icon } from "./icons.js";
import { inWords, singular } from "./words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/** @type {(resource: string) => string} */
const audienceOf = (resource) =>
  ({ public: "anyone who can open this catalog", staff: "the staff of this catalog" }[String(resources.get(resource)?.visibility)] ?? "everyone with an account here");

/**
 * Says whether an owned record is private or shared. For its owner it is the button that changes that. Sharing cannot be
 * recalled from whoever has looked, so it asks first.
 * @type {(resource: string, record: JSONObject) => HTMLElement}
 */
export function sharing(resource, record) {
  const content = [icon(record.shared ? "people" : "lock"), record.shared ? "Shared" : "Private"];
  const byOther = !isMine(record) && record.user && ` by ${record.user.name}`;
  if (!mayChange(resource, record)) return h("span", { class: "sharing" }, content, byOther);
  const one = inWords(singular(resource));
  const store = () =>
    change(withJSON("PATCH", `/v1/${resource}/${record.id}`, { shared: !record.shared }), () =>
      (record.shared ? `Only you see this ${one} now.` : `Shared this ${one}.`));
  const question = h("p", {}, `It will be shown with your name, and with whatever you wrote in it, to ${audienceOf(resource)}.`);
  return h("button", {
    type: "button", class: record.shared ? "sharing on" : "sharing", "data-focus": `sharing ${resource} ${record.id}`,
    title: record.shared ? `Make this ${one} private` : `Share this ${one}`,
    onclick: () => (record.shared ? store().catch(complain) : openForm(`Share this ${one}?`, [question], "Share", store)),
  }, content);
}

/**
 * The same choice in a form.
 * @type {(resource: string, isShared?: boolean) => {row: HTMLElement, read: () => boolean}}
 */
export const sharingBox = (resource, isShared = false) => flagBox(`Share it with ${audienceOf(resource)}`, isShared);

/**
 * An admin's way to hide what another user has shared. The record is then out of their sight, so they leave its page.
 * @type {(resource: string, record: JSONObject) => HTMLElement}
 */
export const unshareButton = (resource, record) =>
  button("Unshare", () => {
    location.replace(`#/${resource}`);
    change(withJSON("PATCH", `/v1/${resource}/${record.id}`, { shared: false }), () => `Only ${record.user.name} sees it now.`).catch(complain);
  });
