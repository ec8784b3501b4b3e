import { fieldsOf, labelOf, parentsOf } from "../api/schema.js";
import { checkbox, fill, h, menu } from "./dom.js";
import { valueText } from "./values.js";
import { nameOf, spelled } from "./words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {object} Column A field, or a relationship to one record.
 * @property {string} name
 * @property {string} sort Empty if the API cannot sort by it.
 * @property {boolean} isUsual Whether it is shown unless the user has said otherwise.
 * @property {JSONObject} declared
 * @property {(record: JSONObject) => string} text
 */

const usualOfFilms = ["releaseYear", "studio", "director", "runtimeMinutes", "rating"];
const mostUsualColumns = 12;

/**
 * Every column that a resource's table can have, with its label first.
 * @type {(resource: string) => Column[]}
 */
export function columnsOf(resource) {
  /** @type {(name: string, declared: JSONObject) => boolean} */
  const isUsual = (name, { kind, builtIn, readOnly }) =>
    name === labelOf(resource) || (resource === "films" && builtIn ? usualOfFilms.includes(name)
      : kind !== "longText" && (readOnly ? name.endsWith("Count") && resource !== "films" : !(builtIn && name.endsWith("Id"))));
  /** @type {Column[]} */
  const fields = fieldsOf(resource).filter(([, declared]) => !declared.relationship || declared.readOnly).map(([name, declared]) => ({
    name, declared, isUsual: isUsual(name, declared), text: (record) => valueText(declared, record[name], name),
    sort: ["textList", "longText"].includes(declared.kind) ? "" : resource === "films" && name === "title" ? "sortTitle" : name,
  }));
  /** @type {Column[]} */
  const parents = parentsOf(resource).map(([name, declared]) => ({
    name, declared, isUsual: isUsual(name, declared), text: (record) => (record[name] ? nameOf(declared.to, record[name]) : ""),
    sort: `${name}.${labelOf(declared.to) ?? "id"}`,
  }));
  /** @type {(column: Column) => number} */
  const rank = ({ name, declared }) => (name === labelOf(resource) ? 0 : declared.readOnly ? 3 : declared.builtIn || declared.to ? 1 : 2);
  const columns = [...fields, ...parents].sort((first, second) => rank(first) - rank(second));
  for (const column of columns.filter((each) => each.isUsual).slice(mostUsualColumns)) column.isUsual = false;
  return columns;
}

/**
 * The columns that the user has turned on or off. The browser keeps them.
 * @type {(resource: string) => Record<string, boolean>}
 */
const choicesFor = (resource) => JSON.parse(localStorage.getItem(`marquee.columns.${resource}`) ?? "{}");

/** @type {(resource: string) => Column[]} */
export function shownColumns(resource) {
  const choices = new Map(Object.entries(choicesFor(resource)));
  return columnsOf(resource).filter(({ name, isUsual }) => choices.get(name) ?? isUsual);
}

/** @type {(resource: string) => HTMLElement} */
export function columnMenu(resource) {
  const items = h("div", { class: "columns" });
  /** @type {(name: string, isShown: boolean) => void} */
  function choose(name, isShown) {
    localStorage.setItem(`marquee.columns.${resource}`, JSON.stringify({ ...choicesFor(resource), [name]: isShown }));
    dispatchEvent(new Event("catalogchange"));
  }
  const element = menu("Columns", items);
  element.ontoggle = () => {
    const shown = shownColumns(resource).map(({ name }) => name);
    fill(items, element.open && columnsOf(resource).map(({ name }) =>
      checkbox(spelled(name), { checked: shown.includes(name), onchange: (/** @type {any} */ event) => choose(name, event.target.checked) })));
  };
  return element;
}
