import { address, get, request } from "../api/api.js";
import { viewLink } from "../api/query.js";
import { namingInclude, resources } from "../api/schema.js";
import { undo } from "../api/undo.js";
import { foldedCurl } from "../components/curl.js";
import { button, emptyState, fill, h, table, warning } from "../components/dom.js";
import { moment, recordLink, valueText } from "../components/values.js";
import { inWords, nameOf, singular, spelled } from "../components/words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {(resource: string, id: number) => HTMLElement | string} Namer
 */

const mostChangesShown = 50;

/**
 * The changesets of the catalog, or with `resource` and `id` those of one record.
 * @type {() => import("../main.js").View}
 */
export function historyView() {
  const [title, list, older, curl] = [h("h1"), h("ol", { class: "history" }), h("div"), foldedCurl()];
  /**
   * What each changeset changed, which is kept open while the list is drawn again.
   * @type {Map<string, HTMLElement>}
   */
  const details = new Map();

  /** @type {(changeset: JSONObject, only: Record<string, string>) => HTMLElement} */
  function entry({ id, at, by, request: line, summary, undoes, undoneBy }, only) {
    const key = JSON.stringify([id, only]);
    const changes = details.get(key) ?? changesOf(id, line, only);
    details.set(key, changes);
    const verb = (undoes && summary.startsWith("Undid") ? "Redo" : "Undo") + (only.id ? " the whole change" : "");
    const isFinal = /^\S+ (\/v1\/(schema|relationships)|schema)\b/.test(line);
    return h("li", { class: undoneBy ? "undone" : "" },
      h("div", {},
        only.id ? changes : h("strong", {}, summary),
        h("small", {}, [`No. ${id}`, moment(at), by, undoneBy && `undone by no. ${undoneBy}`].filter(Boolean).join(" · ")),
        only.id ? h("small", {}, `The whole change: ${summary}`) : changes),
      !undoneBy && !isFinal && button(verb, () => undo(id), { "aria-label": `Undo changeset ${id}` }));
  }

  /** @type {import("../main.js").View["update"]} */
  async function update(query, isCurrent) {
    const [resource, id] = [query.get("resource") ?? "", Number(query.get("id"))];
    const path = address("/v1/changesets", query);
    const [{ data, next }, name] = await Promise.all([request({ path }), namer(resources.has(resource) && id ? [[resource, id]] : [])]);
    if (!isCurrent()) return;
    document.title = "History · Marquee";
    fill(title, "History", id > 0 && [" of ", name(resource, id)]);
    fill(list, data.map((/** @type {JSONObject} */ each) => entry(each, { resource, id: query.get("id") ?? "" })));
    fill(older,
      data.length === 0 && emptyState("No changes", "Every change is listed here for 30 days, and can be undone."),
      next && h("nav", { class: "pager" }, h("a", { class: "button", href: viewLink("history", new URLSearchParams(next.split("?")[1])) }, "Older changes")));
    curl.show({ path });
  }
  return { element: h("div", { class: "narrow stack" }, title, list, older, curl.element), update, isLive: true };
}

/**
 * Looks up the names of records. One that is gone is called by its id.
 * @type {(wanted: [string, number][]) => Promise<Namer>}
 */
export async function namer(wanted) {
  /** @type {Map<string, JSONObject>} */
  const known = new Map();
  await Promise.all([...new Set(wanted.map(([resource]) => resource))].filter((each) => resources.has(each)).map(async (resource) => {
    const id = wanted.flatMap((each) => (each[0] === resource && each[1] ? [each[1]] : [])).join(",");
    if (!id) return;
    const { data } = await get(`/v1/${resource}`, { id, limit: String(wanted.length), include: namingInclude(resource) });
    for (const record of data) known.set(`${resource}/${record.id}`, record);
  }));
  return (resource, id) => {
    const record = known.get(`${resource}/${id}`);
    return record ? recordLink(resource, record) : `${inWords(singular(resource))} ${id}`;
  };
}

/**
 * The changes of a changeset that pass the filters in `only`. One record's are shown at once, and others when they are unfolded.
 * @type {(id: number, line: string, only: Record<string, string>) => HTMLElement}
 */
function changesOf(id, line, only) {
  const content = h("div", { class: "stack" });
  /** @type {() => Promise<void>} */
  async function load() {
    const page = await get(`/v1/changesets/${id}/changes`, only, { limit: String(mostChangesShown) });
    /** @type {JSONObject[]} */
    const changes = page.data;
    const name = await namer(changes.flatMap((each) => [[each.resource, each.id], ...otherEnd(each)]));
    fill(content, !only.id && h("code", {}, line), changes.map((each) => described(each, name)),
      page.next && h("small", {}, `These are the first ${mostChangesShown}. The API has the rest, at /v1/changesets/${id}/changes.`));
  }
  const ontoggle = () => load().catch((error) => fill(content, warning(error)));
  if (only.id) ontoggle();
  return only.id ? content : h("details", { ontoggle }, h("summary", { "data-focus": `changes ${id}` }, "What changed"), content);
}

/**
 * The second record of a change that is about a link or a dismissed pair.
 * @type {(change: JSONObject) => [string, number][]}
 */
function otherEnd({ resource, action, before, after }) {
  if (action.endsWith("dismissed")) return [[resource, (after ?? before).id]];
  const { relationship, id } = (action.endsWith("linked") && (after ?? before)) || {};
  const target = resources.get(resource)?.relationships[relationship]?.to;
  return target ? [[target, id]] : [];
}

/** @type {(change: JSONObject, name: Namer) => HTMLElement} */
function described(change, name) {
  const { resource, id, action, before, after } = change;
  const [other] = otherEnd(change);
  if (action === "dismissed") return h("p", {}, "Marked ", name(resource, id), " and ", name(...other), " as not duplicates.");
  if (action === "undismissed") return h("p", {}, "Let ", name(resource, id), " and ", name(...other), " be offered as duplicates again.");
  if (other) {
    const [verb, preposition] = !after ? ["Removed", "from"] : before ? ["Changed", "in"] : ["Added", "to"];
    const where = ` ${preposition} the ${inWords((after ?? before).relationship)} of `;
    return h("div", {}, h("p", {}, `${verb} `, name(...other), where, name(resource, id), "."), before && after && differences(undefined, before.link, after.link));
  }
  const subject = action === "deleted" && before ? nameOf(resource, { id, ...before }) : name(resource, id);
  return h("div", {}, h("p", {}, `${spelled(action)} `, subject, "."),
    action === "updated" && differences(resources.get(resource), before, after));
}

/**
 * A table of the values that differ. A key such as `studioId` is shown as the related record that stands beside it.
 * @type {(resource?: JSONObject, before?: JSONObject, after?: JSONObject) => HTMLElement}
 */
function differences({ fields = {}, relationships = {} } = {}, before, after) {
  const names = Object.keys({ ...before, ...after });
  const keys = names.filter((name) => Object.hasOwn(relationships, name)).map((name) => `${name}Id`);
  /** @type {(name: string, value: any) => string} */
  const text = (name, value) =>
    (value && Object.hasOwn(relationships, name) ? nameOf(relationships[name].to, value) : valueText(fields[name] ?? {}, value, name));
  const rows = names
    .filter((name) => !fields[name]?.readOnly && !keys.includes(name) && JSON.stringify(before?.[name] ?? null) !== JSON.stringify(after?.[name] ?? null))
    .map((name) => [spelled(name), text(name, before?.[name]), text(name, after?.[name])]);
  return table(["Field", "Before", "After"], rows);
}
