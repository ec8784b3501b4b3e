import { undoLatest } from "../api/undo.js";

/**
 * The keys that work anywhere but in a form. A view gives a button a key with `aria-keyshortcuts`.
 * @type {(event: KeyboardEvent) => void}
 */
export function handleShortcut(event) {
  const isTyping = document.activeElement?.matches("input:not([type=checkbox]), textarea, select");
  if (isTyping || event.altKey || event.repeat || document.querySelector("dialog[open]")) return;
  if (event.ctrlKey || event.metaKey) {
    if (event.key !== "z" || event.shiftKey) return;
    event.preventDefault();
    // A change of the schema is no changeset, and brings its own button.
    const offer = /** @type {HTMLElement | null} */ (document.querySelector("[aria-keyshortcuts='Control+Z']"));
    return offer ? offer.click() : undoLatest();
  }
  const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[aria-keyshortcuts]")]);
  const control = controls.find((each) => each.getAttribute("aria-keyshortcuts") === event.key.toUpperCase());
  if (!control) return;
  event.preventDefault();
  if (control instanceof HTMLInputElement) control.focus();
  else control.click();
}

/**
 * An open menu closes on Escape, and on a click outside it.
 * @type {(event: Event) => void}
 */
export function closeMenus(event) {
  const isEscape = event instanceof KeyboardEvent && event.key === "Escape";
  for (const menu of /** @type {NodeListOf<HTMLDetailsElement>} */ (document.querySelectorAll(".menu[open]"))) {
    if (isEscape && menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
    if (isEscape || (event.type === "click" && !event.composedPath().includes(menu))) menu.open = false;
  }
}

let lastTap = { timeStamp: -Infinity, clientX: 0, clientY: 0 };

/**
 * Swallows the second half of a double tap. The first may have moved another row, or another button, under the finger.
 * @type {(event: MouseEvent) => void}
 */
export function ignoreDoubleTap(event) {
  const control = event.target instanceof Element && event.target.closest("button, [role=option]");
  // A click that came from the keyboard has no `detail`.
  if (!control || event.detail === 0) return;
  const isNear = Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < 24;
  // A mouse counts its clicks in `detail`, and not every phone does.
  const isSecond = matchMedia("(pointer: coarse)").matches ? isNear && event.timeStamp - lastTap.timeStamp < 350 : event.detail === 2;
  if (!isSecond) return void (lastTap = event);
  event.preventDefault();
  event.stopPropagation();
}
