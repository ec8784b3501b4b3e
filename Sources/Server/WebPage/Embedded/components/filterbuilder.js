import { address, get } from "../api/api.js";
import { changed, here } from "../api/query.js";
import { fieldsOf, isOwned, isToMany, labelOf, relationshipsOf, resources } from "../api/schema.js";
import { isMember } from "../api/user.js";
import { operatorWords } from "./chips.js";
import { openForm } from "./dialogs.js";
import { button, fill, h, labelled, select } from "./dom.js";
import { field, valueOf } from "./fields.js";
import { spelled } from "./words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {{name: string, declared: JSONObject, through?: string}} Subject A field, or the label of the records `through` a relationship.
 * @typedef {{row: HTMLElement, expression: () => string}} Condition The expression is empty until it has a value.
 */

/** @type {Record<string, string>} */
const signs = { eq: "=", ne: "!=", gte: ">=", gt: ">", lte: "<=", lt: "<" };
/** @type {Record<string, string>} */
const wordsForTimes = { gte: "is on or after", gt: "is after", lte: "is on or before", lt: "is before" };

/** @type {(resource: string) => Subject[]} */
const subjectsOf = (resource) => [
  ...fieldsOf(resource).filter(([name, { relationship, readOnly }]) => (readOnly || !relationship) && !["version", "userId"].includes(name))
    .filter(([name, { builtIn, readOnly }]) => !(isMember() && builtIn && (readOnly || name.endsWith("Id"))))
    .map(([name, declared]) => ({ name, declared })),
  ...relationshipsOf(resource).filter(([, { to }]) => labelOf(to) && (isOwned(resource) || !isOwned(to) || to === "lists"))
    .map(([through, { to }]) => ({ name: String(labelOf(to)), declared: { kind: "text" }, through })),
];

/** @type {(subject: Subject) => string[][]} */
function operatorsOf({ declared: { kind } }) {
  const isTime = ["date", "timestamp"].includes(kind);
  const names = kind === "longText" ? ["contains"]
    : ["boolean", "choice"].includes(kind) ? ["eq", "ne"]
    : isTime || ["integer", "decimal"].includes(kind) ? ["gte", "lte", "eq", "ne", "gt", "lt"] : ["eq", "ne", "contains", "startsWith", "endsWith"];
  return [...names.map((name) => [name, (isTime && wordsForTimes[name]) || String(operatorWords.get(name))]), ["set", "is set"], ["unset", "is not set"]];
}

/** @type {(resource: string, subject: Subject, operator: string, value: unknown) => string} */
function expressionOf(resource, { name, through }, operator, value) {
  const isMany = through && isToMany(resources.get(resource)?.relationships[through]);
  if (operator === "set" || operator === "unset") {
    return through ? `${through}.${operator === "set" ? "any" : "none"}()` : `${name} ${operator === "set" ? "!=" : "="} null`;
  }
  if (value === null) return "";
  const literal = JSON.stringify(value);
  // "The cast is not Tom Hanks" means that he is not in it, and not that somebody else is.
  if (through && operator === "ne") return `${through}.none(${name} = ${literal})`;
  const comparison = `${name} ${signs[operator] ?? operator} ${literal}`;
  return isMany ? `${through}.any(${comparison})` : through ? `${through}.${comparison}` : comparison;
}

/** @type {(resource: string) => Condition} */
function condition(resource) {
  const subjects = subjectsOf(resource);
  const first = Math.max(0, subjects.findIndex(({ declared }) => !declared.readOnly));
  const choice = select(subjects.map(({ name, through }, index) => [String(index), spelled(through ?? name)]), { value: String(first), oninput: start });
  const operator = select([], {});
  const slot = h("div");
  /** @type {import("./fields.js").Field} */
  let given;

  /** @type {() => void} */
  function start() {
    const subject = subjects[choice.selectedIndex];
    fill(operator, operatorsOf(subject).map(([value, text]) => h("option", { value }, text)));
    // A list is compared one entry at a time.
    given = field([], "Value", subject.declared.kind.match(/^(textList|longText)$/) ? { kind: "text" } : subject.declared, null);
    fill(slot, given.row);
  }
  start();

  /** @type {() => string} */
  function expression() {
    slot.hidden = ["set", "unset"].includes(operator.value);
    return expressionOf(resource, subjects[choice.selectedIndex], operator.value, valueOf(given.kind, given.control.value.trim()));
  }
  return { row: h("div", { class: "condition" }, labelled("Field", choice), labelled("Test", operator), slot), expression };
}

/**
 * A form that makes an expression from conditions, shows it, and adds it to the filters of the list in view.
 * @type {(resource: string) => void}
 */
export function buildFilter(resource) {
  /** @type {Condition[]} */
  const conditions = [];
  const rows = h("div", { class: "stack", oninput: showExpression });
  const joiner = select([["and", "All of these"], ["or", "Any of these"]], { oninput: showExpression });
  const joinerRow = labelled("It must pass", joiner);
  const expression = h("textarea", { class: "code", rows: 2, spellcheck: false });

  /** @type {() => void} */
  function showExpression() {
    joinerRow.hidden = conditions.length < 2;
    expression.value = conditions.map((each) => each.expression()).filter(Boolean).join(` ${joiner.value} `);
  }

  /** @type {() => void} */
  function addCondition() {
    const added = condition(resource);
    conditions.push(added);
    rows.append(added.row);
    showExpression();
  }
  addCondition();
  const content = [
    rows, h("div", {}, button("Another condition", addCondition)), joinerRow, labelled("The filter", expression, h("small", {}, "You can also edit it here.")),
  ];
  openForm("Add a filter", content, "Apply", async () => {
    const filter = expression.value.trim();
    if (!filter) throw new Error("Give a value to compare with.");
    // A mistake is shown here, where it can be mended.
    await get(`/v1/${resource}`, { filter, limit: "1" });
    location.assign(address(`#/${here().path || resource}`, changed(here().query, { page: "" }), { filter }));
  });
}
