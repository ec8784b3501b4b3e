import { address } from "../api/api.js";
import { namingInclude } from "../api/schema.js";
import { change } from "../api/undo.js";
import { foldedCurl } from "./curl.js";
import { openDialog } from "./dialogs.js";
import { fill, h, warning } from "./dom.js";
import { changesIn, recordFields, settle, showFaults } from "./fields.js";
import { inWords, nameOf, singular } from "./words.js";

/**
 * The form for a new record, or for changes to one.
 * @param {string} resource
 * @param {import("../api/api.js").JSONObject} [record]
 * @returns {void}
 */
export function edit(resource, record) {
  const fields = recordFields(resource, record);
  let version = record?.version;
  const [failure, curl] = [h("div"), foldedCurl()];
  const confirm = h("button", { class: "primary" }, record ? "Save" : "Create");

  /** @type {() => import("../api/api.js").Call} */
  function call() {
    const body = JSON.stringify(changesIn(fields));
    const include = namingInclude(resource);
    if (!record) return { method: "POST", path: address(`/v1/${resource}`, { onConflict: "error", include }), body };
    return { method: "PATCH", path: address(`/v1/${resource}/${record.id}`, { include }), body, headers: { "If-Match": `"${version}"` } };
  }
  const showLine = () => curl.show(call());
  const form = h("div", { class: "fields", oninput: showLine }, fields.map((field) => field.row));
  const title = record ? `Edit ${nameOf(resource, record)}` : `New ${inWords(singular(resource))}`;

  const dialog = openDialog(title, [form, failure, curl.element], confirm, async () => {
    await settle(fields);
    try {
      const saved = await change(call(), (answer) => `Saved ${nameOf(resource, answer)}.`);
      dialog.close();
      location.hash = `#/${resource}/${saved.id}`;
    } catch (error) {
      const { facts } = /** @type {import("../api/api.js").Problem} */ (error);
      const areAllShown = showFaults(fields, facts.errors ?? []);
      if (facts.code !== "versionMismatch") return fill(failure, !areAllShown && warning(error));
      version = facts.version;
      confirm.textContent = "Save anyway";
      showLine();
      fill(failure, warning(
        `Someone else changed this ${inWords(singular(resource))} while you were editing, so nothing was saved. ` +
        "Cancel to see their version, or save anyway to set only the fields that you changed."));
    }
  });
  showLine();
}
