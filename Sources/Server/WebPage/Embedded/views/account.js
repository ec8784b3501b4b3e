import { get, request, save, withJSON } from "../api/api.js";
import { stopFollowing } from "../api/feed.js";
import { forgetKey, hasSession } from "../api/key.js";
import { complain, write } from "../api/undo.js";
import { hasFilmLife, mayChange } from "../api/user.js";
import { openForm, toast } from "../components/dialogs.js";
import { button, fill, h, labelled, section } from "../components/dom.js";
import { newPassword, signOut } from "../components/signin.js";
import { moment } from "../components/values.js";
import { roleNames } from "./users.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/** @type {() => HTMLInputElement} */
const passwordBox = () => h("input", { type: "password", autocomplete: "current-password" });

/** @type {(account: JSONObject) => void} */
function changePassword({ hasPassword }) {
  const present = passwordBox();
  const wanted = newPassword();
  const content = [hasPassword && labelled("Current password", present), ...wanted.rows, h("small", {}, "Your other devices will be signed out.")];
  openForm("Change your password", content, "Save", async () => {
    await write(withJSON("PATCH", "/v1/me", { password: wanted.read(), currentPassword: present.value || undefined })).catch(inPlainWords);
    toast("Changed your password.");
  });
}

/** @type {(error: import("../api/api.js").Problem) => never} */
function inPlainWords(error) {
  throw error.facts.errors?.[0].pointer === "/currentPassword" ? new Error("That is not your current password. Nothing was changed.") : error;
}

/** @type {() => void} */
function deleteAccount() {
  const password = passwordBox();
  const content = [h("p", { class: "warning" }, "This deletes your ratings, diary, watchlist and lists for good. It cannot be undone."), labelled("Your password", password)];
  openForm("Delete your account?", content, "Delete for good", async () => {
    // The server ends the feed of a deleted account, and the page would take that for a session that has run out.
    stopFollowing();
    await request(withJSON("DELETE", "/v1/me", { currentPassword: password.value })).catch((error) => {
      dispatchEvent(new Event("keychange"));
      inPlainWords(error);
    });
    forgetKey("Your account is deleted.");
  });
}

/** @type {(session: JSONObject) => HTMLElement} */
function sessionRow({ id, current, createdAt, lastUsedAt }) {
  const end = () => write({ method: "DELETE", path: `/v1/sessions/${id}` }).then(() => toast("That device is signed out."), complain);
  return h("li", {},
    h("div", {}, h("strong", {}, current ? "This device" : "Another device"), h("small", {}, `Signed in ${moment(createdAt)} · Last used ${moment(lastUsedAt)}`)),
    current ? button("Sign out", signOut, { class: "small" }) : button("End session", end, { class: "small", "data-focus": `session ${id}` }));
}

/** @type {() => import("../main.js").View} */
export function accountView() {
  const element = h("div", { class: "narrow stack roomy" });

  /** @type {import("../main.js").View["update"]} */
  async function update(_, isCurrent) {
    const [account, sessions] = await Promise.all([get("/v1/me"), get("/v1/sessions")]);
    if (!isCurrent()) return;
    document.title = "Your account · Marquee";
    /** @type {(text: string, query: string, fileName: string) => HTMLElement} */
    const download = (text, query, fileName) => button(text, () => save(`/v1/me/export${query}`, fileName).catch(complain));
    fill(element,
      h("div", { class: "stack" },
        h("h1", {}, "Your account"),
        h("dl", {}, h("div", {}, h("dt", {}, "Name"), h("dd", {}, account.name)), h("div", {}, h("dt", {}, "Role"), h("dd", {}, roleNames.get(account.role)))),
        h("div", {}, button(account.hasPassword ? "Change your password" : "Choose a password", () => changePassword(account)))),
      sessions.data.length > 0 && section("Where you are signed in", null, h("ul", { class: "rows" }, sessions.data.map(sessionRow))),
      section("Your records", null, h("div", { class: "stack" },
        h("p", {}, "Other members see only what you share. Whoever runs this server can read everything on it."),
        h("div", { class: "actions" },
          download("Export everything", "", "my-records.jsonl"), download("Export for Letterboxd", "?format=letterboxd", "letterboxd.csv"),
          hasFilmLife() && mayChange("viewings") && h("a", { class: "button", href: "#/my-import" }, "Bring your history")))),
      section("On your phone", null, h("p", {}, "To open Marquee like an app, choose Add to Home Screen in your browser's menu. On an iPhone it is under Share.")),
      // The first user, the owner, cannot be deleted.
      hasSession() && account.id !== 1 && section("Leaving", null, button("Delete your account", deleteAccount, { class: "danger" })));
  }
  return { element, update, isLive: true };
}
