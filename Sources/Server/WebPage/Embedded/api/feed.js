import { get } from "./api.js";
import { authorization } from "./key.js";

let connection = new AbortController();

/**
 * Turns the change feed into `catalogchange` events, in place of any earlier call. It uses fetch because EventSource
 * cannot send a key. A hidden tab does not follow: a browser opens only six connections to one server.
 * @type {(show: (isLive: boolean) => void) => Promise<void>}
 */
export async function follow(show) {
  connection.abort();
  const { signal } = (connection = new AbortController());
  while (!signal.aborted && !document.hidden) {
    await listen(signal, () => show(true)).catch(() => {});
    if (!signal.aborted) show(false);
    await new Promise((resume) => setTimeout(resume, 2000));
  }
}

/** @type {() => void} */
export const stopFollowing = () => connection.abort();

/** @type {(signal: AbortSignal, opened: () => void) => Promise<void>} */
async function listen(signal, opened) {
  const { latest } = await get("/v1/changes", { limit: "1" });
  const headers = { ...authorization(), Accept: "text/event-stream" };
  const stream = await fetch(`/v1/changes?after=${latest}`, { headers, signal, cache: "no-store" });
  const reader = stream.ok && stream.body?.pipeThrough(new TextDecoderStream()).getReader();
  if (!reader) return;
  opened();
  // Anything may have happened while nobody listened.
  dispatchEvent(new Event("catalogchange"));
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    // Lines that start with a colon only keep the connection open.
    if (/^[^:\n]/m.test(piece.value)) dispatchEvent(new Event("catalogchange"));
  }
}
