import { button, h, rememberFocus } from "./dom.js";

/**
 * Opens a form over the page. It leaves the document when it closes.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {HTMLButtonElement} confirm
 * @param {() => unknown} submit
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, content, confirm, submit) {
  let isBusy = false;
  /** @type {(event: Event) => Promise<void>} */
  async function onsubmit(event) {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    await submit();
    isBusy = false;
  }
  // A live update may replace the button that opened it.
  const restoreFocus = rememberFocus(document.querySelector("main") ?? document.body);
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { "aria-label": title, onclose: () => [dialog.remove(), restoreFocus()] },
    h("form", { onsubmit, noValidate: true },
      h("h2", {}, title),
      content,
      h("div", { class: "actions" }, button("Cancel", () => dialog.close()), confirm)));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} text
 * @param {() => unknown} [undo]
 * @returns {void}
 */
export function toast(text, undo) {
  const notes = document.getElementById("toasts");
  if (notes?.lastChild?.textContent === text) return;
  /** @type {HTMLElement} */
  const note = h("p", {}, text, undo && button("Undo", () => [note.remove(), undo()]));
  notes?.append(note);
  setTimeout(() => note.remove(), undo ? 12_000 : 5000);
}
