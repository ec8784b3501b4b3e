import { address, openAPI, request, turns } from "../api/api.js";
import { here } from "../api/query.js";
import { fieldsOf, isWritable, relationshipsOf, resources } from "../api/schema.js";
import { change } from "../api/undo.js";
import { foldedCurl } from "../components/curl.js";
import { button, emptyState, fill, h, labelled, select, throttled, warning } from "../components/dom.js";
import { dropZone } from "../components/drop.js";
import { columnMapping } from "../components/mapping.js";
import { details, reviewLinks, summary } from "../components/report.js";
import { inWords, spelled } from "../components/words.js";

/** @typedef {import("../api/api.js").Call} Call */

/** The options that decide what the columns are, so that corrections to them no longer hold. */
const columnOptions = ["into", "encoding", "headerLine", "sheet", "separator"];

/** @type {() => import("../main.js").View} */
export function importView() {
  const [stage, curl] = [h("div", { class: "stack", "aria-live": "polite" }), foldedCurl()];
  curl.show({ method: "POST", path: "/v1/import", body: new File([], "films.csv") });
  const note = "An xlsx or ods workbook, CSV, JSON or NFO, also in a zip. You see what it would do before anything is stored.";
  const zone = dropZone(note, (file) => fill(stage, importOf(file, curl.show)));
  const element = h("div", { class: "narrow stack" }, h("h1", {}, "Import"), zone, stage, curl.element);
  return { element, update: async () => void (document.title = "Import · Marquee") };
}

/** @type {(changed: (name: string) => void) => HTMLFormElement} */
function optionsForm(changed) {
  const found = "Found from the file";
  /** @type {(label: string, name: string) => HTMLElement} */
  const typed = (label, name) => labelled(label, h("input", { name, placeholder: found }));
  const targets = [...resources.keys()].map((name) => [name === "films" ? "" : name, spelled(name)]);
  return h("form", { class: "fields", oninput: (/** @type {any} */ event) => changed(event.target.name), onsubmit: () => false },
    labelled("The rows are", select(targets, { name: "into", value: here().query.get("into") ?? "" })),
    labelled("Where a stored value differs", select([["", "Keep it"], ["true", "Take the file's"]], { name: "overwrite" })),
    labelled("Rows that match nothing", select([["", "Add them"], ["false", "Leave them out"]], { name: "create" })),
    labelled("Titles that are spelt differently", select([["", "Join them when it is certain"], ["exact", "Keep them apart"]], { name: "match" })),
    labelled("Dates", select([["", found], ["dmy", "Day first"], ["mdy", "Month first"]], { name: "dateOrder" })),
    typed("The best possible rating", "ratingScale"), typed("Sheet", "sheet"), typed("Header line", "headerLine"),
    typed("Separator", "separator"), typed("Encoding", "encoding"));
}

/**
 * What a column can hold. Films also take names that are no field, such as `writers`.
 * @type {(resource: string) => Promise<string[]>}
 */
async function targetsIn(resource) {
  if (resource === "films") return (await openAPI().catch(() => null))?.components.parameters.map.schema["x-fields"] ?? [];
  const related = relationshipsOf(resource).filter(([, each]) => isWritable(resource, each));
  return [...fieldsOf(resource).filter(([, field]) => !field.readOnly), ...related].map(([name]) => name);
}

/**
 * One file: a dry run, again after each correction, and then the import.
 * @type {(file: File, showCall: (call: Call) => void) => HTMLElement}
 */
function importOf(file, showCall) {
  const [outcome, findings, nextTurn] = [h("div"), h("div", { class: "stack" }), turns()];
  const [confirm, mapping, rehearseSoon] = [button("Import", run, { class: "primary" }), columnMapping(rehearse), throttled(600, rehearse)];
  const options = optionsForm((name) => {
    if (columnOptions.includes(name)) mapping.reset();
    wait("Reading the file…");
    rehearseSoon();
  });
  const resource = () => String(new FormData(options).get("into") || "films");
  const element = h("section", { class: "stack" },
    h("header", { class: "heading" }, h("h2", {}, file.name), confirm), outcome, findings, h("h3", {}, "Options"), options);

  /** @type {(dryRun: string) => Call} */
  function call(dryRun) {
    const chosen = [...new FormData(options)].map(([name, value]) => ({ [name]: String(value).trim() }));
    return { method: "POST", path: address("/v1/import", ...mapping.parameters(), ...chosen, { fileName: file.name, dryRun }), body: file };
  }

  /**
   * Shows that the server is at work. The result says whether it is still this work that is waited for.
   * @type {(text: string) => () => boolean}
   */
  function wait(text) {
    confirm.disabled = true;
    fill(outcome, h("p", { class: "outcome" }, text, h("progress", { "aria-label": text })));
    return nextTurn();
  }

  /** @type {() => Promise<void>} */
  async function rehearse() {
    const isCurrent = wait("Reading the file…");
    const [report, fields] = await Promise.all([request(call("true")).catch((error) => error), targetsIn(resource())]);
    if (!isCurrent()) return;
    confirm.disabled = report instanceof Error;
    showCall(call(""));
    if (confirm.disabled) fill(outcome, warning(report));
    else fill(outcome, h("p", { class: "outcome" }, `Nothing is stored yet. ${summary(report, false)}`));
    fill(findings, mapping.draw(report.facts ?? report, fields), !confirm.disabled && details(report));
  }

  /** @type {() => Promise<void>} */
  async function run() {
    wait("Importing…");
    try {
      const report = await change(call(""), () => `Imported ${file.name}.`);
      const browse = h("a", { class: "button primary", href: `#/${resource()}?sort=-id` }, `See the ${inWords(resource())}`);
      fill(element, emptyState(`Imported ${file.name}`, summary(report, true), browse, ...reviewLinks(report)), details(report));
      browse.focus();
    } catch (error) {
      fill(outcome, warning(error));
      confirm.disabled = false;
    }
  }
  rehearse();
  return element;
}
