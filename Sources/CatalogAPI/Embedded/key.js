import { openDialog } from "./dialogs.js";
import { h, labelled } from "./dom.js";

const storageName = "marquee.key";

/** @type {Promise<boolean> | null} */
let asking = null;

/** @type {() => string} */
export const currentKey = () => sessionStorage.getItem(storageName) ?? "";

/**
 * Resolves to whether a key was entered. Requests that fail together share one question.
 * @type {(reason: string) => Promise<boolean>}
 */
export function askForKey(reason) {
  asking ??= new Promise((resolve) => {
    const input = h("input", { type: "password", autocomplete: "off", value: currentKey() });
    const content = [h("p", {}, reason), labelled("API key", input, h("small", {}, "It stays in this tab until you close it."))];
    const dialog = openDialog("Enter a key", content, h("button", { class: "primary" }, "Use this key"), () => {
      sessionStorage.setItem(storageName, input.value.replace(/[^ -~]/g, "").trim());
      dialog.close("entered");
      dispatchEvent(new Event("keychange"));
    });
    dialog.addEventListener("close", () => {
      asking = null;
      resolve(dialog.returnValue === "entered");
    });
  });
  return asking;
}

/** @type {() => Record<string, string>} */
export function authorization() {
  return Object.fromEntries(currentKey() ? [["Authorization", `Bearer ${currentKey()}`]] : []);
}
