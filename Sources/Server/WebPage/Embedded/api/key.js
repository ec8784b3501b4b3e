const storageName = "marquee.key";
const noticeName = "marquee.notice";

/**
 * What this tab sends with each request: an API key, a session's token, or nothing.
 * @type {() => string}
 */
export const currentKey = () => sessionStorage.getItem(storageName) ?? "";

/** @type {() => boolean} */
export const hasSession = () => currentKey().startsWith("mqs_");

/** @type {() => Record<string, string>} */
export function authorization() {
  return Object.fromEntries(currentKey() ? [["Authorization", `Bearer ${currentKey()}`]] : []);
}

/**
 * Replacing a session reloads the page, so that one user's records and drafts never reach the next.
 * @type {(key: string) => void}
 */
export function useKey(key) {
  const hadSession = hasSession();
  sessionStorage.setItem(storageName, key);
  if (hadSession) location.reload();
  else dispatchEvent(new Event("keychange"));
}

/**
 * Forgets the key, and reloads the page to forget all that was read with it.
 * @type {(notice: string) => void}
 */
export function forgetKey(notice) {
  sessionStorage.removeItem(storageName);
  sessionStorage.setItem(noticeName, notice);
  location.reload();
}

/** @type {() => void} */
export function forgetEndedSession() {
  // A reload would lose an invitation that is being accepted, whose token has left the address.
  if (!document.querySelector("dialog.account")) forgetKey("Your session has ended. Sign in again.");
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
