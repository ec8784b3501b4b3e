import { withJSON } from "../api/api.js";
import { change } from "../api/undo.js";
import { isReadable, toast } from "./dialogs.js";
import { button } from "./dom.js";
import { changesIn, recordFields, settle } from "./fields.js";
import { UnknownName } from "./relatedfield.js";
import { inWords, nameOf } from "./words.js";

/**
 * Turns a table's cell into a control. Enter, or leaving it, stores the value; Escape takes it back.
 * @type {(cell: HTMLElement, resource: string, record: import("../api/api.js").JSONObject, name: string) => void}
 */
export function editCell(cell, resource, record, name) {
  const field = recordFields(resource, record).find(({ path }) => path[0] === name);
  if (!field || cell.classList.contains("editing")) return;
  const { control } = field;
  const fields = [field];
  let [shown, refused, isBusy] = [cell.textContent, field.initial, false];

  /** @type {() => void} */
  function close() {
    control.onblur = null;
    if (cell.contains(document.activeElement)) cell.focus();
    cell.classList.remove("editing");
    cell.textContent = shown;
    dispatchEvent(new Event("catalogchange"));
  }

  /** @type {() => Promise<void>} */
  async function save() {
    if (isBusy || !isReadable(control)) return;
    if (Object.keys(changesIn(fields)).length === 0) return close();
    isBusy = true;
    try {
      await settle(fields);
      const call = withJSON("PATCH", `/v1/${resource}/${record.id}`, changesIn(fields));
      const saved = await change(call, () => `Changed the ${inWords(name)} of ${nameOf(resource, record)}.`);
      // Until the table is drawn again, the row stands for what is stored.
      Object.assign(record, saved);
      shown = control.value;
      close();
    } catch (error) {
      refused = control.value;
      control.setAttribute("aria-invalid", "true");
      const offer = error instanceof UnknownName && error.offer;
      toast(`${/** @type {Error} */ (error).message} Correct it, or press Escape.`, offer && button(offer.text, () => [offer.allowCreating(), save()]));
    }
    isBusy = false;
  }

  control.onkeydown = (event) => {
    if (event.key === "Escape") close();
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    save();
  };
  control.onblur = () => {
    // Going to another window, say to look something up, does not leave the cell.
    if (document.activeElement === control) return;
    // A refused value stays on the screen, so that what was typed is not lost.
    if (control.value === field.initial || control.value !== refused) save();
  };
  control.setAttribute("aria-label", `${inWords(name)} of ${nameOf(resource, record)}`);
  cell.classList.add("editing");
  cell.append(control, ...field.row.querySelectorAll("datalist"));
  control.focus();
  if (control instanceof HTMLInputElement) control.select();
}
