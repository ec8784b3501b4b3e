import { turns } from "./api/api.js";
import { follow } from "./api/feed.js";
import { followOtherTabs, takeFromAddress, takeNotice } from "./api/key.js";
import { here, otherNames } from "./api/query.js";
import { loadSchema, resources } from "./api/schema.js";
import { complain } from "./api/undo.js";
import { access, hasFilmLife, hasRole, loadAccess, mayChange } from "./api/user.js";
import { toast } from "./components/dialogs.js";
import { button, emptyState, fill, h, throttled } from "./components/dom.js";
import { showNavigation } from "./components/navigation.js";
import { searchBox } from "./components/search.js";
import { closeMenus, handleShortcut, ignoreDoubleTap } from "./components/shortcuts.js";
import { acceptInvitation, enterWithKey } from "./components/signin.js";
import { accountView } from "./views/account.js";
import { schemaView } from "./views/designer.js";
import { diaryView } from "./views/diary.js";
import { historyView } from "./views/history.js";
import { homeView } from "./views/home.js";
import { importView } from "./views/import.js";
import { layouts, listView } from "./views/list.js";
import { listsView, oneListView } from "./views/lists.js";
import { ownImportView } from "./views/ownimport.js";
import { recordView } from "./views/record.js";
import { referenceView } from "./views/reference.js";
import { shelfView, shelves } from "./views/shelves.js";
import { usersView } from "./views/users.js";
import { yearView } from "./views/year.js";

/**
 * What one path shows. `update` gets the query when the view opens, when the query changes and, if it `isLive`, when
 * the catalog does. After waiting it must draw nothing unless `isCurrent()`.
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {boolean} [isLive]
 * @property {(query: URLSearchParams, isCurrent: () => boolean) => Promise<void>} update
 */

