import { address, request, withJSON } from "../api/api.js";
import { complain, write } from "../api/undo.js";
import { foldedCurl } from "./curl.js";
import { openDialog, toast } from "./dialogs.js";
import { button, fill, h } from "./dom.js";
import { counted, singular, spelled } from "./words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {{name: string, declaration: JSONObject}} Part A field, a relationship or a resource, as it is declared.
 */

/** @type {(value: unknown) => value is JSONObject} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * The merge patch that turns one declaration into another.
 * @type {(before: JSONObject, after: JSONObject) => JSONObject}
 */
const difference = (before, after) =>
  Object.fromEntries(Object.keys({ ...before, ...after }).flatMap((key) => {
    const [was, now] = [before[key] ?? null, after[key] ?? null];
    if (JSON.stringify(was) === JSON.stringify(now)) return [];
    return [[key, isObject(was) && isObject(now) ? difference(was, now) : now]];
  }));

/**
 * The call that adds, changes, renames or removes the part at `place`.
 * @type {(place: string[], before: Part | undefined, after: Part | undefined, options?: Record<string, string>) => import("../api/api.js").Call}
 */
function patch(place, before, after, options = {}) {
  const renamed = before && after && before.name !== after.name && { originalName: before.name };
  const part = after ? { [after.name]: { ...difference(before?.declaration ?? {}, after.declaration), ...renamed } } : { [String(before?.name)]: null };
  const body = place.reduceRight((inner, key) => ({ [key]: inner }), /** @type {JSONObject} */ (part));
  return withJSON("PATCH", address("/v1/schema", options), body);
}

/** @type {(step: JSONObject) => boolean} */
const losesData = ({ action, records }) => action === "remove" && records > 0;

/** @type {(step: JSONObject) => string} */
function described(step) {
  const [, , resource, ...inner] = step.path.split("/");
  const kind = inner.length > 2 ? "link field" : singular(inner[0] ?? "resources");
  const part = inner.length ? `the ${kind} ${inner.at(-1)} of ${resource}` : `the resource ${resource}`;
  const records = counted(step.records, "records");
  const effect = losesData(step) ? `, and lose its data in ${records}` : step.records ? `, which touches ${records}` : "";
  return `${spelled(step.action)} ${part}${effect}.`;
}

/**
 * A form that changes the schema. The first press shows the steps of a dry run, and the second applies them.
 * @param {string} title
 * @param {string[]} place Where the part is in the schema's document.
 * @param {Part | undefined} before
 * @param {{form: HTMLElement, read: () => Part}} [editor] Without one, the part is removed.
 * @returns {void}
 */
export function migrate(title, place, before, editor) {
  const [steps, curl, confirm] = [h("div", { "aria-live": "polite" }), foldedCurl(), h("button", { class: "primary" })];
  /**
   * What the dry run showed, while the form still says the same.
   * @type {{version: string, isLossy: boolean, isFilling: boolean} | undefined}
   */
  let previewed;

  /** @type {() => void} */
  function forget() {
    [previewed, confirm.textContent] = [undefined, "Preview"];
    fill(steps);
    curl.show(patch(place, before, editor?.read()));
  }

  /** @type {() => Promise<void>} */
  async function preview() {
    const call = () => patch(place, before, editor?.read(), { dryRun: "true", discard: "true" });
    const [asked, name, schema] = [call(), editor?.read().name, await request({ path: "/v1/schema" })];
    // To the server, adding a part that exists is changing it.
    const neighbours = place.reduce((outer, key) => outer?.[key], schema) ?? {};
    if (name && name !== before?.name && Object.hasOwn(neighbours, name)) throw new Error(`The name ${name} is taken. Choose another.`);
    const answer = await request(asked);
    if (asked.body !== call().body) return;
    const isLossy = answer.steps.some(losesData) || Boolean(editor?.read().declaration.values);
    const isFilling = !before && answer.steps.some((/** @type {JSONObject} */ { records }) => records > 0);
    [previewed, confirm.textContent] = [{ version: schema.version, isLossy, isFilling }, "Apply"];
    const lines = [...answer.steps.map(described), answer.steps.length === 0 && "Nothing would change.", isLossy && "This cannot be undone."];
    fill(steps, h("ul", { class: isLossy ? "warning" : "outcome" }, lines.map((line) => line && h("li", {}, line))));
  }

  /** @type {(plan: NonNullable<typeof previewed>) => Promise<void>} */
  async function apply({ version, isLossy, isFilling }) {
    const after = editor?.read();
    forget();
    await write({ ...patch(place, before, after, { discard: String(isLossy) }), headers: { "If-Match": `"${version}"` } });
    dialog.close();
    if (after && place.length === 1) location.replace(address("#/schema", { resource: after.name }));
    // History cannot undo a change of the schema, but the opposite change can. It is refused if data would be lost.
    const revert = () => write(patch(place, after, before)).then(() => toast("The schema is as it was."), complain);
    // A new field with a default holds data from the start, so its removal is previewed.
    const undo = () => (isFilling ? migrate(`Remove ${after?.name}?`, place, after) : revert());
    toast("Changed the schema.", !isLossy && button("Undo", undo, { "aria-keyshortcuts": "Control+Z" }));
  }

  const dialog = openDialog(title, [editor?.form, steps, curl.element], confirm, () => (previewed ? apply(previewed) : preview()));
  editor?.form.addEventListener("input", forget);
  forget();
  if (!editor) confirm.click();
}
