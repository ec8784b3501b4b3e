import { get, turns, withJSON } from "../api/api.js";
import { fieldsOf } from "../api/schema.js";
import { change } from "../api/undo.js";
import { openForm } from "./dialogs.js";
import { checkbox, fill, h, labelled, select, warning } from "./dom.js";
import { counted, number, spelled } from "./words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

const mostShown = 200;

/**
 * The fields whose values are shared by many records, lists first.
 * @type {(resource: string) => string[]}
 */
export const synonymFields = (resource) =>
  ["textList", "text"].flatMap((wanted) => fieldsOf(resource).filter(([, { kind, unique }]) => kind === wanted && !unique).map(([name]) => name));

/**
 * The form that replaces several spellings of a value with one, now and in later imports.
 * @type {(resource: string) => void}
 */
export function joinSynonyms(resource) {
  const names = synonymFields(resource);
  const choice = select(names.map((name) => [name, spelled(name)]), { value: names.includes("genres") ? "genres" : names[0], onchange: () => [ticked.clear(), load()] });
  const search = h("input", { type: "search", oninput: load });
  const into = h("input", { autocomplete: "off" });
  const values = h("div", { class: "choices" });
  const known = h("small");
  const nextTurn = turns();
  /** @type {Set<string>} */
  const ticked = new Set();

  /** @type {(value: string, isTicked: boolean) => void} */
  function tick(value, isTicked) {
    if (isTicked) ticked.add(value);
    else ticked.delete(value);
    into.value ||= value;
  }

  /** @type {() => Promise<void>} */
  async function load() {
    const by = choice.value;
    const text = search.value.trim();
    const isCurrent = nextTurn();
    try {
      const [{ groups }, { data }] = await Promise.all([get(`/v1/${resource}/count`, { by, [`${by}.contains`]: text }), get(`/v1/${resource}/synonyms`)]);
      if (!isCurrent()) return;
      // A record that has the text in one entry of a list brings its other entries along.
      const counts = new Map(groups.filter((/** @type {JSONObject} */ { value }) => value?.toLowerCase().includes(text.toLowerCase()))
        .slice(0, mostShown).map((/** @type {JSONObject} */ { value, count }) => [value, count]));
      fill(values, [...new Set([...ticked, ...counts.keys()])].sort((first, second) => first.localeCompare(second)).map((value) =>
        checkbox(counts.has(value) ? `${value} (${number(counts.get(value))})` : value, {
          checked: ticked.has(value), onchange: (/** @type {any} */ event) => tick(value, event.target.checked),
        })));
      const joined = data.filter((/** @type {JSONObject} */ { field }) => field === by).map((/** @type {JSONObject} */ each) => `${each.from.join(", ")} → ${each.into}`);
      fill(known, joined.length > 0 && `Already joined: ${joined.join("; ")}.`);
    } catch (error) {
      fill(values, warning(error));
    }
  }
  load();
  const content = [
    h("div", { class: "fields" }, labelled("Field", choice), labelled("Show the values that contain", search)), values, known,
    labelled("Call the ticked ones", into, h("small", {}, "Later imports follow this too.")),
  ];
  openForm("Join synonyms", content, "Join", async () => {
    const from = [...ticked].filter((value) => value !== into.value.trim());
    if (from.length === 0 || !into.value.trim()) throw new Error("Tick the values that mean the same, and say what to call them.");
    await change(withJSON("POST", `/v1/${resource}/synonyms`, { field: choice.value, from, into: into.value }), (answer) =>
      `Replaced ${from.join(", ")} with ${answer.into} in ${counted(answer.updated, resource)}.`);
  });
}
