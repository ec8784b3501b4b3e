/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. Strings become text nodes, so catalog text can never be markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} properties Names with a hyphen, and `role` and `list`, are attributes.
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  // A select takes its value only once it has its options.
  element.append(...present(children));
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined) continue;
    if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name.includes("-") || name === "role" || name === "list") element.setAttribute(name, value);
    else Reflect.set(element, name === "class" ? "className" : name, value);
  }
  return element;
}

/** @type {(children: (Child | Child[])[]) => (Node | string)[]} */
const present = (children) => children.flat().flatMap((child) => (child ? [child] : []));

/** @type {(element: Element | null) => string | null | undefined} */
const identity = (element) => element?.getAttribute("data-focus") ?? element?.getAttribute("href");

/**
 * Notes where the keyboard is. The result puts it back: on the control with the same `data-focus` or address, or if
 * that is gone on the container, from where Tab goes on.
 * @type {(container: HTMLElement) => () => void}
 */
export function rememberFocus(container) {
  const [wasInside, name] = [container.contains(document.activeElement), identity(document.activeElement)];
  return () => {
    if (!wasInside || container.contains(document.activeElement)) return;
    const same = [...container.querySelectorAll("a, [data-focus]")].find((each) => name && identity(each) === name);
    if (!same) container.tabIndex = -1;
    /** @type {HTMLElement} */ (same ?? container).focus({ preventScroll: true });
  };
}

/**
 * Replaces what a container holds, and keeps the keyboard's place.
 * @type {(container: HTMLElement, ...children: (Child | Child[])[]) => void}
 */
export function fill(container, ...children) {
  const restoreFocus = rememberFocus(container);
  container.replaceChildren(...present(children));
  restoreFocus();
}

/** @type {(text: string, onclick: () => unknown, properties?: Record<string, any>) => HTMLButtonElement} */
export const button = (text, onclick, properties = {}) =>
  h("button", { type: "button", onclick, "data-focus": properties["aria-label"] ?? text, ...properties }, text);

/**
 * Items with a text between each two of them.
 * @type {(items: Child[], separator: string) => Child[]}
 */
export const joined = (items, separator) => items.filter(Boolean).flatMap((item, index) => (index ? [separator, item] : [item]));

/** @type {(text: string, control: Child, ...notes: Child[]) => HTMLLabelElement} */
export const labelled = (text, control, ...notes) => h("label", { class: "field" }, h("span", {}, text), control, notes);

/** @type {(text: string, properties: Record<string, any>) => HTMLLabelElement} */
export const checkbox = (text, properties) =>
  h("label", { class: "check" }, h("input", { type: "checkbox", ...properties }), text);

/** @type {(title: string, items: HTMLElement) => HTMLDetailsElement} */
export const menu = (title, items) => h("details", { class: "menu" }, h("summary", { class: "button" }, title), items);

/** @type {(choices: string[][], properties: Record<string, any>) => HTMLSelectElement} */
export const select = (choices, properties) =>
  h("select", properties, choices.map(([value, text]) => h("option", { value }, text ?? value)));

/**
 * On a phone each row becomes a card, in which a cell is shown under its `data-label`.
 * @type {(headers: Child[], rows: Child[][]) => HTMLElement}
 */
export const table = (headers, rows) =>
  h("div", { class: "table", tabIndex: 0 },
    h("table", {},
      h("thead", {}, h("tr", {}, headers.map((text) => h(text ? "th" : "td", {}, text)))),
      h("tbody", {}, rows.map((cells) =>
        h("tr", {}, cells.map((cell, index) => h("td", { "data-label": typeof headers[index] === "string" ? headers[index] : "" }, cell)))))));

/**
 * A part of a view, under a heading that may have a link or a button beside it.
 * @type {(title: string, beside: Child | Child[], ...content: (Child | Child[])[]) => HTMLElement}
 */
export const section = (title, beside, ...content) =>
  h("section", { "aria-label": title }, h("header", { class: "heading" }, h("h2", {}, title), beside), ...content);

/** @type {(title: string, text: string, ...actions: Child[]) => HTMLElement} */
export const emptyState = (title, text, ...actions) =>
  h("div", { class: "empty" }, h("h2", {}, title), h("p", {}, text), h("div", { class: "actions" }, actions));

/** @type {(error: any, ...more: Child[]) => HTMLElement} */
export const warning = (error, ...more) =>
  h("div", { class: "warning", role: "alert" }, h("p", {}, error.message ?? error), more);

/**
 * Runs `work` after a pause, once for all the calls made during it.
 * @type {(milliseconds: number, work: () => unknown) => () => void}
 */
export function throttled(milliseconds, work) {
  let timer = 0;
  return () => {
    if (timer) return;
    timer = setTimeout(() => {
      timer = 0;
      work();
    }, milliseconds);
  };
}

/**
 * The result says whether its arguments differ from those of its last call. A live view asks it before drawing, because
 * a change elsewhere in the catalog must not close a menu or take a button from under a finger.
 * @type {() => (...data: unknown[]) => boolean}
 */
export function changeDetector() {
  let last = "";
  return (...data) => last !== (last = JSON.stringify(data));
}

/**
 * A handler that ignores further presses until its work is done.
 * @type {(work: () => Promise<unknown>) => () => Promise<void>}
 */
export function oneAtATime(work) {
  let isBusy = false;
  return async () => {
    if (isBusy) return;
    isBusy = true;
    await work().finally(() => (isBusy = false));
  };
}

/**
 * A checkbox in a form, with the means to read it.
 * @type {(text: string, checked: boolean) => {row: HTMLElement, read: () => boolean}}
 */
export function flagBox(text, checked) {
  const row = checkbox(text, { checked });
  return { row, read: () => Boolean(row.querySelector(":checked")) };
}
