import { address, get } from "../api/api.js";
import { viewLink } from "../api/query.js";
import { write } from "../api/undo.js";
import { fill, h, warning } from "../components/dom.js";
import { dropZone } from "../components/drop.js";
import { details, reviewLinks } from "../components/report.js";
import { unmatchedFilms } from "../components/unmatched.js";
import { listed, number, sum } from "../components/words.js";
import { namer } from "./history.js";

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

/** The most choices that fit into the address of one request. */
const mostChoicesAtOnce = 400;

/**
 * Imports a file, and shows in `status` how far the server has come.
 * @type {(file: File, choices: [string, number][], status: HTMLElement) => Promise<JSONObject>}
 */
async function send(file, choices, status) {
  const text = h("span", {}, stages.none);
  const bar = h("progress", { "aria-label": "Progress of the import" });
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
 * The server's remedies are the API's options, so for a file that it cannot read they are folded away.
 * @type {(error: any) => HTMLElement}
 */
const refusal = (error) =>
  (error.facts?.code === "invalidImport"
    ? warning("This file could not be read. Bring an export of Letterboxd, IMDb, Trakt or Marquee, just as you downloaded it.",
      h("details", {}, h("summary", {}, "The details"), error.message))
    : warning(error));

/**
 * One file: its import, and then another for each round of films that the user has settled.
 * @type {(file: File) => HTMLElement}
 */
function importOf(file) {
  const status = h("div", { "aria-live": "polite", class: "stack" });
  const remarks = h("div");
  /**
   * The reports of the rounds that have not been taken back.
   * @type {JSONObject[]}
   */
  let reports = [];
  const unmatched = unmatchedFilms(run);

  /** @type {import("../components/unmatched.js").ImportAgain} */
  async function run(choices) {
    const start = reports.length;
    try {
      let done = 0;
      do reports.push(await send(file, choices.slice(done, (done += mostChoicesAtOnce)), status));
      while (done < choices.length);
      await show(reports[reports.length - 1]);
    } catch (error) {
      return void fill(status, refusal(error));
    }
    const round = reports.slice(start);
    return async () => {
      for (const id of round.flatMap(({ changesets }) => changesets).reverse()) await write({ method: "POST", path: `/v1/changesets/${id}/undo` });
      reports = reports.filter((report) => !round.includes(report));
    };
  }

  /** @type {(latest: JSONObject) => Promise<void>} */
  async function show(latest) {
    const created = Object.fromEntries(reports.flatMap((report) => Object.keys(report.created))
      .map((name) => [name, sum(reports.map((report) => report.created[name] ?? 0))]));
    const added = listed(created);
    const updatedCount = sum(reports.map((report) => sum(report.updated)));
    const updated = updatedCount > 0 ? ` Updated ${number(updatedCount)} that you had.` : "";
    const nothing = latest.unmatched > 0 ? "Nothing was added yet." : "You had all of this already.";
    const places = [["viewings", viewLink("diary"), "diary"], ...["ratings", "watchlist", "lists"].map((name) => [name, `#/${name}`, name])];
    const name = await namer(latest.conflictDetails.map((/** @type {JSONObject} */ { resource, record }) => [resource, record]));
    fill(status,
      h("p", { class: "outcome" }, added ? `Added ${added}. It is all private.${updated}` : updated || nothing),
      h("div", { class: "actions" },
        places.map(([resource, href, text]) => created[resource] > 0 && h("a", { class: "button", href }, `See your ${text}`)), reviewLinks(latest)));
    unmatched.show(latest.unmatchedRows, latest.unmatched);
    const found = details(latest, name);
    const problems = listed({ warnings: latest.warningCount, conflicts: latest.conflicts });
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
