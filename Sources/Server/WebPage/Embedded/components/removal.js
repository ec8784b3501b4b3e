import { address, batch, request, turns } from "../api/api.js";
import { here } from "../api/query.js";
import { isOwned, isToMany, relationshipsOf, resources } from "../api/schema.js";
import { change } from "../api/undo.js";
import { hasRole } from "../api/user.js";
import { caption } from "./cards.js";
import { foldedCurl } from "./curl.js";
import { openDialog } from "./dialogs.js";
import { checkbox, fill, h, labelled, warning } from "./dom.js";
import { candidates } from "./links.js";
import { picker } from "./picker.js";
import { counted, inWords, listed, nameOf, singular, sum } from "./words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/**
 * The relationships about which a delete asks: those that hold records, and offer more than to drop their links.
 * @type {(resource: string, records: JSONObject[]) => [string, JSONObject][]}
 */
const ruledRelationships = (resource, records) =>
  relationshipsOf(resource).filter(([name, relationship]) =>
    isToMany(relationship) && records.some((record) => record[relationship.count] > 0) &&
    (!relationship.builtIn || name === (resource === "films" ? "characters" : "films")));

/**
 * The rules on offer, in words. `move` is this page's own: a batch that deletes under `noAction`, and then reassigns.
 * @type {(resource: string, name: string, relationship: JSONObject) => Record<string, string>}
 */
function rulesFor(resource, name, { kind, builtIn, to, inverse }) {
  const [related, one] = [inWords(name), inWords(singular(resource))];
  const canCascade = !builtIn || !["characters", "people"].includes(resource);
  const canUnlink = !resources.get(to)?.relationships[inverse.name].required;
  return {
    deny: `Delete nothing while there are ${related}`,
    ...(canUnlink && { nullify: `Keep the ${related}, unlinked` }),
    ...(kind === "oneToMany" && { move: `Move the ${related} to another ${one}`, cascade: `Delete the ${related} too` }),
    ...(kind === "manyToMany" && canCascade && { cascade: `Also delete the ${related} that have no other ${one}` }),
  };
}

/**
 * The rules that take the caller's own records out of a delete's way: a rating goes, and a list only loses the film.
 * @type {(resource: string) => Record<string, string>}
 */
const rulesForOwned = (resource) =>
  Object.fromEntries(relationshipsOf(resource)
    .filter(([, each]) => isToMany(each) && isOwned(each.to) && ["deny", "noAction"].includes(each.deleteRule))
    .map(([name, { kind }]) => [`rule.${name}`, kind === "oneToMany" ? "cascade" : "nullify"]));

/**
 * Asks before a delete. It starts on the catalog's own rules, and shows the dry run of whichever are chosen.
 * @param {string} resource
 * @param {JSONObject[]} records With `matches`, one object that has the sums of their counts.
 * @param {{filters: URLSearchParams, total: number}} [matches] Deletes all that pass these filters.
 * @returns {void}
 */
