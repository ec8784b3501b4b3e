import { turns } from "./api/api.js";
import { follow } from "./api/feed.js";
import { takeFromAddress, takeNotice, useKey } from "./api/key.js";
import { here } from "./api/query.js";
import { loadSchema, resources } from "./api/schema.js";
import { loadUser, mayChangeCatalog } from "./api/user.js";
import { acceptInvitation, accountControls, askToSignIn } from "./components/account.js";
import { toast } from "./components/dialogs.js";
import { button, emptyState, fill, h, throttled } from "./components/dom.js";
import { searchBox } from "./components/search.js";
import { closeMenus, handleShortcut } from "./components/shortcuts.js";
import { spelled } from "./components/words.js";
import { schemaView } from "./views/designer.js";
import { historySection, historyView } from "./views/history.js";
import { importView } from "./views/import.js";
import { layouts, listView } from "./views/list.js";
import { recordView } from "./views/record.js";
import { referenceView } from "./views/reference.js";

/**
 * What one path shows. `update` gets the query when the view opens, when the query changes and, if it `isLive`, when
 * the catalog does. After waiting it must draw nothing unless `isCurrent()`.
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {boolean} [isLive]
 * @property {(query: URLSearchParams, isCurrent: () => boolean) => Promise<void>} update
 */

const [main, sections, search, live, account] = ["view", "sections", "search", "live", "account"].map((id) =>
  /** @type {HTMLElement} */ (document.getElementById(id)));
const nextTurn = turns();
/** @type {{path: string, view: View, isDrawn?: boolean} | undefined} */
let shown;
let pendingUpdates = 0;

/** @type {(section: string, part?: string) => View} */
function viewFor(section, part = "") {
  if (resources.has(section)) return Object.hasOwn(layouts, part) ? listView(section, part) : recordView(section, part);
  if (section === "history" || section === "changesets") return historyView();
  if (section === "import") return importView();
  if (section === "schema") return schemaView();
  if (section === "api" || section === "api-reference") return referenceView();
  return { element: emptyState("No such page", "Choose one of the sections above."), update: async () => {} };
}

/** @type {(current: string) => void} */
function showSections(current) {
  const reference = resources.has("api") ? "api-reference" : "api";
  const forStaff = mayChangeCatalog() ? ["import", "schema"] : [];
  const names = [...new Set(["films", ...resources.keys(), historySection(), ...forStaff, reference])];
  fill(sections, names.map((name) =>
    h("a", { href: `#/${name}`, "aria-current": name === current ? "page" : "false", "data-focus": name },
      name === reference ? "API" : spelled(name))));
}

/** @type {(path: string) => NonNullable<typeof shown>} */
function open(path) {
  const [section, part] = path.split("/");
  document.title = "Marquee";
  for (const dialog of document.querySelectorAll("dialog")) if (!dialog.matches(".account")) dialog.close();
  const view = viewFor(section, part);
  fill(main, view.element);
  // Someone who has already gone on to the search box stays there.
  if (!search.contains(document.activeElement)) main.focus({ preventScroll: true });
  scrollTo(0, 0);
  return { path, view };
}

/** @type {() => Promise<void>} */
async function show() {
  const { path, query } = here();
  const [section] = path.split("/");
  const [isDrawn, isCurrent] = [shown?.path === path && shown.isDrawn, nextTurn()];
  pendingUpdates += 1;
  main.ariaBusy = "true";
  try {
    // The schema may have changed since the last view.
    await loadSchema();
    await loadUser();
    if (!isCurrent()) return;
    fill(account, accountControls());
    showSections(section);
    if (shown?.path !== path) shown = open(path);
    const { view } = shown;
    await view.update(query, isCurrent);
    if (isCurrent() && !view.element.isConnected) fill(main, view.element);
    if (isCurrent() && !isDrawn) scrollTo(0, history.state?.scroll ?? scrollY);
    if (isCurrent()) shown.isDrawn = true;
  } catch (error) {
    const { message, facts } = /** @type {import("./api/api.js").Problem} */ (error);
    const title = { notFound: "Not in the catalog", unauthorized: "This catalog is private" }[String(facts?.code)];
    const back = button(`Back to the ${section}`, () => (location.hash = `#/${section}`));
    const canRetry = !["notFound", "invalidParameter"].includes(facts?.code);
    // While the server is away, what is on screen stays, and with it whatever is being typed.
    if (isDrawn && !facts?.code) toast(message);
    else if (isCurrent()) fill(main, emptyState(title ?? "That did not load", message, canRetry ? button("Try again", show) : back));
  } finally {
    pendingUpdates -= 1;
    main.ariaBusy = String(pendingUpdates > 0);
  }
}

/** Under a steady flow of changes, one update finishes before the next starts. */
const refresh = throttled(100, () => {
  if (pendingUpdates > 0) refresh();
  else if (shown?.view.isLive || !shown?.view.element.isConnected) show();
});

/** @type {() => Promise<void>} */
const connect = () =>
  follow((isLive) => {
    live.textContent = isLive ? "Live" : "Offline";
    live.classList.toggle("on", isLive);
  });

/** @type {() => void} */
function followSecretLink() {
  const [key, invitation] = [takeFromAddress("key"), takeFromAddress("invitation")];
  if (key) useKey(key);
  if (invitation) acceptInvitation(invitation);
}

followSecretLink();
const notice = takeNotice();
if (notice) askToSignIn(notice);
addEventListener("hashchange", followSecretLink);
addEventListener("hashchange", show);
// A view is drawn after the browser would have restored its place, so the place is kept here.
main.addEventListener("click", () => history.replaceState({ scroll: scrollY }, ""));
addEventListener("catalogchange", refresh);
addEventListener("keychange", () => [connect(), refresh()]);
document.addEventListener("visibilitychange", connect);
addEventListener("keydown", handleShortcut);
addEventListener("keydown", closeMenus);
addEventListener("click", closeMenus);
fill(account, accountControls());
fill(search, searchBox());
show();
connect();
