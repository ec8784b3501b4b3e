import { h } from "./dom.js";

/**
 * A place to drop a file, or to tap and choose one.
 * @type {(note: string, take: (file: File) => void) => HTMLElement}
 */
export function dropZone(note, take) {
  /** @type {(file?: File) => void} */
  function choose(file) {
    if (file) take(file);
    chooser.value = "";
  }
  const chooser = h("input", { type: "file", class: "hidden", onchange: () => choose(chooser.files?.[0]) });
  /** @type {(event: DragEvent) => void} */
  function ondrag(event) {
    event.preventDefault();
    zone.classList.toggle("over", event.type === "dragover");
    if (event.type === "drop") choose(event.dataTransfer?.files[0]);
  }
  const zone = h("label", { class: "drop", ondragover: ondrag, ondragleave: ondrag, ondrop: ondrag }, chooser,
    h("strong", {}, "Choose a file, or drop it here"), h("small", {}, note));
  return zone;
}