const [main, search, live] = ["view", "search", "live"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
const nextTurn = turns();
/** @type {{path: string, identity: string, view: View, isDrawn?: boolean} | undefined} */
let shown;
let pendingUpdates = 0;

/**
 * The views that are not a resource's, each with whether this caller may open it.
 * @type {Map<string, [() => View, () => boolean]>}
 */
const namedViews = new Map([
  ["diary", [diaryView, hasFilmLife]],
  ["my-year", [yearView, hasFilmLife]],
  ["my-import", [ownImportView, () => hasFilmLife() && mayChange("viewings")]],
  ["my-account", [accountView, () => Boolean(access.user)]],
  ["history", [historyView, () => hasRole("member")]],
  ["import", [importView, () => hasRole("admin")]],
  ["schema", [schemaView, () => hasRole("admin")]],
  ["users", [usersView, () => hasRole("admin")]],
  ["api", [referenceView, () => true]],
]);

/** @type {(title: string, text: string) => View} */
const notice = (title, text) => ({ element: emptyState(title, text, h("a", { class: "button", href: "#/" }, "Go to the start")), update: async () => {} });

/** @type {(section: string, part: string, isFiltered: boolean) => View} */
function viewFor(section, part, isFiltered) {
  if (!section) return hasFilmLife() ? homeView() : listView("films", "");
  const isList = Object.hasOwn(layouts, part);
  if (hasFilmLife() && !part && !isFiltered && Object.hasOwn(shelves, section)) return shelfView(section);
  if (hasFilmLife() && !part && !isFiltered && section === "lists") return listsView();
  if (hasFilmLife() && !isList && section === "lists") return oneListView(part);
  if (resources.has(section)) return isList ? listView(section, part) : recordView(section, part);
  const [name] = [...otherNames].find(([, other]) => other === section) ?? [section];
  const [make, isAllowed] = namedViews.get(name) ?? [];
  if (!make) return notice("No such page", "Choose one from the menu.");
  return isAllowed?.() ? make() : notice("This page is not open to you", "It needs an account, or another role.");
}

/** @type {(path: string, view: View) => void} */
function open(path, view) {
  document.title = "Marquee";
  if (shown?.path !== path) for (const dialog of document.querySelectorAll("dialog")) if (!dialog.matches(".account, .drafted")) dialog.close();
  fill(main, view.element);
  // Someone who has already gone on to the search box stays there.
  if (!search.contains(document.activeElement)) main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @type {(error: import("./api/api.js").Problem) => HTMLElement} */
function failureView({ message, facts }) {
  const back = h("a", { class: "button", href: `#/${here().path.split("/")[0]}` }, "Go back to the list");
  if (facts?.code === "notFound") return emptyState("Not here", "It has been deleted, or it is private.", back);
  return emptyState("That did not load", message, facts?.code === "invalidParameter" ? back : button("Try again", show));
}

/**
 * Marks the browser's history entry as this user's. If it was another user's, it turns it into the start and returns
 * false, so that Back does not lead to their searches.
 * @type {() => boolean}
 */
function claimHistoryEntry() {
  const earlier = history.state?.userID;
  const userID = access.user?.id;
  if (earlier === userID || !access.role) return true;
  history.replaceState({ userID }, "", earlier ? location.pathname : undefined);
  return !earlier;
}

/** @type {() => Promise<void>} */
async function show() {
  claimHistoryEntry();
  const { path, query } = here();
  const [section, part = ""] = path.split("/");
  const isDrawn = shown?.path === path && shown.isDrawn;
  const isCurrent = nextTurn();
  pendingUpdates += 1;
  main.ariaBusy = "true";
  try {
    // The schema and the caller's role may have changed since the last view.
    await Promise.all([loadSchema(), loadAccess()]);
    if (!isCurrent()) return;
    // On the page's first load, only now is it known who the user is.
    if (!claimHistoryEntry()) return await show();
    showNavigation(section);
    // A member's own view of ratings, the watchlist or lists takes no filters, so with one the address shows the general list.
    const isFiltered = [...Object.keys(shelves), "lists"].includes(path) && [...query.keys()].some((name) => !["page", "sort"].includes(name));
    const identity = JSON.stringify([path, access.role, access.user?.id, isFiltered]);
    if (shown?.identity !== identity) {
      const view = viewFor(section, part, isFiltered);
      open(path, view);
      shown = { path, identity, view };
    }
    const { view } = shown;
    await view.update(query, isCurrent);
    if (isCurrent() && !view.element.isConnected) fill(main, view.element);
    if (isCurrent() && !isDrawn) scrollTo(0, history.state?.scroll ?? scrollY);
    if (isCurrent()) shown.isDrawn = true;
  } catch (error) {
    const problem = /** @type {import("./api/api.js").Problem} */ (error);
    // While the server is away, what is on screen stays, and with it whatever is being typed.
    if (isDrawn && !problem.facts?.code) toast(problem.message);
    else if (isCurrent()) fill(main, failureView(problem));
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
    live.className = isLive ? "live on" : "live off";
  });

/**
 * Resolves once the key or the invitation in the address, if it has one, has been dealt with.
 * @type {() => Promise<void>}
 */
async function followSecretLink() {
  const [key, invitation] = [takeFromAddress("key"), takeFromAddress("invitation")];
  if (key) await enterWithKey(key).catch(complain);
  if (invitation) await acceptInvitation(invitation);
}

/** @type {(event: HashChangeEvent) => Promise<void>} */
async function navigate({ oldURL, newURL }) {
  await followSecretLink();
  const [before, after] = [oldURL, newURL].map((url) => new URLSearchParams(url.split("?")[1]).get("page"));
  if (before !== after) scrollTo(0, 0);
  await show();
}

fill(search, searchBox());
addEventListener("hashchange", navigate);
addEventListener("storage", followOtherTabs);
// The browser may have kept this page, as it was, through somebody's signing out.
addEventListener("pageshow", followOtherTabs);
addEventListener("keydown", handleShortcut);
addEventListener("keydown", closeMenus);
addEventListener("click", closeMenus);
addEventListener("click", ignoreDoubleTap, { capture: true });
// A view is drawn after the browser would have restored its place, so the place is kept here.
main.addEventListener("click", () => history.replaceState({ ...history.state, scroll: scrollY }, ""));
followSecretLink().then(show).then(() => {
  const leftToSay = takeNotice();
  if (leftToSay) toast(leftToSay);
  addEventListener("catalogchange", refresh);
  addEventListener("keychange", () => [connect(), show()]);
  document.addEventListener("visibilitychange", connect);
  connect();
});
