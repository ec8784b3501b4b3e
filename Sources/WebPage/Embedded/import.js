import { address, openAPI, request, turns } from "./api.js";
import { curlLine } from "./curl.js";
import { button, emptyState, fill, h, labelled, select, table, throttled, warning } from "./dom.js";
import { byCurrentName } from "./schema.js";
import { counted, listed, number, spelled, sum } from "./words.js";

/** @typedef {import("./api.js").JSONObject} JSONObject */

/** @type {() => import("./main.js").View} */
export function importView() {
  const stage = h("div", { class: "stack", "aria-live": "polite" },
    curlLine({ method: "POST", path: "/v1/import", body: new File([], "films.csv") }));
  /** @type {(file?: File) => void} */
  function take(file) {
    if (file) fill(stage, importOf(file));
    picker.value = "";
  }
  const picker = h("input", { type: "file", class: "hidden", onchange: () => take(picker.files?.[0]) });
  /** @type {(event: DragEvent) => void} */
  function ondrag(event) {
    event.preventDefault();
    zone.classList.toggle("over", event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer?.files[0]);
  }
  const zone = h("label", { class: "drop", ondragover: ondrag, ondragleave: ondrag, ondrop: ondrag }, picker,
    h("strong", {}, "Drop a file here, or choose one"),
    h("small", {}, "CSV, TSV, JSON or JSON Lines, plain or gzipped. You see what it would do before anything is stored."));
  const element = h("div", { class: "narrow stack" }, h("h1", {}, "Import"), zone, stage);
  return { element, update: async () => void (document.title = "Import · Marquee") };
}

/**
 * One file: a dry run, again after each correction, and then the import.
 * @type {(file: File) => HTMLElement}
 */
function importOf(file) {
  /** The user's corrections, by column. @type {Map<string, string>} */
  const corrections = new Map();
  /** @type {string[]} */
  let columns = [];
  const [outcome, details, line, nextTurn] = [h("div"), h("div", { class: "stack" }), h("div"), turns()];
  const confirm = button("Import", run, { class: "primary" });
  const rehearseSoon = throttled(600, rehearse);
  /** @type {(event: {target: HTMLInputElement}) => void} */
  function oninput({ target }) {
    // These two decide what the columns are.
    if (["encoding", "headerLine"].includes(target.name)) corrections.clear();
    nextTurn();
    wait("Reading the file…");
    rehearseSoon();
  }
  const options = h("form", { class: "fields", oninput, onsubmit: () => false },
    labelled("Encoding", h("input", { name: "encoding", placeholder: "Found from the file" })),
    labelled("Header line", h("input", { name: "headerLine", inputMode: "numeric", placeholder: "Found from the file" })),
    labelled("Dates", select([["", "Found from the file"], ["dmy", "Day first"], ["mdy", "Month first"]], { name: "dateOrder" })),
    labelled("Where a stored value differs", select([["", "Keep it"], ["true", "Take the file's"]], { name: "overwrite" })));
  const element = h("section", { class: "stack" },
    h("header", { class: "heading" }, h("h2", {}, file.name), confirm), outcome, line, details, h("h3", {}, "Options"), options);

  /** @type {(dryRun: string) => import("./api.js").Call} */
  function call(dryRun) {
    const maps = [...corrections].map(([column, field]) => ({ map: `${column}:${field}` }));
    const chosen = [...new FormData(options)].map(([name, value]) => ({ [name]: String(value).trim() }));
    return { method: "POST", path: address("/v1/import", ...maps, ...chosen, { dryRun }), body: file };
  }

  /** @type {(text: string) => void} */
  function wait(text) {
    confirm.disabled = true;
    fill(outcome, h("p", { class: "outcome" }, text, h("progress")));
  }

  /** @type {() => Promise<void>} */
  async function rehearse() {
    const isCurrent = nextTurn();
    wait("Reading the file…");
    const report = await request(call("true")).catch((error) => error);
    const fields = (await openAPI().catch(() => null))?.components.parameters.map.schema["x-fields"] ?? [];
    if (!isCurrent()) return;
    const hasFailed = (confirm.disabled = "facts" in report);
    const found = hasFailed ? report.facts.columns : [...Object.keys(report.columns), ...report.ignoredColumns];
    // Rows keep their places while they are corrected.
    if (found?.some((/** @type {string} */ each) => !columns.includes(each))) columns = found.filter(Boolean);
    fill(outcome, hasFailed ? warning(report) : h("p", { class: "outcome" }, `Nothing is stored yet. ${summary(report)}`));
    fill(line, curlLine(call("")));
    fill(details, mapping(new Map(hasFailed ? corrections : Object.entries(report.columns)), fields), !hasFailed && warnings(report));
  }

  /** @type {(column: string, field: string) => void} */
  function correct(column, field) {
    // Only the cast can come from several columns.
    for (const [other, taken] of corrections) if (taken === field && field !== "cast") corrections.set(other, "");
    corrections.set(column, field);
    rehearse();
  }

  /** @type {(mapped: Map<string, string>, fields: string[]) => HTMLElement[]} */
  function mapping(mapped, fields) {
    const rows = columns.map((column) => {
      const value = mapped.get(column) ?? "";
      const choices = [...new Set([...fields, value])].filter(Boolean).map((field) => [field, spelled(field)]);
      /** @type {HTMLSelectElement} */
      const control = select([["", "Ignore"], ...choices], {
        value, class: value ? "" : "muted", "aria-label": `Column ${column}`, "data-focus": column,
        onchange: () => correct(column, control.value),
      });
      return [column, control];
    });
    return rows.length ? [h("h3", {}, "Columns"), table(["In the file", "In the catalog"], rows)] : [];
  }

  /** @type {() => Promise<void>} */
  async function run() {
    nextTurn();
    wait("Importing…");
    try {
      const report = await request(call(""));
      const browse = h("a", { class: "button primary", href: "#/films?sort=-id" }, "See the films");
      fill(element, emptyState(`Imported ${file.name}`, summary(report), browse), warnings(report));
      browse.focus();
    } catch (error) {
      fill(outcome, warning(error));
      confirm.disabled = false;
    }
  }
  rehearse();
  return element;
}

/** @type {(report: JSONObject) => string} */
function summary(report) {
  const [created, updated] = [listed({ ...byCurrentName(report.created), links: sum(report.linked) }), listed(byCurrentName(report.updated))];
  return [
    `${counted(report.rows, "rows")} read.`,
    created && `New: ${created}.`,
    updated && `Updated: ${updated}.`,
    !created && !updated && "The catalog has it all already.",
    report.skipped && `Skipped: ${counted(report.skipped, "rows")}.`,
    report.conflicts && `Kept: ${counted(report.conflicts, "stored values")} that the file gives differently.`,
  ].filter(Boolean).join(" ");
}

/** @type {(report: JSONObject) => HTMLElement[]} */
function warnings({ warnings, warningCount }) {
  if (!warningCount) return [];
  const shown = warningCount > warnings.length ? `, of which the first ${warnings.length}` : "";
  const rows = warnings.map((/** @type {JSONObject} */ each) => [each.line === null ? "" : number(each.line), each.column, each.detail]);
  return [h("h3", {}, counted(warningCount, "warnings") + shown), table(["Line", "Column", "What is wrong"], rows)];
}
