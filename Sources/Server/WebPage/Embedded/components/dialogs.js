import { button, fill, h, rememberFocus, warning } from "./dom.js";

/**
 * Opens a form over the page. It shows what `submit` throws, and leaves the document when it closes.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {HTMLButtonElement} confirm
 * @param {() => unknown} submit
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, content, confirm, submit) {
  let isBusy = false;
  const failure = h("div");
  /** @type {(event: Event) => Promise<void>} */
  async function onsubmit(event) {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    fill(failure);
    try {
      await submit();
    } catch (error) {
      fill(failure, warning(error));
    }
    isBusy = false;
  }
  // A live update may replace the button that opened it.
  const restoreFocus = rememberFocus(document.querySelector("main") ?? document.body);
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { "aria-label": title, onclose: () => [dialog.remove(), restoreFocus()] },
    h("form", { onsubmit, noValidate: true },
      h("h2", {}, title),
      content,
      failure,
      h("div", { class: "actions" }, button("Cancel", () => dialog.close()), confirm)));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Says what has just happened, in place of what was said before.
 * @type {(text: string, ...actions: import("./dom.js").Child[]) => void}
 */
export function toast(text, ...actions) {
  const note = h("p", {}, text, actions);
  document.getElementById("toasts")?.replaceChildren(note);
  setTimeout(() => note.remove(), actions.some(Boolean) ? 20_000 : 6000);
}
