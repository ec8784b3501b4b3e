import { button, fill, h, rememberFocus, warning } from "./dom.js";

/**
 * Opens a form over the page. It shows what `submit` throws, and leaves the document when it closes.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {HTMLButtonElement} confirm
 * @param {() => unknown} submit
 * @param {import("./dom.js").Child[]} [others] The buttons before `confirm`. Unless given, that is one to cancel.
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, content, confirm, submit, others = undefined) {
  let isBusy = false;
  const failure = h("div");
  /** @type {(event: Event) => Promise<void>} */
  async function onsubmit(event) {
    event.preventDefault();
    if (isBusy || ![...dialog.querySelectorAll("input")].every(isReadable)) return;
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
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.open || [dialog.remove(), restoreFocus()] },
    h("form", { onsubmit, noValidate: true },
      h("h2", {}, title),
      content,
      failure,
      h("div", { class: "actions" }, others ?? cancelButton(), confirm)));
  // Back and Escape are pressed by habit, and must not throw away what somebody has written at length.
  dialog.addEventListener("input", ({ target }) => target instanceof HTMLTextAreaElement && !target.matches(".code") && dialog.classList.add("drafted"));
  dialog.addEventListener("cancel", (event) => {
    if (!dialog.matches(".drafted")) return;
    event.preventDefault();
    fill(failure, warning("What you wrote is not saved yet. Save it, or cancel."));
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A date that is only half typed has no value, and must not be taken for an empty one. The browser says what is wrong.
 * @type {(control: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement) => boolean}
 */
export const isReadable = (control) => !control.validity.badInput || control.reportValidity();

/** @type {(text?: string) => HTMLButtonElement} */
export function cancelButton(text = "Cancel") {
  /** @type {HTMLButtonElement} */
  const element = button(text, () => element.closest("dialog")?.close());
  return element;
}

/**
 * A dialog that closes once `submit` has succeeded.
 * @type {(title: string, content: import("./dom.js").Child[], verb: string, submit: () => unknown, others?: import("./dom.js").Child[]) => HTMLDialogElement}
 */
export function openForm(title, content, verb, submit, others = undefined) {
  const dialog = openDialog(title, content, h("button", { class: "primary" }, verb), async () => [await submit(), dialog.close()], others);
  return dialog;
}

/**
 * A dialog that only has something to read, or to choose from.
 * @type {(title: string, content: import("./dom.js").Child[]) => HTMLDialogElement}
 */
export const openPanel = (title, content) => openDialog(title, content, cancelButton("Close"), () => {}, []);

/**
 * Says what has just happened, in place of what was said before. On a phone, a tap puts it away.
 * @type {(text: string, ...actions: import("./dom.js").Child[]) => void}
 */
export function toast(text, ...actions) {
  /** @type {HTMLElement} */
  const note = h("p", { onclick: () => note.remove() }, text, actions);
  document.getElementById("toasts")?.replaceChildren(note);
  setTimeout(() => note.remove(), actions.some(Boolean) ? 12_000 : 6000);
}
