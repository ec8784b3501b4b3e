import { address, request } from "../api/api.js";
import { caption } from "./cards.js";
import { picker } from "./picker.js";
import { nameOf, singular, spelled } from "./words.js";

/**
 * The box that finds a record of any resource, and opens it.
 * @type {() => HTMLElement[]}
 */
export function searchBox() {
  const { input, list, refresh } = picker(find, {
    placeholder: "Search everything", "aria-label": "Search everything", "aria-keyshortcuts": "/",
  });

  /** @type {() => void} */
  function leave() {
    input.value = "";
    refresh();
    document.querySelector("main")?.focus({ preventScroll: true });
  }

  /** @type {(q: string) => Promise<import("./picker.js").Offer[]>} */
  async function find(q) {
    /** @type {import("../api/api.js").JSONObject[]} */
    const found = q ? (await request({ path: address("/v1/search", { q, limit: "8" }) })).data : [];
    return found.map(({ resource, record }) => ({
      text: nameOf(resource, record),
      note: [spelled(singular(resource)), caption(record)].filter(Boolean).join(" · "),
      choose: () => [leave(), location.assign(`#/${resource}/${record.id}`)],
    }));
  }
  input.addEventListener("keydown", (event) => event.key === "Escape" && leave());
  return [input, list];
}
