import { fetchOnce, problem, withJSON } from "../api/api.js";
import { stopFollowing } from "../api/feed.js";
import { currentKey, forgetKey, hasSession, takeNotice, useKey } from "../api/key.js";
import { access } from "../api/user.js";
import { cancelButton, openDialog, toast } from "./dialogs.js";
import { button, checkbox, h, labelled } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/** @type {{dialog: HTMLDialogElement, answered: Promise<void>} | undefined} */
let asking;

/**
 * Goes on with a new key. Only the user who was here before gets the page as they left it, with what they were typing.
 * @type {(key: string, userID: number | undefined, outlivesTab: boolean) => void}
 */
function enter(key, userID, outlivesTab) {
  const hasShownPrivateThings = Boolean(access.user) || (Boolean(access.role) && Boolean(currentKey()));
  useKey(key, { userID, outlivesTab, needsReload: hasShownPrivateThings && (!userID || userID !== access.user?.id) });
}

/** @type {(typed: string) => Promise<void>} */
export async function enterWithKey(typed) {
  const key = typed.replace(/[^ -~]/g, "").trim();
  const trial = await fetchOnce({ path: "/v1/me/access" }, { Authorization: `Bearer ${key}` });
  if (trial.status === 401) throw new Error("This server does not know that key.");
  if (!trial.ok) throw await problem(trial);
  enter(key, (await trial.json()).user?.id, false);
}

/**
 * Returns the user's name.
 * @type {(credentials: Record<string, string>, stays: HTMLElement) => Promise<string>}
 */
async function startSession(credentials, stays) {
  const response = await fetchOnce(withJSON("POST", "/v1/sessions", credentials), {});
  if (!response.ok) throw await problem(response);
  const { token, user } = await response.json();
  enter(token, user.id, Boolean(stays.querySelector(":checked")));
  return user.name;
}

/** @type {() => HTMLElement} */
const stayBox = () => checkbox("Stay signed in on this device", { checked: true });

/** @type {(dialog: HTMLDialogElement) => void} */
function reopen(dialog) {
  if (dialog.open) return;
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * Opens a form that covers the page, until `submit` has given the tab a new key.
 * @type {(title: string, content: Child[], submit: () => Promise<unknown>, others: Child[], mayCancel: boolean) => Promise<void>}
 */
function ask(title, content, submit, others, mayCancel) {
  const earlier = asking?.dialog;
  const drafts = [...document.querySelectorAll("dialog")].filter((each) => each !== earlier);
  const dialog = openDialog(title, content, h("button", { class: "primary" }, "Sign in"), submit, others);
  dialog.classList.add("account");
  const accept = () => dialog.close("entered");
  addEventListener("keychange", accept);
  if (!mayCancel) dialog.addEventListener("cancel", (event) => event.preventDefault());
  /** @type {Promise<void>} */
  const answered = new Promise((resolve) => dialog.addEventListener("close", () => {
    // A browser may close the dialog all the same, and with it the forms below.
    if (!mayCancel && !dialog.returnValue) return [...drafts, dialog].forEach(reopen);
    removeEventListener("keychange", accept);
    if (asking?.dialog === dialog) asking = undefined;
    resolve();
  }));
  asking = { dialog, answered };
  earlier?.close("replaced");
  return answered;
}

/** @type {(reason: string, others: Child[], mayCancel: boolean) => Promise<void>} */
function askForPassword(reason, others, mayCancel) {
  const value = hasSession() ? access.user?.name ?? "" : "";
  const name = h("input", { name: "username", autocomplete: "username", autocapitalize: "none", spellcheck: false, value });
  const password = h("input", { name: "password", type: "password", autocomplete: "current-password", autofocus: Boolean(value) });
  const key = h("input", { type: "password", autocomplete: "off" });
  const stays = stayBox();
  const content = [
    h("p", {}, reason), labelled("Name", name), labelled("Password", password), stays,
    h("small", {}, "No account, or forgotten your password? Ask whoever runs this catalog for an invitation."),
    h("details", {}, h("summary", {}, h("small", {}, "I have a key instead")),
      labelled("API key", key, h("small", {}, "A server that was started in a terminal shows its key there."))),
  ];
  return ask("Sign in", content, async () => {
    if (key.value.trim()) return enterWithKey(key.value).finally(() => key.select());
    if (!name.value.trim() || !password.value) throw new Error("Give your name and your password.");
    return startSession({ name: name.value, password: password.value }, stays);
  }, others, mayCancel);
}

/** @type {() => Promise<void>} */
export const signIn = () => askForPassword("Sign in to rate films, and to keep a diary and lists.", [cancelButton()], true);

/**
 * For a request that the server has refused with a 401. Requests that fail together share one question.
 * @type {() => Promise<void>}
 */
export function insistOnSigningIn() {
  if (asking) return asking.answered;
  if (!currentKey()) return askForPassword(takeNotice() ?? "This catalog is private.", [], false);
  const reason = hasSession() ? "Your session has ended. Sign in again to go on where you were." : "The server no longer knows your key.";
  return askForPassword(reason, [button("Sign out", () => forgetKey())], false);
}

/**
 * Two boxes for a new password. `read` throws unless they agree.
 * @type {() => {rows: HTMLElement[], read: () => string}}
 */
export function newPassword() {
  const [password, repeated] = [1, 2].map(() => h("input", { type: "password", autocomplete: "new-password" }));
  /** @type {() => string} */
  function read() {
    if ([...password.value].length < 10) throw new Error("The password needs at least 10 characters.");
    if (password.value !== repeated.value) throw new Error("The two passwords differ.");
    return password.value;
  }
  return { rows: [labelled("New password", password, h("small", {}, "At least 10 characters.")), labelled("Repeat it", repeated)], read };
}

/**
 * A link that the page has made also has the user's name, for them and for their password manager.
 * @type {(secret: string) => Promise<void>} The token, perhaps followed by `&name=NAME`.
 */
export function acceptInvitation(secret) {
  const { invitation, name } = Object.fromEntries(new URLSearchParams(`invitation=${secret}`));
  const password = newPassword();
  const stays = stayBox();
  const content = [
    h("p", {}, "You are invited to keep your films here. Choose a password to start."),
    name && labelled("Your name, to sign in with", h("input", { name: "username", autocomplete: "username", readOnly: true, tabIndex: -1, value: name })),
    ...password.rows, stays,
  ];
  password.rows[0].querySelector("input")?.setAttribute("autofocus", "");
  return ask("Welcome to Marquee", content, async () => {
    const signedIn = await startSession({ invitation, password: password.read() }, stays).catch((error) => {
      if (error.facts?.code !== "unauthorized") throw error;
      throw new Error("This invitation has been used, or has run out. Sign in with your password if you have one, or ask for a new invitation.");
    });
    toast(`You are signed in. Next time, your name is ${signedIn}.`);
  }, [cancelButton("I have a password")], true);
}

/** @type {() => Promise<void>} */
export async function signOut() {
  stopFollowing();
  const isEnded = !hasSession() || await fetchOnce({ method: "DELETE", path: "/v1/sessions/current" })
    .then(({ ok, status }) => ok || status === 401, () => false);
  forgetKey(isEnded ? "" : "This device is signed out, but the server could not end the session.");
}
