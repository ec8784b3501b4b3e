import { address, request } from "./api.js";
import { foldedCurl } from "./curl.js";
import { openDialog, toast } from "./dialogs.js";
import { button, fill, h } from "./dom.js";
import { complain, write } from "./undo.js";
import { counted, singular, spelled } from "./words.js";

/**
 * @typedef {import("./api.js").JSONObject} JSONObject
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
 * @type {(place: string[], before: Part | undefined, after: Part | undefined, options?: Record<string, string>) => import("./api.js").Call}
 */
function patch(place, before, after, options = {}) {
  const renamed = before && after && before.name !== after.name && { originalName: before.name };
  const part = after ? { [after.name]: { ...difference(before?.declaration ?? {}, after.declaration), ...renamed } } : { [String(before?.name)]: null };
  const body = place.reduceRight((inner, key) => ({ [key]: inner }), /** @type {JSONObject} */ (part));
  return { method: "PATCH", path: address("/v1/schema", options), body: JSON.stringify(body) };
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
   * @type {{version: string, isLossy: boolean} | undefined}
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
    const [asked, { version }] = [call(), await request({ path: "/v1/schema" })];
    const answer = await request(asked);
    if (asked.body !== call().body) return;
    const isLossy = answer.steps.some(losesData) || Boolean(editor?.read().declaration.values);
    [previewed, confirm.textContent] = [{ version, isLossy }, "Apply"];
    const lines = [...answer.steps.map(described), answer.steps.length === 0 && "Nothing would change.", isLossy && "This cannot be undone."];
    fill(steps, h("ul", { class: isLossy ? "warning" : "outcome" }, lines.map((line) => line && h("li", {}, line))));
  }

  /** @type {(version: string, isLossy: boolean) => Promise<void>} */
  async function apply(version, isLossy) {
    const after = editor?.read();
    forget();
    await write({ ...patch(place, before, after, { discard: String(isLossy) }), headers: { "If-Match": `"${version}"` } });
    dialog.close();
    // History cannot undo a change of the schema, but the opposite change can. It is refused if data would be lost.
    const undo = () => write(patch(place, after, before)).then(() => toast("The schema is as it was."), complain);
    toast("Changed the schema.", !isLossy && button("Undo", undo));
  }

  const dialog = openDialog(title, [editor?.form, steps, curl.element], confirm, () =>
    previewed ? apply(previewed.version, previewed.isLossy) : preview());
  editor?.form.addEventListener("input", forget);
  forget();
  if (!editor) confirm.click();
}
