import { turns } from "./api.js";
import { toast } from "./dialogs.js";
import { button, emptyState, fill, throttled } from "./dom.js";
import { follow } from "./feed.js";
import { importView } from "./import.js";
import { askForKey } from "./key.js";
import { listView } from "./list.js";
import { recordView } from "./record.js";
import { referenceView } from "./reference.js";

/**
 * What one path shows. `update` gets the query when the view opens, when the query changes and, if it `isLive`, when
 * the catalog does. After waiting it must draw nothing unless `isCurrent()`.
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {boolean} [isLive]
 * @property {(query: URLSearchParams, isCurrent: () => boolean) => Promise<void>} update
 */

const [main, live, key] = ["view", "live", "key"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
const nextTurn = turns();
/** @type {{path: string, view: View, isDrawn?: boolean} | undefined} */
let shown;
let pendingUpdates = 0;

/** @type {(section: string, id?: string) => View} */
function viewFor(section, id) {
  if (section === "import") return importView();
  if (section === "api") return referenceView();
  if (["films", "studios", "characters", "actors"].includes(section)) return id ? recordView(section, id) : listView(section);
  return { element: emptyState("No such page", "Choose one of the sections above."), update: async () => {} };
}

/** @type {() => Promise<void>} */
async function show() {
  const [path, ...query] = (location.hash.replace(/^#\/?/, "") || "films").split("?");
  const [section, id] = path.split("/");
  if (shown?.path !== path) {
    document.title = "Marquee";
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    shown = { path, view: viewFor(section, id) };
    for (const link of document.querySelectorAll(".masthead nav a")) {
      link.setAttribute("aria-current", link.getAttribute("href") === `#/${section}` ? "page" : "false");
    }
    fill(main, shown.view.element);
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  const [{ view, isDrawn }, isCurrent] = [shown, nextTurn()];
  pendingUpdates += 1;
  try {
    await view.update(new URLSearchParams(query.join("?")), isCurrent);
    if (isCurrent() && !view.element.isConnected) fill(main, view.element);
    if (isCurrent() && !isDrawn) scrollTo(0, history.state?.scroll ?? scrollY);
    if (isCurrent()) shown.isDrawn = true;
  } catch (error) {
    const { message, facts } = /** @type {import("./api.js").Problem} */ (error);
    const title = { notFound: "Not in the catalog", unauthorized: "This catalog is private" }[String(facts?.code)];
    const back = button(`Back to the ${section}`, () => (location.hash = `#/${section}`));
    const canRetry = !["notFound", "invalidParameter"].includes(facts?.code);
    // While the server is away, what is on screen stays, and with it whatever is being typed.
    if (isDrawn && !facts?.code) toast(message);
    else if (isCurrent()) fill(main, emptyState(title ?? "That did not load", message, canRetry ? button("Try again", show) : back));
  }
  pendingUpdates -= 1;
}

/** Under a steady flow of changes, one update finishes before the next starts. */
const refresh = throttled(200, () => {
  if (pendingUpdates > 0) refresh();
  else if (shown?.view.isLive || !shown?.view.element.isConnected) show();
});

/** @type {() => Promise<void>} */
const connect = () =>
  follow((isLive) => {
    live.textContent = isLive ? "Live" : "Offline";
    live.classList.toggle("on", isLive);
  });

addEventListener("hashchange", show);
// A view is drawn after the browser would have restored its place, so the place is kept here.
main.addEventListener("click", () => history.replaceState({ scroll: scrollY }, ""));
addEventListener("catalogchange", refresh);
addEventListener("keychange", () => [connect(), refresh()]);
document.addEventListener("visibilitychange", connect);
addEventListener("keydown", (event) => {
  if (event.key !== "/" || document.activeElement?.matches("input, textarea, select, dialog *")) return;
  event.preventDefault();
  main.querySelector("input")?.focus();
});
key.addEventListener("click", () => askForKey("A server with keys asks for one to write."));
show();
connect();
