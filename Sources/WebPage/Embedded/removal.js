import { address, request, turns } from "./api.js";
import { curlLine } from "./curl.js";
import { openDialog, toast } from "./dialogs.js";
import { fill, h, warning } from "./dom.js";
import { byCurrentName, isToMany, relationshipsOf, resources } from "./schema.js";
import { listed, nameOf, sum } from "./words.js";

/** @typedef {import("./api.js").JSONObject} JSONObject */

/**
 * The relationships that a delete's `rule` parameter is about.
 * @type {(resource: string) => [string, JSONObject][]}
 */
const ruledRelationships = (resource) =>
  relationshipsOf(resource).filter(([name, relationship]) =>
    resources.get(resource)?.builtIn ? name === (resource === "films" ? "characters" : "films") : isToMany(relationship));

/**
 * The rules on offer, in words. `noAction` is left out: outside a batch it does what `deny` does.
 * @type {(resource: string, related: string) => Record<string, string>}
 */
const rulesFor = (resource, related) => ({
  ...(!resources.get(resource)?.builtIn && { "": "Follow the catalog's own rules", cascade: `Delete its ${related} too` }),
  nullify: `Keep its ${related}, unlinked`,
  ...(resource === "studios" && { cascade: "Delete its films too" }),
  ...(resource === "collections" && { cascade: "Also delete the films that are in no other collection" }),
  ...(resource === "films" && { cascade: "Also delete the characters that are in no other film" }),
  deny: `Delete it only if it has no ${related}`,
});

/** @type {(report: JSONObject) => string} */
const described = (report) => listed({ ...byCurrentName(report.deleted), links: sum(report.unlinked) });

/**
 * Asks before a delete, showing its dry run under the chosen rule.
 * @type {(resource: string, record: JSONObject) => void}
 */
export function remove(resource, record) {
  const ruled = ruledRelationships(resource);
  const related = ruled.map(([name]) => name).join(" and ");
  const ownRule = ruled.map(([, relationship]) => relationship.deleteRule).join(" and ");
  // A rule that could only refuse is no place to start.
  let rule = !resources.get(resource)?.builtIn ? "" : ownRule === "cascade" ? "cascade" : "nullify";
  const [outcome, nextTurn] = [h("div", { class: "stack", "aria-live": "polite" }), turns()];
  const confirm = h("button", { class: "primary" }, "Delete");

  /** @type {(dryRun: string) => import("./api.js").Call} */
  const call = (dryRun) => ({ method: "DELETE", path: address(`/v1/${resource}/${record.id}`, { rule, dryRun }) });

  let promised = "";

  /** @type {() => Promise<void>} */
  async function preview() {
    const isCurrent = nextTurn();
    const report = await request(call("true")).catch((error) => error);
    if (!isCurrent()) return;
    confirm.disabled = report instanceof Error;
    promised = confirm.disabled ? "" : `This removes ${described(report)}.`;
    fill(outcome, promised ? h("p", { class: "outcome" }, promised) : warning(report), curlLine(call("")));
  }

  /** @type {(chosen: string) => void} */
  function choose(chosen) {
    [rule, confirm.disabled] = [chosen, true];
    preview();
  }

  const choices = ruled.length > 0 && h("fieldset", {},
    h("legend", {}, `What happens to its ${related}? The catalog's own rule is ${ownRule}.`),
    Object.entries(rulesFor(resource, related)).map(([value, text]) =>
      h("label", { class: "choice" },
        h("input", { type: "radio", name: "rule", checked: value === rule, onchange: () => choose(value) }),
        h("span", {}, text), h("code", {}, value))));
  const dialog = openDialog(`Delete ${nameOf(resource, record)}?`, [choices, outcome], confirm, async () => {
    const seen = promised;
    await preview();
    if (promised !== seen) return outcome.prepend(warning("The catalog has changed since the preview. Look again, then confirm."));
    try {
      toast(`Removed ${described(await request(call("")))}.`);
      dialog.close();
      location.replace(`#/${resource}`);
    } catch (error) {
      fill(outcome, warning(error));
    }
  });
  choose(rule);
}
