import { address, get } from "../api/api.js";
import { viewLink } from "../api/query.js";
import { write } from "../api/undo.js";
import { fill, h, warning } from "../components/dom.js";
import { dropZone } from "../components/drop.js";
import { details, reviewLinks } from "../components/report.js";
import { unmatchedFilms } from "../components/unmatched.js";
import { listed, number, sum } from "../components/words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/** @type {Record<string, string>} */
const stages = {
  none: "Sending the file…", waiting: "Waiting for another import to finish…", reading: "Reading the file…", matching: "Finding the films…",
  creating: "Adding films to the catalog…", storing: "Storing your records…",
};

const sources = [
  ["Letterboxd", "In its settings, choose Data and then Export your data. Bring the zip file as it is."],
  ["IMDb", "On the page of your ratings, your watchlist or a list, choose Export. Bring each CSV file in turn."],
  ["Trakt", "In its settings, choose Data and then export. Bring the zip file as it is."],
];

/** So many choices fit into the address of one request. */
const mostChoicesAtOnce = 400;

/**
 * Imports a file, and shows in `status` how far the server has come.
 * @type {(file: File, choices: [string, number][], status: HTMLElement) => Promise<JSONObject>}
 */
async function send(file, choices, status) {
  const [text, bar] = [h("span", {}, stages.none), h("progress", { "aria-label": "Progress of the import" })];
  fill(status, h("p", { class: "outcome" }, text, bar));
  const timer = setInterval(async () => {
    const { stage, done, total } = await get("/v1/me/import").catch(() => ({ stage: "none", done: 0, total: 0 }));
    if (stage === "none") return;
    text.textContent = total > 0 ? `${stages[stage]} ${number(done)} of ${number(total)}` : stages[stage];
    if (total > 0) bar.value = done / total;
  }, 200);
  const path = address("/v1/me/import", { fileName: file.name }, ...choices.map(([key, id]) => ({ choose: `${key}:${id}` })));
  return (await write({ method: "POST", path, body: file }).finally(() => clearInterval(timer))).answer;
}

/**
 * One file: its import, and then another for each round of films that the user has settled.
 * @type {(file: File) => HTMLElement}
 */
function importOf(file) {
  const [status, remarks] = [h("div", { "aria-live": "polite", class: "stack" }), h("div")];
  /** @type {Record<string, number>} */
  const created = {};
  let updatedCount = 0;
  const unmatched = unmatchedFilms(run);

  /**
   * Returns whether it succeeded.
   * @type {(choices: [string, number][]) => Promise<boolean>}
   */
  async function run(choices) {
    try {
      let report;
      let start = 0;
      do {
        report = await send(file, choices.slice(start, (start += mostChoicesAtOnce)), status);
        for (const [name, count] of Object.entries(report.created)) created[name] = (created[name] ?? 0) + count;
        updatedCount += sum(report.updated);
      } while (start < choices.length);
      show(report);
      return true;
    } catch (error) {
      fill(status, warning(error));
      return false;
    }
  }

  /** @type {(report: JSONObject) => void} */
  function show(report) {
    const added = listed(created);
    const updated = updatedCount > 0 ? ` Updated ${number(updatedCount)} that you had.` : "";
    const nothing = report.unmatched > 0 ? "Nothing was added yet." : "You had all of this already.";
    fill(status,
      h("p", { class: "outcome" }, added ? `Added ${added}. It is all private.${updated}` : updated || nothing),
      added && h("div", { class: "actions" },
        h("a", { class: "button", href: viewLink("diary") }, "See your diary"), h("a", { class: "button", href: "#/ratings" }, "See your ratings"), reviewLinks(report)));
    unmatched.show(report.unmatchedRows, report.unmatched);
    const found = details(report);
    const problems = listed({ warnings: report.warningCount, conflicts: report.conflicts });
    fill(remarks, found.length > 0 && h("details", { open: Boolean(problems) },
      h("summary", {}, problems ? `Not everything was taken: ${problems}` : "How the file was read"), h("div", { class: "stack" }, found)));
  }
  run([]);
  return h("section", { class: "stack" }, h("h2", {}, file.name), status, unmatched.element, remarks);
}

/** It stays when the user goes to another view, so that they can come back to the films that are left to settle. */
const stage = h("div", { class: "stack" });

/** @type {() => import("../main.js").View} */
export function ownImportView() {
  const help = h("dl", { class: "sources" }, sources.map(([name, steps]) => h("div", {}, h("dt", {}, name), h("dd", {}, steps))));
  const zone = dropZone("An export of Letterboxd, IMDb, Trakt or Marquee. Bringing the same file twice adds nothing.", (file) => fill(stage, importOf(file)));
  const element = h("div", { class: "narrow stack" }, h("h1", {}, "Bring your history"), zone, stage, help);
  return { element, update: async () => void (document.title = "Bring your history · Marquee") };
}
