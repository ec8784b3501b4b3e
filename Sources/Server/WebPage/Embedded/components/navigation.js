import { currentKey } from "../api/key.js";
import { viewLink } from "../api/query.js";
import { isOwned, resources } from "../api/schema.js";
import { access, hasFilmLife, hasRole, isMember, mayChange } from "../api/user.js";
import { button, changeDetector, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { signIn, signOut } from "./signin.js";
import { spelled } from "./words.js";

/** @typedef {[href: string, text: string, icon?: import("./icons.js").IconName]} Place */

const [bar, corner] = ["sections", "account"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
const hasChanged = changeDetector();

/** @type {(places: (Place | false)[]) => Place[]} */
const offered = (places) => places.flatMap((place) => (place ? [place] : []));

/**
 * The five places that are always in sight.
 * @type {() => Place[]}
 */
const mainPlaces = () =>
  hasFilmLife()
    ? [["#/", "Home", "home"], ["#/films", "Films", "films"], [viewLink("diary"), "Diary", "diary"], ["#/watchlist", "Watchlist", "watchlist"], ["#/lists", "Lists", "lists"]]
    : [["#/films", "Films", "films"], ["#/people", "People", "people"], ["#/collections", "Collections", "lists"]];

/**
 * The other places, under their headings. They are in a menu, which has room for any number of resources.
 * @type {() => [string, Place[]][]}
 */
function otherPlaces() {
  const shown = [...mainPlaces().map(([href]) => href), ...(hasFilmLife() ? ["#/ratings", "#/viewings"] : [])];
  const names = [...resources.keys()].filter((name) => !shown.includes(`#/${name}`));
  /** @type {(name: string) => Place} */
  const placeOf = (name) => [`#/${name}`, spelled(name)];
  return [
    [access.user?.name ?? "From the members", offered([
      hasFilmLife() && ["#/my-year", "Your year"], hasFilmLife() && ["#/ratings", "Your ratings"], ...names.filter(isOwned).map(placeOf),
      hasFilmLife() && mayChange("viewings") && ["#/my-import", "Bring your history"], Boolean(access.user) && ["#/my-account", "Your account"],
    ])],
    ["Catalog", names.filter((name) => !isOwned(name)).map(placeOf)],
    ["Tools", offered([
      hasRole("write") && [viewLink("history"), "History"], hasRole("admin") && ["#/import", "Import"],
      hasRole("admin") && ["#/schema", "Schema"], hasRole("admin") && ["#/users", "Users"], !isMember() && [viewLink("api"), "API"],
    ])],
  ];
}

/** @type {(place: Place) => HTMLElement} */
const link = ([href, text, name]) => h("a", { href }, name && icon(name), text);

/** @type {(groups: [string, Place[]][]) => HTMLElement} */
function menuOf(groups) {
  /** @type {(event: Event) => void} */
  const onclick = (event) => void (/** @type {Element} */ (event.target).closest("a, button") && (element.open = false));
  /** @type {HTMLDetailsElement} */
  const element = h("details", { class: "menu places" },
    h("summary", { class: "button quiet", "data-focus": "menu" }, icon("menu"), h("span", {}, "Menu")),
    h("div", { onclick },
      groups.map(([title, places]) => places.length > 0 && h("div", { role: "group", "aria-label": title }, h("strong", {}, title), places.map(link))),
      currentKey() ? button("Sign out", signOut) : access.user && button("Sign in as somebody else", signIn)));
  return element;
}

/**
 * Draws the places that this caller may go to, and marks the one in view.
 * @type {(section: string) => void}
 */
export function showNavigation(section) {
  const main = mainPlaces();
  const others = otherPlaces();
  if (hasChanged(main, others, Boolean(currentKey()))) {
    fill(bar, main.map(link));
    fill(corner, !currentKey() && !access.user && button("Sign in", signIn), menuOf(others));
  }
  const current = `#/${section || (hasFilmLife() ? "" : "films")}`;
  for (const each of document.querySelectorAll("#sections a, #account a")) each.ariaCurrent = each.getAttribute("href") === current ? "page" : "false";
  document.body.classList.toggle("member", isMember());
}
