const keyName = "marquee.key";
const holderName = "marquee.holder";
const noticeName = "marquee.notice";

let key = sessionStorage.getItem(keyName) ?? localStorage.getItem(keyName) ?? "";
/** The id of the user whose key it is. What the browser has stored is theirs. */
let holder = localStorage.getItem(holderName);

/**
 * What this tab sends with each request: an API key, a session's token, or nothing.
 * @type {() => string}
 */
export const currentKey = () => key;

/** @type {() => boolean} */
export const hasSession = () => key.startsWith("mqs_");

/** @type {() => Record<string, string>} */
export const authorization = () => Object.fromEntries(key ? [["Authorization", `Bearer ${key}`]] : []);

/** @type {() => void} */
function clearStorage() {
  for (const storage of [localStorage, sessionStorage]) {
    for (const name of Object.keys(storage)) if (name.startsWith("marquee.")) storage.removeItem(name);
  }
}

/**
 * A reload forgets all that was read or typed. The address goes too, since it may name a private record or hold a search.
 * @type {() => void}
 */
function reloadAtHome() {
  document.body.hidden = true;
  history.replaceState(null, "", location.pathname);
  location.reload();
}

/**
 * Stores a key. Whatever the browser has kept for another user is forgotten.
 * @param {string} newKey
 * @param {{userID?: number, outlivesTab: boolean, needsReload: boolean}} options
 * @returns {void}
 */
export function useKey(newKey, { userID, outlivesTab, needsReload }) {
  const newHolder = String(userID ?? "");
  const isSomebodyElse = holder !== null && holder !== newHolder;
  if (isSomebodyElse) clearStorage();
  key = newKey;
  holder = newHolder;
  localStorage.setItem(holderName, holder);
  (outlivesTab ? localStorage : sessionStorage).setItem(keyName, key);
  (outlivesTab ? sessionStorage : localStorage).removeItem(keyName);
  if (needsReload || isSomebodyElse) reloadAtHome();
  else dispatchEvent(new Event("keychange"));
}

/**
 * Forgets the key and everything else of its user's.
 * @type {(notice?: string) => void}
 */
export function forgetKey(notice = "") {
  clearStorage();
  if (notice) sessionStorage.setItem(noticeName, notice);
  reloadAtHome();
}

/**
 * Tabs that share a key sign in and out together.
 * @type {() => void}
 */
export function followOtherTabs() {
  const stored = sessionStorage.getItem(keyName) ?? localStorage.getItem(keyName) ?? "";
  if (stored === key) return;
  if (!key || !stored || localStorage.getItem(holderName) !== holder) return reloadAtHome();
  key = stored;
  dispatchEvent(new Event("keychange"));
}

/**
 * Returns, once, what `forgetKey` left to be said after the reload.
 * @type {() => string | null}
 */
export function takeNotice() {
  const notice = sessionStorage.getItem(noticeName);
  sessionStorage.removeItem(noticeName);
  return notice;
}

/**
 * Takes the secret from a link such as `/#key=…`, and removes it from the address and the history.
 * @type {(name: "key" | "invitation") => string | undefined}
 */
export function takeFromAddress(name) {
  const [, secret] = location.hash.match(`^#${name}=(.+)$`) ?? [];
  if (secret) history.replaceState(null, "", location.pathname + location.search);
  return secret;
}
