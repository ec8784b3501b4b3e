import { fetchOnce, problem } from "../api/api.js";
import { currentKey, forgetKey, hasSession, useKey } from "../api/key.js";
import { user } from "../api/user.js";
import { openDialog } from "./dialogs.js";
import { button, h, labelled } from "./dom.js";

/** @type {{dialog: HTMLDialogElement, answer: Promise<boolean>} | undefined} */
let asking;

/**
 * Opens a form whose `submit` gives a key or a token. Resolves to whether the tab goes on with a new one.
 * @type {(title: string, content: HTMLElement[], submit: () => Promise<string>) => Promise<boolean>}
 */
function ask(title, content, submit) {
  asking?.dialog.close();
  const dialog = openDialog(title, content, h("button", { class: "primary" }, "Sign in"), async () => useKey(await submit()));
  dialog.classList.add("account");
  const accept = () => dialog.close("entered");
  addEventListener("keychange", accept);
  const answer = new Promise((resolve) => dialog.addEventListener("close", () => {
    removeEventListener("keychange", accept);
    if (asking?.dialog === dialog) asking = undefined;
    resolve(dialog.returnValue === "entered");
  }));
  asking = { dialog, answer };
  return answer;
}

/** @type {(credentials: Record<string, string>) => Promise<string>} */
async function startSession(credentials) {
  const response = await fetchOnce({ method: "POST", path: "/v1/sessions", body: JSON.stringify(credentials) }, {});
  if (!response.ok) throw await problem(response);
  return (await response.json()).token;
}

/** @type {(input: HTMLInputElement) => Promise<string>} */
async function checkedKey(input) {
  const key = input.value.replace(/[^ -~]/g, "").trim();
  const trial = await fetchOnce({ path: "/v1/relationships" }, { Authorization: `Bearer ${key}` });
  if (trial.status !== 401) return key;
  input.select();
  throw new Error("This server does not know that key.");
}

/**
 * Asks for a name and a password, or for a key. Requests that fail together share one question.
 * @type {(reason: string) => Promise<boolean>}
 */
export function askToSignIn(reason) {
  if (asking) return asking.answer;
  const name = h("input", { name: "username", autocomplete: "username", autocapitalize: "none", spellcheck: false });
  const password = h("input", { name: "password", type: "password", autocomplete: "current-password" });
  const key = h("input", { type: "password", autocomplete: "off" });
  const note = h("small", {}, "A server that was started in a terminal shows its key there.");
  const content = [h("p", {}, reason), labelled("Name", name), labelled("Password", password), labelled("Or an API key", key, note)];
  return ask("Sign in", content, async () => {
    if (key.value.trim()) return checkedKey(key);
    if (!name.value.trim() || !password.value) throw new Error("Give your name and password, or a key.");
    return startSession({ name: name.value, password: password.value });
  });
}

/** @type {(invitation: string) => void} */
export function acceptInvitation(invitation) {
  const [password, repeated] = [1, 2].map(() => h("input", { type: "password", autocomplete: "new-password" }));
  const content = [labelled("New password", password, h("small", {}, "At least 10 characters.")), labelled("Repeat it", repeated)];
  ask("Choose a password", content, async () => {
    if (password.value !== repeated.value) throw new Error("The two passwords differ.");
    return startSession({ invitation, password: password.value });
  });
}

/** @type {() => Promise<void>} */
async function signOut() {
  const isEnded = !hasSession() || await fetchOnce({ method: "DELETE", path: "/v1/sessions/current" })
    .then(({ ok, status }) => ok || status === 401, () => false);
  // The address may name a private record, or hold a search.
  history.replaceState(null, "", location.pathname);
  forgetKey(isEnded ? "" : "This tab is signed out, but the server could not end the session.");
}

/**
 * Who is signed in, and the way in or out.
 * @type {() => HTMLElement[]}
 */
export function accountControls() {
  if (!currentKey()) return [button("Sign in", () => askToSignIn("You stay signed in until you close this tab."), { class: "quiet" })];
  const name = user?.name ?? (hasSession() ? "" : "API key");
  return [h("strong", { title: `Signed in as ${name}` }, name), button("Sign out", signOut, { class: "quiet" })];
}
