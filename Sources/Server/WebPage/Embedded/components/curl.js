import { currentKey } from "../api/key.js";
import { toast } from "./dialogs.js";
import { button, fill, h } from "./dom.js";

/** @type {(word: string) => string} */
const quoted = (word) => (/^[\w/:.@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** @type {(call: import("../api/api.js").Call) => string} */
function command({ method = "GET", path, body, headers = {} }) {
  const words = ["curl"];
  if (method !== (body ? "POST" : "GET")) words.push("-X", method);
  words.push(quoted(location.origin + path));
  if (currentKey()) words.push("-H", '"Authorization: Bearer $MARQUEE_API_KEY"');
  for (const [name, value] of Object.entries(headers)) words.push("-H", quoted(`${name}: ${value}`));
  if (body) words.push(...(typeof body === "string" ? ["--data-raw", quoted(body)] : ["--data-binary", quoted(`@${body.name}`)]));
  return words.join(" ");
}

/**
 * Copies an element's text, and returns what to tell the user.
 * @type {(element: HTMLElement, what: string) => Promise<string>}
 */
export async function copy(element, what) {
  try {
    await navigator.clipboard.writeText(element.textContent ?? "");
    return `Copied the ${what}.`;
  } catch {
    // Only a secure origin has a clipboard.
    getSelection()?.selectAllChildren(element);
    return `The ${what} is selected. Copy it from there.`;
  }
}

/**
 * A call as a line for the shell, to copy.
 * @type {(call: import("../api/api.js").Call) => HTMLElement}
 */
export function curlLine(call) {
  const code = h("code", { tabIndex: 0 }, command(call));
  return h("div", { class: "curl" }, code, button("Copy", async () => toast(await copy(code, "curl line")), { "aria-label": "Copy the curl line" }));
}

/**
 * A curl line that stays folded until it is asked for.
 * @type {() => {element: HTMLElement, show: (call: import("../api/api.js").Call) => void}}
 */
export function foldedCurl() {
  const line = h("div");
  return { element: h("details", { class: "folded" }, h("summary", {}, "curl"), line), show: (call) => fill(line, curlLine(call)) };
}
