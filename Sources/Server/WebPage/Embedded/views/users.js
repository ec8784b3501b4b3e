import { get, withJSON } from "../api/api.js";
import { complain, write } from "../api/undo.js";
import { isMine } from "../api/user.js";
import { copy } from "../components/curl.js";
import { openForm, openPanel, toast } from "../components/dialogs.js";
import { button, changeDetector, fill, h, labelled, select } from "../components/dom.js";
import { moment } from "../components/values.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

export const roleNames = new Map([["read", "Reader"], ["member", "Member"], ["write", "Curator"], ["admin", "Admin"]]);

const rolesExplained = "A reader only looks. A member keeps ratings, a diary and lists. A curator also edits the catalog. An admin also manages users, imports and the schema.";

/** @type {(user: JSONObject) => Promise<void>} */
async function showInvitation({ id, name }) {
  const { token, expiresAt } = (await write({ method: "POST", path: `/v1/users/${id}/invitations` })).answer;
  const link = h("code", { class: "secret" }, `${location.origin}/#invitation=${token}&name=${encodeURIComponent(name)}`);
  const outcome = h("small", { role: "status" });
  openPanel(`Invitation for ${name}`, [
    h("p", {}, `Send this link to ${name}, and to nobody else. It lets them choose a password, once, until ${moment(expiresAt)}.`),
    link,
    h("div", { class: "facts" }, button("Copy the link", async () => fill(outcome, await copy(link, "link")), { class: "primary" }), outcome),
  ]);
}

/** @type {() => void} */
function invite() {
  const name = h("input", { autocomplete: "off", autocapitalize: "none" });
  const role = select([...roleNames], { value: "member" });
  /** @type {JSONObject | undefined} */
  let created;
  const content = [labelled("Name", name, h("small", {}, "They sign in with it, and others see it on what they share.")), labelled("Role", role, h("small", {}, rolesExplained))];
  openForm("Invite somebody", content, "Invite", async () => {
    created ??= (await write(withJSON("POST", "/v1/users", { name: name.value, role: role.value }))).answer;
    await showInvitation(created);
  });
}

/** @type {(user: JSONObject) => void} */
function deleteUser({ id, name }) {
  const content = [h("p", { class: "warning" }, `This deletes the ratings, diary, watchlist and lists of ${name} for good. It cannot be undone.`)];
  openForm(`Delete ${name}?`, content, "Delete for good", () => write({ method: "DELETE", path: `/v1/users/${id}` }));
}

/** @type {(user: JSONObject) => HTMLElement} */
function userRow(user) {
  const { id, name, hasPassword } = user;
  // The owner is always an admin, and an admin who lowered their own role could not raise it again.
  const isFixed = id === 1 || isMine({ userId: id });
  const store = () => write(withJSON("PATCH", `/v1/users/${id}`, { role: role.value }))
    .then(() => toast(`${name} now has the role ${roleNames.get(role.value)}.`), (error) => [(role.value = user.role), complain(error)]);
  /** @type {HTMLSelectElement} */
  const role = select([...roleNames], { value: user.role, disabled: isFixed, "aria-label": `Role of ${name}`, "data-focus": `role ${id}`, onchange: store });
  return h("li", { class: "spread" },
    h("div", {}, h("strong", {}, name), h("small", {}, hasPassword ? "Has a password" : "Has not chosen a password yet")),
    h("div", { class: "actions" }, role,
      button("New invitation", () => showInvitation(user).catch(complain), { "aria-label": `New invitation for ${name}` }),
      !isFixed && button("Delete", () => deleteUser(user), { class: "danger", "aria-label": `Delete ${name}` })));
}

/** @type {() => import("../main.js").View} */
export function usersView() {
  const element = h("div", { class: "narrow stack" });
  const hasChanged = changeDetector();

  /** @type {import("../main.js").View["update"]} */
  async function update(query, isCurrent) {
    const { data, next } = await get("/v1/users", { limit: "100", after: query.get("after") ?? "" });
    if (!isCurrent() || !hasChanged(data, next)) return;
    document.title = "Users · Marquee";
    fill(element,
      h("header", { class: "heading" }, h("h1", {}, "Users"), button("Invite somebody", invite, { class: "primary" })),
      h("p", { class: "muted" }, `${rolesExplained} A new invitation also replaces a forgotten password.`),
      h("ul", { class: "rows" }, data.map(userRow)),
      next && h("nav", { class: "pager" }, h("a", { class: "button", href: `#/users?after=${data.at(-1).id}` }, "More users")));
  }
  return { element, update, isLive: true };
}
