import { openDialog } from "../components/dialogs.js";
import { fill, h, labelled, warning } from "../components/dom.js";

const storageName = "marquee.key";

/** @type {Promise<boolean> | null} */
let asking = null;

/** @type {() => string} */
export const currentKey = () => sessionStorage.getItem(storageName) ?? "";

/**
 * Takes the key from a link that `marquee serve` has printed, and removes it from the address and the history.
 * @type {() => void}
 */
export function takeKeyFromAddress() {
  const [, key] = location.hash.match(/^#key=([\w-]+)$/) ?? [];
  if (!key) return;
  sessionStorage.setItem(storageName, key);
  history.replaceState(null, "", location.pathname + location.search);
  dispatchEvent(new Event("keychange"));
}

/**
 * Resolves to whether a key was entered. Requests that fail together share one question.
 * @type {(reason: string) => Promise<boolean>}
 */
export function askForKey(reason) {
  asking ??= new Promise((resolve) => {
    const [input, failure] = [h("input", { type: "password", autocomplete: "off" }), h("div")];
    const note = h("small", {}, "A server that was started in a terminal shows its key there. The key stays in this tab until you close it.");
    const content = [h("p", {}, reason), labelled("API key", input, note), failure];
    const dialog = openDialog("Enter a key", content, h("button", { class: "primary" }, "Use this key"), async () => {
      const key = input.value.replace(/[^ -~]/g, "").trim();
      const trial = key ? await fetch("/v1/relationships", { headers: { Authorization: `Bearer ${key}` } }).catch(() => null) : null;
      if (trial?.status === 401) {
        input.select();
        return fill(failure, warning("This server does not know that key."));
      }
      sessionStorage.setItem(storageName, key);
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
