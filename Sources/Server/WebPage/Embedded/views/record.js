import { address, request } from "../api/api.js";
import { relationshipsOf } from "../api/schema.js";
import { mayChange, user } from "../api/user.js";
import { foldedCurl } from "../components/curl.js";
import { button, fill, h } from "../components/dom.js";
import { edit } from "../components/editor.js";
import { linkMenu, listsOf, relatedSections } from "../components/related.js";
import { remove } from "../components/removal.js";
import { summary } from "../components/summary.js";
import { nameOf } from "../components/words.js";
import { historyLink } from "./history.js";

/**
 * The parameters that bring a record with everything that is related to it.
 * @type {(resource: string) => Record<string, string>}
 */
function shapeOf(resource) {
  const byYear = listsOf(resource).filter(([, { to, ordered }]) => to === "films" && !ordered);
  return Object.fromEntries([
    ["include", relationshipsOf(resource).map(([name, { to }]) => (to === "films" ? `${name}.artwork` : name)).join(",")],
    ...listsOf(resource).map(([name]) => [`limit.${name}`, "100"]),
    ...byYear.map(([name]) => [`sort.${name}`, "-releaseYear"]),
  ]);
}

/** @type {(resource: string, id: string) => import("../main.js").View} */
export function recordView(resource, id) {
  const [content, curl] = [h("article", { class: "stack" }), foldedCurl()];
  let drawn = "";

  /** @type {import("../main.js").View["update"]} */
  async function update(_, isCurrent) {
    const path = address(`/v1/${resource}/${encodeURIComponent(id)}`, shapeOf(resource));
    const record = await request({ path });
    // A change elsewhere in the catalog must not close a menu that is open here.
    if (!isCurrent() || drawn === JSON.stringify([record, user])) return;
    drawn = JSON.stringify([record, user]);
    document.title = `${nameOf(resource, record)} · Marquee`;
    const mayEdit = mayChange(resource, record);
    const actions = [
      mayEdit && button("Edit", () => edit(resource, record)),
      mayEdit && linkMenu(resource, record),
      h("a", { class: "button", href: historyLink({ resource, id: String(record.id) }) }, "Its history"),
      (mayEdit || user?.role === "admin") && button("Delete", () => remove(resource, [record]), { class: "danger" }),
    ];
    fill(content, summary(resource, record, actions), relatedSections(resource, record));
    curl.show({ path });
  }
  return { element: h("div", { class: "stack" }, content, curl.element), update, isLive: true };
}
