import { get, withJSON } from "../api/api.js";
import { isWritable, labelOf, namingInclude } from "../api/schema.js";
import { change } from "../api/undo.js";
import { caption } from "./cards.js";
import { openForm } from "./dialogs.js";
import { checkbox, h } from "./dom.js";
import { changesIn, recordFields } from "./fields.js";
import { listsOf, titleOf } from "./related.js";
import { inWords, nameOf, singular } from "./words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

const mostListed = 1000;

/**
 * The form that makes a second record of one that stands for two things, and moves the ticked links to it.
 * @type {(resource: string, record: JSONObject) => Promise<void>}
 */
export async function split(resource, record) {
  const path = `/v1/${resource}/${record.id}`;
  const lists = await Promise.all(listsOf(resource).filter(([, each]) => isWritable(resource, each)).map(async ([name, { to }]) => {
    const { data, next } = await get(`${path}/${name}`, { limit: String(mostListed), include: namingInclude(to) });
    const boxes = data.map((/** @type {JSONObject} */ other) => checkbox([nameOf(to, other), caption(other)].filter(Boolean).join(" · "), { value: other.id }));
    const element = h("fieldset", {}, h("legend", {}, titleOf(resource, name), next && `: the first ${mostListed}`), h("div", { class: "choices" }, boxes));
    return boxes.length > 0 ? [{ name, element }] : [];
  })).then((found) => found.flat());
  const label = labelOf(resource) ?? "";
  const fields = recordFields(resource, { [label]: record[label] }).filter(({ path: [, inner] }) => !inner);
  const one = inWords(singular(resource));
  const content = [
    h("p", {}, `This makes a second ${one}. Tick what belongs to the new one.`), ...lists.map(({ element }) => element),
    h("details", { open: fields.length < 10 }, h("summary", {}, `What tells the new ${one} apart`), h("div", { class: "fields" }, fields.map(({ row }) => row))),
  ];
  openForm(`Split ${nameOf(resource, record)}`, content, "Split", async () => {
    const moves = lists.map(({ name, element }) => [name, [...element.querySelectorAll("input")].filter((box) => box.checked).map((box) => Number(box.value))]);
    const set = changesIn(fields);
    const move = Object.fromEntries(moves.filter(([, ids]) => ids.length > 0));
    if (Object.keys({ ...set, ...move }).length === 0) throw new Error(`Tick what belongs to the new ${one}, or give it a value of its own.`);
    const call = withJSON("POST", `${path}/split`, { set, move });
    const created = await change(call, () => `Split ${nameOf(resource, record)}. This is the new ${one}.`);
    location.assign(`#/${resource}/${created.id}`);
  });
}
