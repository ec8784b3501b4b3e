import { button, h, select, table } from "./dom.js";
import { spelled } from "./words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/** The choice to keep a column. No field can have this name. */
const keep = "+";

/**
 * What each column of a file holds: what the server finds, under the user's corrections.
 * @param {() => void} changed
 * @returns {{reset: () => void, parameters: () => Record<string, string>[], draw: (report: JSONObject, fields: string[]) => HTMLElement[]}}
 */
export function columnMapping(changed) {
  /** @type {Map<string, string>} */
  const corrections = new Map();
  /**
   * Ignored columns come first, and rows keep their places while they are corrected.
   * @type {string[]}
   */
  let columns = [];
  /** @type {string[]} */
  let ignored = [];
  /** @type {Map<string, string[]>} */
  let samples = new Map();

  /** @type {(column: string, field: string) => void} */
  function correct(column, field) {
    // Only the cast can come from several columns.
    for (const [other, taken] of corrections) if (taken === field && !["cast", keep].includes(field)) corrections.set(other, "");
    corrections.set(column, field);
  }

  /** @type {() => Record<string, string>[]} */
  function parameters() {
    const isKeeping = [...corrections.values()].includes(keep);
    // `keep` takes every column that is not mapped, so those that stay ignored must say so.
    const all = new Map([...(isKeeping ? ignored : []).map((column) => /** @type {const} */ ([column, ""])), ...corrections]);
    const maps = [...all].filter(([, field]) => field !== keep).map(([column, field]) => ({ map: `${column}:${field}` }));
    return [...maps, { keep: isKeeping ? "true" : "" }];
  }

  /** @type {(report: JSONObject, fields: string[]) => HTMLElement[]} */
  function draw(report, fields) {
    // A refusal lists the file's columns, and a report says what each holds.
    const isRefusal = !report.ignoredColumns;
    const found = isRefusal ? report.columns ?? [] : [...report.ignoredColumns, ...Object.keys(report.columns)];
    const held = isRefusal ? corrections : new Map(Object.entries(report.columns));
    if (found.some((/** @type {string} */ each) => each && !columns.includes(each))) columns = found.filter(Boolean);
    if (!isRefusal) [ignored, samples] = [report.ignoredColumns.filter(Boolean), new Map(Object.entries(report.samples))];
    const rows = columns.map((column) => {
      const value = corrections.get(column) === keep ? keep : held.get(column) ?? "";
      const choices = [...new Set([...fields, value])].filter((field) => field && field !== keep).map((field) => [field, spelled(field)]);
      const canKeep = value === keep || (value === "" && !isRefusal);
      /** @type {HTMLSelectElement} */
      const control = select([["", "Ignore"], ...(canKeep ? [[keep, "Keep as a new field"]] : []), ...choices], {
        value, class: value ? "" : "ignored", "aria-label": `Column ${column}`, "data-focus": column,
        onchange: () => [correct(column, control.value), changed()],
      });
      return [column, h("div", { class: "samples" }, (samples.get(column) ?? []).map((cell) => h("span", {}, cell))), control];
    });
    const keepAll = button("Keep the ignored columns as new fields", () => [ignored.forEach((column) => correct(column, keep)), changed()]);
    if (rows.length === 0) return [];
    return [
      h("header", { class: "heading" }, h("h3", {}, "Columns"), ignored.length > 0 && keepAll),
      h("div", { class: "mapping" }, table(["In the file", "Its first cells", "In the catalog"], rows)),
    ];
  }

  /** @type {() => void} */
  function reset() {
    corrections.clear();
    [columns, ignored] = [[], []];
  }
  return { reset, parameters, draw };
}
