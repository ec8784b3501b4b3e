import { insistOnSigningIn } from "../components/signin.js";
import { authorization, currentKey } from "./key.js";

/**
 * @typedef {Record<string, any>} JSONObject
 * @typedef {{method?: string, path: string, body?: string | File, headers?: Record<string, string>}} Call
 */

/** An error as the server describes it (RFC 9457). */
export class Problem extends Error {
  /** @param {JSONObject} facts */
  constructor(facts) {
    super(facts.detail);
    this.facts = facts;
  }
}

/**
 * A path and its query, with no more escapes than a reader needs. Empty values are left out.
 * @type {(path: string, ...parameters: (URLSearchParams | Record<string, string>)[]) => string}
 */
export function address(path, ...parameters) {
  const pairs = parameters.flatMap((each) => [...new URLSearchParams(each)]).filter(([, value]) => value);
  const query = String(new URLSearchParams(pairs)).replaceAll("%2C", ",").replaceAll("%3A", ":");
  return query ? `${path}?${query}` : path;
}

/**
 * Sends a call, and leaves a refusal to the caller. The answer is kept out of the browser's cache, which outlasts signing out.
 * @type {(call: Call, credentials?: Record<string, string>) => Promise<Response>}
 */
export function fetchOnce(call, credentials = authorization()) {
  const { method, path, body } = call;
  const type = typeof body === "string" ? "application/json" : "application/octet-stream";
  // `no-store` keeps answers out of the browser's cache. It also sends `no-cache`, which would bypass the server's, unless the header is set.
  const headers = { "Cache-Control": "max-age=0", ...(body && { "Content-Type": type }), ...credentials, ...call.headers };
  return fetch(path, { method, body, headers, cache: "no-store" }).catch(async () => {
    if (body instanceof File && !(await body.slice(0, 1).arrayBuffer().catch(() => false))) {
      throw new Problem({ detail: `${body.name} has changed since it was chosen. Choose it again.` });
    }
    throw new Problem({ detail: "The server cannot be reached. Check that it is running, then try again." });
  });
}

/**
 * Sends a call. If the server asks who the caller is, it waits until they have signed in and sends the call again.
 * @type {(call: Call) => Promise<Response>}
 */
export async function send(call) {
  const key = currentKey();
  const response = await fetchOnce(call);
  if (response.status !== 401) return response;
  if (key === currentKey()) await insistOnSigningIn();
  return send(call);
}

/** @type {(response: Response) => Promise<Problem>} */
export const problem = async (response) =>
  new Problem(await response.json().catch(() => ({ detail: `The server answered ${response.status}. Try again.` })));

/** @type {(call: Call) => Promise<Response>} */
export async function succeed(call) {
  const response = await send(call);
  if (!response.ok) throw await problem(response);
  return response;
}

/**
 * A whole number that JavaScript would round is kept as its digits.
 * @type {(key: string, value: unknown, context?: {source?: string}) => unknown}
 */
const unrounded = (_, value, { source = "" } = {}) => (/^-?\d+$/.test(source) && !Number.isSafeInteger(value) ? source : value);

/** @type {(response: Response) => Promise<JSONObject>} */
export async function bodyOf(response) {
  const text = response.status === 204 ? "{}" : await response.text();
  return JSON.parse(text, /\d{16}/.test(text) ? unrounded : undefined);
}

/**
 * For reads and dry runs. A write goes through `change` in undo.js.
 * @type {(call: Call) => Promise<JSONObject>}
 */
export const request = async (call) => bodyOf(await succeed(call));

/** @type {(path: string, ...parameters: (URLSearchParams | Record<string, string>)[]) => Promise<JSONObject>} */
export const get = (path, ...parameters) => request({ path: address(path, ...parameters) });

/** @type {(method: string, path: string, body: JSONObject) => Call} */
export const withJSON = (method, path, body) => ({ method, path, body: JSON.stringify(body) });

/**
 * Several writes that succeed or fail together, and that one undo takes back.
 * @type {(operations: {method: string, path: string, body?: JSONObject}[]) => Call}
 */
export const batch = (operations) => withJSON("POST", "/v1/batch", { operations });

/**
 * Fetches a file with the key, which a plain link cannot carry, and has the browser save it.
 * @type {(path: string, fileName: string) => Promise<void>}
 */
export async function save(path, fileName) {
  const href = URL.createObjectURL(await (await succeed({ path })).blob());
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {() => Promise<JSONObject>} */
export const openAPI = () => request({ path: "/openapi.json" });

/**
 * Guards against answers that arrive out of order: each call of the result makes the earlier calls' tests false.
 * @type {() => () => () => boolean}
 */
export function turns() {
  let latest = 0;
  return () => {
    const turn = ++latest;
    return () => turn === latest;
  };
}

/**
 * The `q` for text that is still being typed, whose last word may be unfinished.
 * @type {(text: string) => string}
 */
export const asTyped = (text) => (/[\p{L}\p{N}]$/u.test(text) ? `${text}*` : text.trim());
