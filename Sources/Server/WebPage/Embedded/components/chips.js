import { address } from "../api/api.js";
import { here } from "../api/query.js";
import { h } from "./dom.js";
import { starCount } from "./stars.js";
import { inWords, spelled } from "./words.js";

/** How a filter's operator reads between a field and a value. */
export const operatorWords = new Map([
  ["eq", "is"], ["ne", "is not"], ["gte", "is at least"], ["gt", "is above"], ["lte", "is at most"], ["lt", "is below"], ["contains", "contains"],
  ["startsWith", "starts with"], ["endsWith", "ends with"], ["exact", "is exactly"],
]);

/** The parameters that have controls of their own. */
const others = ["page", "sort", "confidence", "q", "not-seen"];

/**
 * `releaseYear.gte=1980` as "Release year is at least 1980". An expression stays as it is.
 * @type {(name: string, value: string) => string}
 */
function described(name, value) {
  if (name === "filter") return value;
  if (name === "seen-in") return `Seen in ${value}`;
  if (name === "own-score") return `You gave ${starCount(Number(value))}`;
  const steps = name.split(".");
  const operator = steps.length > 1 && (operatorWords.has(steps[steps.length - 1]) || steps.at(-1) === "null") ? steps.pop() : "eq";
  const subject = spelled(steps.filter((step, index) => index === 0 || step !== "name").map(inWords).join(" "));
  if (operator === "null") return `${subject} is ${value === "true" ? "not set" : "set"}`;
  return operator === "eq" ? `${subject}: ${value}` : `${subject} ${operatorWords.get(operator ?? "")} ${value}`;
}

/**
 * A link for each filter in the query, which takes that filter off.
 * @type {(query: URLSearchParams) => HTMLElement[]}
 */
export const filterChips = (query) =>
  [...query].filter(([name]) => !others.includes(name)).map(([name, value]) => {
    const rest = [...query].filter((pair) => pair[0] !== "page" && (pair[0] !== name || pair[1] !== value));
    const text = described(name, value);
    return h("a", { href: address(`#/${here().path || "films"}`, new URLSearchParams(rest)), "aria-label": `Remove the filter ${text}` }, text);
  });
