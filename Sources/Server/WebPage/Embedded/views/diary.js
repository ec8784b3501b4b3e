import { get } from "../api/api.js";
import { today, withFilm } from "../api/filmlife.js";
import { viewLink } from "../api/query.js";
import { access, hintFor, mayChange } from "../api/user.js";
import { filmRow } from "../components/cards.js";
import { button, changeDetector, emptyState, fill, h, select } from "../components/dom.js";
import { entryActions, entryDetails } from "../components/entries.js";
import { askForFilm } from "../components/finder.js";
import { addViewing } from "../components/forms.js";
import { pager } from "../components/paging.js";
import { counted, day, number } from "../components/words.js";

/** @typedef {import("../api/api.js").JSONObject} JSONObject */

/** Stands for the viewings without a day, where a month would be named. */
const undated = "none";

/** @type {(month: string) => string} */
const monthName = (month) => (month === undated ? "Without a day" : day(`${month}-01`, { month: "long", year: "numeric" }));

/** @type {(month: string) => Record<string, string>} */
function filtersOf(month) {
  if (month === undated) return { "watchedOn.null": "true" };
  const last = new Date(`${month}-01T00:00Z`);
  last.setUTCMonth(last.getUTCMonth() + 1, 0);
  return { "watchedOn.gte": `${month}-01`, "watchedOn.lte": `${month}-${last.getUTCDate()}` };
}

/**
 * The way to the month before and after that have entries, and to any other.
 * @type {(months: Map<string, number>, current: string) => HTMLElement}
 */
function monthChooser(months, current) {
  const names = [...months.keys()];
  /** @type {(sign: string, label: string, month?: string) => HTMLElement} */
  const step = (sign, label, month) =>
    (month ? h("a", { class: "button", href: viewLink("diary", { month }), "aria-label": label, "data-focus": label }, sign)
      : h("button", { disabled: true, "aria-label": label }, sign));
  /** @type {HTMLSelectElement} */
  const choice = select([...months].map(([month, count]) => [month, `${monthName(month)} (${number(count)})`]), {
    value: current, "aria-label": "Month", "data-focus": "month", onchange: () => location.assign(viewLink("diary", { month: choice.value })),
  });
  const place = names.indexOf(current);
  return h("nav", { class: "stepper", "aria-label": "Months" }, step("‹", "Earlier month", names[place + 1]), choice, step("›", "Later month", names[place - 1]));
}

/**
 * The diary then turns to the month of the new viewing.
 * @type {() => void}
 */
const logFilm = () =>
  askForFilm("Which film did you watch?", (film) =>
    addViewing(film, ({ watchedOn }) => location.assign(viewLink("diary", { month: watchedOn?.slice(0, 7) ?? undated }))));

/**
 * The caller's viewings, a month at a time. It opens on the latest month that has any.
 * @type {() => import("../main.js").View}
 */
export function diaryView() {
  const element = h("div", { class: "narrow stack" });
  const hasChanged = changeDetector();

  /** @type {import("../main.js").View["update"]} */
  async function update(query, isCurrent) {
    const groups = (await get("/v1/viewings/stats", { userId: "me", by: "watchedOn:month", sort: "-watchedOn" })).data;
    /** @type {Map<string, number>} */
    const months = new Map(groups.map((/** @type {JSONObject} */ { by, count }) => [by.watchedOn ?? undated, count]));
    const asked = query.get("month") ?? "";
    const names = [...months.keys()];
    const month = months.has(asked) ? asked : names.find((each) => each <= today()) ?? names[0];
    const page = { limit: "50", page: (month === asked || !asked ? query.get("page") : "") ?? "" };
    /** @type {JSONObject[]} */
    const viewings = month ? (await get("/v1/viewings", filtersOf(month), page, { userId: "me", include: withFilm, sort: "-watchedOn" })).data : [];
    if (!isCurrent() || !hasChanged(groups, viewings, page, access)) return;
    document.title = "Diary · Marquee";
    const total = [...months.values()].reduce((sum, count) => sum + count, 0);
    fill(element,
      h("header", { class: "heading" }, h("h1", {}, "Diary"), h("span", { class: "total" }, counted(total, "viewings")),
        mayChange("viewings") && button("Log a film", logFilm, { class: "primary" })),
      month ? [
        monthChooser(months, month),
        h("ol", { class: "rows", "aria-label": monthName(month) }, viewings.map((viewing) =>
          filmRow(viewing.film, entryDetails("viewings", viewing), entryActions("viewings", viewing, viewing.film)))),
        pager(page, months.get(month) ?? 0),
        month !== undated && h("p", {}, h("a", { href: `#/my-year?year=${month.slice(0, 4)}` }, `Your ${month.slice(0, 4)} in figures`)),
      ] : emptyState("Your diary is empty", hintFor("viewings", "Tap Watched today on a film's page, or log a film here."),
        mayChange("viewings") && h("a", { class: "button", href: "#/my-import" }, "Bring your history")));
  }
  return { element, update, isLive: true };
}
