import { address, request, withJSON } from "../api/api.js";
import { changed, listLink } from "../api/query.js";
import { labelOf, parentsOf, resources } from "../api/schema.js";
import { change, complain } from "../api/undo.js";
import { mayChange } from "../api/user.js";
import { columnsOf } from "../components/columns.js";
import { openDialog } from "../components/dialogs.js";
import { button, emptyState, fill, h, select, table } from "../components/dom.js";
import { recordLink, valueText } from "../components/values.js";
import { counted, inWords, nameOf, number, spelled } from "../components/words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

const mostLossesShown = 5;
const longestLoss = 40;
const mostSkippedGroupsShown = 5;

/** @type {(resource: string, survivor: JSONObject, others: JSONObject[]) => Promise<unknown>} */
export function mergeInto(resource, survivor, others) {
  const call = withJSON("POST", `/v1/${resource}/${survivor.id}/merge`, { from: others.map(({ id }) => id) });
  const merged = others.length === 1 ? nameOf(resource, others[0]) : counted(others.length, resource);
  return change(call, (answer) => `Merged ${merged} into ${nameOf(resource, survivor)}.${losses(resource, answer, "Not kept")}`);
}

/**
 * A sentence with the first values that a merge drops, such as " Not kept: release year 2000.", or "" if it drops none.
 * @type {(resource: string, answer: JSONObject, start: string) => string}
 */
function losses(resource, { notKept, notKeptCount }, start) {
  if (notKeptCount === 0) return "";
  const { fields, relationships } = resources.get(resource) ?? {};
  const shown = notKept.slice(0, mostLossesShown).map((/** @type {JSONObject} */ { field, value }) => {
    const name = inWords(field.replace(/\.(link\.)?/, " "));
    if (Object.hasOwn(relationships, field) && typeof value === "number") return `${name} (id ${value})`;
    const text = valueText(fields[field] ?? {}, value, field);
    return `${name} ${text.length > longestLoss ? `${text.slice(0, longestLoss)}…` : text}`;
  });
  const rest = notKeptCount - shown.length;
  return ` ${start}: ${shown.join("; ")}${rest > 0 ? `; and ${number(rest)} more` : ""}.`;
}

/**
 * One pair of probable duplicates at a time, side by side. The query's `page` is the number of the pair.
 * @type {(resource: string) => import("./list.js").Layout}
 */
export function duplicateLayout(resource) {
  /** @type {HTMLSelectElement} */
  const least = select([["certain", "Certain"], ["", "Likely"], ["possible", "Possible"]], {
    "aria-label": "Least confidence", title: "Least confidence", onchange: () => location.assign(listLink({ confidence: least.value })),
  });

  /** @type {import("./list.js").Layout["load"]} */
  async function load(query, filters) {
    const position = Number(query.get("page") ?? 1);
    const path = address(`/v1/${resource}/duplicates`, filters, {
      confidence: query.get("confidence") ?? "", include: parentsOf(resource).map(([name]) => name).join(","),
      limit: "1", offset: position > 1 ? String(position - 1) : "", total: "true",
    });
    const { data: [pair], total } = await request({ path });
    if (!pair && total > 0) return load(changed(query, { page: String(total) }), filters);
    /** @type {import("./list.js").Loaded["draw"]} */
    function draw(container) {
      least.value = query.get("confidence") ?? "";
      const none = emptyState("No duplicates", `No two of these ${inWords(resource)} look alike at this confidence.`);
      fill(container, pair ? comparison(resource, pair, position, total) : none);
    }
    return { path, total: counted(total, "pairs"), draw };
  }
  return { tools: [least, mayChange(resource) && button("Merge all certain pairs", () => mergeCertain(resource).catch(complain))], load };
}

/** @type {(resource: string, pair: JSONObject, position: number, total: number) => HTMLElement[]} */
function comparison(resource, { records: [left, right], confidence, reasons }, position, total) {
  const decisions = h("fieldset", { class: "actions decisions" });
  /** @type {(text: string, key: string, act: () => unknown, properties?: JSONObject) => HTMLElement} */
  const keyed = (text, key, act, properties) => button(text, act, { "aria-keyshortcuts": key, "aria-label": text, ...properties });
  /**
   * A second key press must not decide about a pair that is on its way out.
   * @type {(decision: () => Promise<unknown>) => () => void}
   */
  const once = (decision) => () => {
    decisions.disabled = true;
    decision().catch((error) => [(decisions.disabled = false), complain(error)]);
  };
  const dismissal = withJSON("POST", `/v1/${resource}/duplicates/dismiss`, { ids: [left.id, right.id] });
  const dismiss = () => change(dismissal, () => `${nameOf(resource, left)} and ${nameOf(resource, right)} will not be offered again.`);
  /** @type {(page: number) => () => void} */
  const goTo = (page) => () => location.replace(listLink({ page: page > 1 ? String(page) : "" }));
  fill(decisions,
    mayChange(resource, left) && [
      keyed("Merge, keeping the left", "1", once(() => mergeInto(resource, left, [right])), { class: "primary" }),
      keyed("Merge, keeping the right", "2", once(() => mergeInto(resource, right, [left]))),
      keyed("They differ", "D", once(dismiss)),
    ],
    keyed("Previous", "K", goTo(position - 1), { disabled: position <= 1, class: "quiet" }),
    keyed("Next", "J", goTo(position + 1), { disabled: position >= total, class: "quiet" }));
  const rows = columnsOf(resource)
    .filter(({ name, declared }) => name !== labelOf(resource) && (!declared.readOnly || name.endsWith("Count")))
    .map(({ name, text }) => [spelled(name), text(left), text(right)])
    .filter(([, ...values]) => values.some((value) => value && value !== "0"))
    .map(([name, ...values]) =>
      [name, ...values.map((value) => h(values.every(Boolean) && values[0] !== values[1] ? "mark" : "span", {}, value))]);
  return [
    h("p", { class: "outcome" }, `Pair ${number(position)} of ${number(total)} is ${confidence}. `, inWords(reasons.join(" "))),
    decisions,
    h("div", { class: "pair" }, table(["", recordLink(resource, left), recordLink(resource, right)], rows)),
  ];
}

/** @type {(resource: string) => Promise<void>} */
async function mergeCertain(resource) {
  /** @type {(dryRun: string) => import("../api/api.js").Call} */
  const call = (dryRun) => ({ method: "POST", path: address(`/v1/${resource}/duplicates/merge`, { confidence: "certain", dryRun }) });
  const preview = await request(call("true"));
  const { merged, skipped, skippedGroups } = preview;
  const text = `In the whole catalog, whatever the filters, this merges ${counted(merged, resource)} into older ones.` +
    losses(resource, preview, "It would not keep") + (skipped ? ` It leaves ${counted(skipped, resource)} unmerged.` : "");
  const reasons = skippedGroups.slice(0, mostSkippedGroupsShown)
    .map((/** @type {JSONObject} */ { ids, detail }) => h("li", {}, `Ids ${ids.join(", ")}: ${detail}`));
  const confirm = h("button", { class: "primary", disabled: merged === 0 }, "Merge");
  const content = [h("p", { class: "outcome" }, text), reasons.length > 0 && h("ul", {}, reasons)];
  const dialog = openDialog("Merge all certain pairs", content, confirm, async () => {
    await change(call(""), (answer) => `Merged ${counted(answer.merged, resource)} into older ones.${losses(resource, answer, "Not kept")}`);
    dialog.close();
  });
}
