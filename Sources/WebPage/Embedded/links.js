import { address, asTyped, request } from "./api.js";
import { caption } from "./cards.js";
import { openDialog, toast } from "./dialogs.js";
import { fill, h, labelled, throttled, warning } from "./dom.js";
import { changesIn, nestedFields } from "./fields.js";
import { labelOf } from "./schema.js";
import { nameOf, singular } from "./words.js";

/** @typedef {import("./api.js").JSONObject} JSONObject */

/**
 * Offers records to add to a relationship, or to create one.
 * @type {(path: string, relationship: JSONObject) => void}
 */
export function link(path, relationship) {
  const [target, label] = [relationship.to, labelOf(relationship.to)];
  const [matches, failure] = [h("div", { class: "matches" }), h("div")];
  const search = h("input", { type: "search", autocomplete: "off", oninput: throttled(150, offer) });
  const fields = nestedFields("link", relationship.link ?? {});
  const content = [labelled(`Search by ${label ?? "id"}`, search), ...fields.map((field) => field.row), failure, matches];
  // Enter moves to the first offer for what is typed, rather than choose it unseen.
  const dialog = openDialog(`Add ${singular(target)}`, content, h("button", { hidden: true }), async () => {
    await offer();
    matches.querySelector("button")?.focus();
  });

  /** @type {(related: JSONObject) => Promise<void>} */
  async function add(related) {
    try {
      const body = JSON.stringify({ ...related, ...changesIn(fields) });
      toast(`Linked ${nameOf(target, await request({ method: "POST", path, body }))}.`);
      dialog.close();
    } catch (error) {
      fill(failure, warning(error));
    }
  }

  /** @type {(related: JSONObject, text: string, note: string) => HTMLElement} */
  const choice = (related, text, note) =>
    h("button", { type: "button", onclick: () => add(related), "data-focus": JSON.stringify(related) },
      h("strong", {}, text), h("small", {}, note));

  /** @type {() => Promise<void>} */
  async function offer() {
    const text = search.value.trim();
    const isCurrent = () => text === search.value.trim();
    try {
      const { data } = await request({ path: address(`/v1/${target}`, label ? { q: asTyped(text) } : { id: text }, { limit: "6" }) });
      const known = data.map((/** @type {JSONObject} */ each) => choice({ id: each.id }, nameOf(target, each), caption(each)));
      if (isCurrent()) fill(matches, known, text && label && choice({ [label]: text }, `Add “${text}”`, "New, unless it matches one"));
    } catch (error) {
      fill(failure, warning(error));
    }
  }
  offer();
}

/** @type {(path: string, target: string, other: JSONObject) => Promise<void>} */
export async function unlink(path, target, other) {
  /** @type {(method: string, body?: string) => Promise<unknown>} */
  const change = (method, body) =>
    request({ method, path: `${path}/${other.id}`, body }).catch((error) => toast(error.message));
  const undo = () => change("PUT", JSON.stringify(other.link));
  if (await change("DELETE")) toast(`Unlinked ${nameOf(target, other)}, which stays in the catalog.`, undo);
}
