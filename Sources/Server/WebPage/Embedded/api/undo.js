import { toast } from "../components/dialogs.js";
import { button } from "../components/dom.js";
import { counted } from "../components/words.js";
import { address, bodyOf, succeed } from "./api.js";
import { isMember } from "./user.js";

/** @typedef {import("./api.js").JSONObject} JSONObject */

/**
 * The changesets that this tab made and has not undone, oldest first.
 * @type {number[]}
 */
let made = [];

/**
 * Sends a write. The answer has no changeset if nothing changed, or if the change cannot be undone.
 * @type {(call: import("./api.js").Call) => Promise<{answer: JSONObject, changeset: number}>}
 */
export async function write(call) {
  const response = await succeed(call);
  // The view need not wait for the change feed to tell it of its own writes.
  dispatchEvent(new Event("catalogchange"));
  return { answer: await bodyOf(response), changeset: Number(response.headers.get("Changeset")) };
}

/**
 * Sends a write, confirms it in words and offers to undo it.
 * @type {(call: import("./api.js").Call, describe: (answer: JSONObject) => string) => Promise<JSONObject>}
 */
export async function change(call, describe) {
  const { answer, changeset } = await write(call);
  if (changeset) made.push(changeset);
  toast(describe(answer), changeset > 0 && button("Undo", () => undo(changeset)));
  return answer;
}

/**
 * Shows why a write failed, where there is no form to show it in.
 * @type {(error: Error) => void}
 */
export const complain = (error) => toast(error.message);

/** @type {(changeset: number, skipConflicts?: string) => import("./api.js").Call} */
const undoing = (changeset, skipConflicts = "") =>
  ({ method: "POST", path: address(`/v1/changesets/${changeset}/undo`, { skipConflicts }) });

/** @type {(changeset: number, skipConflicts?: string) => Promise<void>} */
export async function undo(changeset, skipConflicts = "") {
  made = made.filter((each) => each !== changeset);
  try {
    const { answer } = await write(undoing(changeset, skipConflicts));
    const skipped = answer.skippedCount ? `, except for ${counted(answer.skippedCount, "changes")} that later work depends on` : "";
    const done = isMember() ? "the change" : `changeset ${changeset}`;
    const redo = () => change(undoing(answer.id), () => `Redid ${done}.`).catch(complain);
    toast(`Undid ${done}${skipped}.`, button("Redo", redo));
  } catch (error) {
    const { message, facts } = /** @type {import("./api.js").Problem} */ (error);
    if (facts.code === "undoConflict" && isMember()) return toast("That has been changed again since, so it was not undone.");
    toast(message, facts.code === "undoConflict" && !skipConflicts && button("Undo the rest", () => undo(changeset, "true")));
  }
}

/** @type {() => void} */
export function undoLatest() {
  const latest = made.at(-1);
  if (latest) undo(latest);
  else toast(`This tab has nothing to undo.${isMember() ? "" : " Earlier changes are under History."}`);
}
