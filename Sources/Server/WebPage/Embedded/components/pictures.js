import { request, withJSON } from "../api/api.js";
import { change } from "../api/undo.js";
import { openPanel } from "./dialogs.js";
import { fill, h, warning } from "./dom.js";
import { nameOf } from "./words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/**
 * The resources that have a picture: what it is called, and the patch that sets it.
 * @type {Map<string, {name: string, patch: (url: string, record: JSONObject) => JSONObject}>}
 */
export const pictured = new Map([
  ["films", { name: "poster", patch: (posterUrl, film) => ({ artwork: { posterUrl, backdropUrl: film.artwork?.backdropUrl ?? null } }) }],
  ["people", { name: "photo", patch: (photoUrl) => ({ photoUrl }) }],
]);

/**
 * Asks for a picture, from a file or from a phone's camera, and gives it to the record.
 * @type {(resource: string, record: JSONObject) => void}
 */
export function changePicture(resource, record) {
  const picture = pictured.get(resource);
  const status = h("div", { "aria-live": "polite" });

  /** @type {(body: File) => Promise<void>} */
  async function upload(body) {
    fill(status, h("p", { class: "outcome" }, "Uploading…", h("progress", { "aria-label": "Uploading" })));
    const { url } = await request({ method: "POST", path: "/v1/images", body });
    const patch = picture?.patch(url, record) ?? {};
    await change(withJSON("PATCH", `/v1/${resource}/${record.id}`, patch), () => `Changed the ${picture?.name} of ${nameOf(resource, record)}.`);
    dialog.close();
  }

  /** @type {(text: string, className: string) => HTMLLabelElement} */
  function source(text, className) {
    /** @type {HTMLInputElement} */
    const input = h("input", { type: "file", accept: "image/jpeg,image/png,image/webp,image/heic,image/avif", class: "hidden", onchange });
    /** @type {() => void} */
    function onchange() {
      if (input.files?.[0]) upload(input.files[0]).catch((error) => fill(status, warning(error)));
      input.value = "";
    }
    return h("label", { class: `button ${className}` }, input, text);
  }
  const camera = source("Take a photo", "camera");
  camera.querySelector("input")?.setAttribute("capture", "environment");
  const dialog = openPanel(`The ${picture?.name} of ${nameOf(resource, record)}`, [
    h("p", {}, "A JPEG, PNG, WebP or HEIC file. Where and when it was taken is not kept."),
    h("div", { class: "facts" }, source("Choose a picture", "primary"), camera), status,
  ]);
}