export function remove(resource, records, matches) {
  const [ids, ruled] = [records.map(({ id }) => id).join(","), ruledRelationships(resource, records)];
  // Outside a batch, `noAction` does what `deny` does.
  const rules = new Map(ruled.map(([name, { deleteRule }]) => [name, deleteRule === "noAction" ? "deny" : deleteRule]));
  const [outcome, curl, nextTurn] = [h("div", { class: "stack", "aria-live": "polite" }), foldedCurl(), turns()];
  const confirm = h("button", { class: "primary" }, "Delete");
  const moved = () => ruled.filter(([name]) => rules.get(name) === "move");
  /**
   * The record that moved ones go to.
   * @type {JSONObject | undefined}
   */
  let heir;
  let promised = "";

  const heirs = picker(async (text) =>
    (await candidates(resource, text)).filter(({ id }) => !records.some((record) => record.id === id)).map((each) =>
      ({ text: nameOf(resource, each), note: caption(each), choose: () => [(heir = each), preview()] })));
  const heirChoice = h("div", { class: "stack", hidden: true }, labelled("Move them to", heirs.input), heirs.list);
  // Owned records have no counts, so these choices appear only once a dry run is refused because of them.
  const [mine, others] = ["Also remove it from my own records", "Also remove it from other users' records"].map((text) =>
    Object.assign(checkbox(text, { onchange: preview }), { hidden: true }));

  /** @type {(refusal: JSONObject) => void} */
  function offerWayPast({ records: obstacles }) {
    if (!obstacles) others.hidden = !hasRole("admin");
    else if (isOwned(obstacles[0].resource)) mine.hidden = Object.keys(rulesForOwned(resource)).length === 0;
  }

  /** @type {(dryRun: string) => import("../api/api.js").Call} */
  function call(dryRun) {
    const chosen = [...rules].map(([name, rule]) => ({ [`rule.${name}`]: rule === "move" ? "noAction" : rule }));
    if (mine.querySelector(":checked")) chosen.push(rulesForOwned(resource));
    if (others.querySelector(":checked")) chosen.push({ discard: "true" });
    const path = !matches && records.length === 1 ? address(`/v1/${resource}/${ids}`, ...chosen)
      : address(`/v1/${resource}`, matches?.filters ?? { id: ids }, ...chosen);
    const moves = moved().map(([, { to, inverse }]) =>
      ({ method: "PATCH", path: address(`/v1/${to}`, { [`${inverse.name}Id`]: ids }), body: { [`${inverse.name}Id`]: heir?.id } }));
    const whole = moves.length ? batch([{ method: "DELETE", path }, ...moves]) : { method: "DELETE", path };
    return dryRun ? { ...whole, path: `${whole.path}${whole.path.includes("?") ? "&" : "?"}dryRun=true` } : whole;
  }

  /** @type {(answer: JSONObject, verbs: string[]) => string} */
  function described(answer, [removes, moves]) {
    const [report, ...patches] = answer.results?.map((/** @type {JSONObject} */ result) => result.body) ?? [answer];
    const gone = listed({ ...report.deleted, links: sum(report.unlinked) });
    const kept = moved().map(([, { to }], index) => counted(patches[index].updated, to)).join(" and ");
    return `${removes} ${gone}${kept && heir ? `, and ${moves} ${kept} to ${nameOf(resource, heir)}` : ""}.`;
  }

  /** @type {() => Promise<void>} */
  async function preview() {
    const isCurrent = nextTurn();
    [heirChoice.hidden, confirm.disabled] = [moved().length === 0, true];
    const [denied] = ruled.filter(([name]) => rules.get(name) === "deny");
    if (denied) {
      const left = counted(records.reduce((total, record) => total + record[denied[1].count], 0), denied[1].to);
      return fill(outcome, h("p", { class: "outcome" }, `Choose what happens to the ${left} first.`));
    }
    if (!heirChoice.hidden && !heir) {
      fill(outcome);
      return heirs.refresh();
    }
    const answer = await request(call("true")).catch((error) => error);
    if (!isCurrent()) return;
    confirm.disabled = answer instanceof Error;
    if (answer.facts?.code === "deleteDenied") offerWayPast(answer.facts);
    promised = confirm.disabled ? "" : described(answer, ["This removes", "moves"]);
    fill(outcome, promised ? h("p", { class: "outcome" }, promised) : warning(answer));
    curl.show(call(""));
  }

  const choices = ruled.map(([name, relationship]) =>
    h("fieldset", {},
      h("legend", {}, `What happens to the ${inWords(name)}?`),
      Object.entries(rulesFor(resource, name, relationship)).filter(([rule]) => rule !== "move" || !matches).map(([rule, text]) =>
        h("label", { class: "choice" },
          h("input", { type: "radio", name, checked: rule === rules.get(name), onchange: () => [rules.set(name, rule), preview()] }),
          h("span", {}, text), rule === rules.get(name) && h("small", {}, "The catalog's rule")))));
  const title = `Delete ${!matches && records.length === 1 ? nameOf(resource, records[0]) : counted(matches?.total ?? records.length, resource)}?`;
  const dialog = openDialog(title, [...choices, heirChoice, mine, others, outcome, curl.element], confirm, async () => {
    const seen = promised;
    await preview();
    if (promised !== seen) return outcome.prepend(warning("The catalog has changed since the preview. Look again, then confirm."));
    await change(call(""), (answer) => described(answer, ["Removed", "moved"]));
    dialog.close();
    if (/\/\d+$/.test(here().path)) location.replace(`#/${resource}`);
  });
  preview();
}
