import { address } from "../api/api.js";
import { isOwned } from "../api/schema.js";
import { h, table } from "./dom.js";
import { stars } from "./stars.js";
import { valueText } from "./values.js";
import { counted, inWords, listed, number, singular, sum } from "./words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/**
 * What an import would do, or did, in a few sentences.
 * @type {(report: JSONObject, isDone: boolean) => string}
 */
export function summary(report, isDone) {
  /** @type {(future: string, past: string, what: string | 0) => string | 0} */
  const it = (future, past, what) => what && `It ${isDone ? past : `would ${future}`} ${what}.`;
  const [created, updated] = [listed({ ...report.created, links: sum(report.linked) }), listed(report.updated)];
  const isAllKnown = !created && !updated && !report.conflicts && !report.skipped && !report.unmatched && !report.warningCount;
  return [
    `The file has ${counted(report.rows, "rows")}.`,
    it("add", "added", created),
    it("update", "updated", updated),
    !created && !updated && (isAllKnown && report.ignoredColumns.length === 0 ? "The catalog has it all already." : it("change", "changed", "nothing")),
    it("join", "joined", report.joined && `${counted(report.joined, "rows")} to a record that is stored or comes earlier`),
    it("store", "stored", report.doubtful && `${counted(report.doubtful, "rows")} separately, to be checked under Duplicates`),
    it("skip", "skipped", report.skipped && counted(report.skipped, "rows")),
    it("find", "found", report.unmatched && `no match for ${counted(report.unmatched, "rows")}`),
    it("keep", "kept", report.conflicts && `${counted(report.conflicts, "stored values")} that the file gives differently`),
    it("ignore", "ignored", report.ignoredColumns.length && counted(report.ignoredColumns.length, "columns")),
  ].filter(Boolean).join(" ");
}

/** @type {(total: number, noun: string, headers: string[], rows: import("./dom.js").Child[][]) => HTMLElement[]} */
function findings(total, noun, headers, rows) {
  const shown = total > rows.length ? `, of which the first ${rows.length}` : "";
  return total ? [h("h3", {}, counted(total, noun) + shown), table(headers, rows)] : [];
}

/**
 * The tables of what could not be read, what differs from the catalog, and what was decided for the user.
 * @type {(report: JSONObject, name?: import("../views/history.js").Namer) => HTMLElement[]} `name` is for the records that have no label.
 */
export function details(report, name = (resource, id) => `${inWords(singular(resource))} ${id}`) {
  /** @type {(line: number | null) => string} */
  const lineText = (line) => (line === null ? "" : number(line));
  /** @type {(remark: JSONObject) => string[]} */
  const remarkRow = ({ file, line, column, detail }) => [[file, lineText(line)].filter(Boolean).join(": "), column, detail];
  /** @type {(conflict: JSONObject) => import("./dom.js").Child[]} */
  const conflictRow = ({ line, resource, record, label, field, stored, given }) =>
    [lineText(line), label ?? name(resource, record), inWords(field),
      ...[stored, given].map((value) => (field === "score" && isOwned(resource) ? stars(value) : valueText({}, value)))];
  /** @type {(doubt: JSONObject) => string[]} */
  const doubtRow = ({ line, label, otherLabel, reasons }) => [lineText(line), label ?? "", otherLabel ?? "", reasons.join(" ")];
  return [
    ...findings(report.warningCount, "warnings", ["Line", "Column", "What is wrong"], report.warnings.map(remarkRow)),
    ...findings(report.conflicts, "conflicts", ["Line", "Record", "Field", "Stored", "In the file"], report.conflictDetails.map(conflictRow)),
    ...findings(report.doubtful, "doubts", ["Line", "In the file", "May be", "Why it is in doubt"], report.doubtfulDetails.map(doubtRow)),
    ...findings(report.noticeCount, "notices", ["Line", "Column", "What was decided"], report.notices.map(remarkRow)),
  ];
}

/**
 * For each resource with doubtful rows, the link to those pairs among its duplicates. If the report does not list every
 * such row, the link leads to all the pairs.
 * @type {(report: JSONObject) => HTMLElement[]}
 */
export function reviewLinks({ doubtful, doubtfulDetails }) {
  /** @type {JSONObject[]} */
  const doubts = doubtfulDetails;
  const names = [...new Set(doubts.map(({ resource }) => resource))];
  return names.map((name) => {
    const id = doubtful > doubts.length ? "" : [...new Set(doubts.flatMap(({ resource, other }) => (resource === name ? [other] : [])))].join(",");
    return h("a", { class: "button", href: address(`#/${name}/duplicates`, { confidence: "possible", id }) }, `Review the doubtful ${inWords(name)}`);
  });
}
