import { address, request } from "../api/api.js";
import { linkWith } from "../api/query.js";
import { namingInclude, withNaming } from "../api/schema.js";
import { mayChange } from "../api/user.js";
import { selectionBar } from "../components/bulk.js";
import { editCell } from "../components/cell.js";
import { columnMenu, shownColumns } from "../components/columns.js";
import { fill, h } from "../components/dom.js";
import { download, nothingHere, pageOf, pager } from "../components/paging.js";
import { counted, nameOf, spelled } from "../components/words.js";

/**
 * @typedef {import("../api/api.js").JSONObject} JSONObject
 * @typedef {import("../components/columns.js").Column} Column
 */

/** @type {Record<string, number[]>} */
const moves = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Records as rows, which can be edited in place and selected.
 * @type {(resource: string) => import("./list.js").Layout}
 */
export function tableLayout(resource) {
  const [file, selection] = [download(resource), selectionBar(resource, showSelection)];
  const grid = h("table", { class: "grid", role: "grid", "aria-label": spelled(resource), onkeydown: move });
  const frame = h("div", { class: "table tall" }, grid);
  const [above, below] = [h("div"), h("div")];
  /** @type {JSONObject[]} */
  let records = [];
  /** The one cell that Tab stops at. */
  let stop = "";
  /** The request and the columns of the rows that are on the screen. */
  let drawnFor = "";
  /** @type {HTMLInputElement} */
  const all = h("input", { type: "checkbox", "aria-label": "Select this page", onchange: () => selection.set(records, all.checked) });

  /** @type {() => void} */
  function showSelection() {
    records.forEach((record, index) => {
      const box = grid.tBodies[0].rows[index].querySelector("input");
      if (box) box.checked = selection.has(record);
    });
    all.checked = records.length > 0 && records.every(selection.has);
  }

  /** @type {(cell: HTMLElement | null) => void} */
  function stopAt(cell) {
    for (const other of grid.querySelectorAll("td[tabindex='0']")) other.setAttribute("tabindex", "-1");
    cell?.setAttribute("tabindex", "0");
    stop = cell?.dataset.focus ?? "";
  }

  /** @type {(event: KeyboardEvent) => void} */
  function move(event) {
    const cell = event.target;
    if (!(cell instanceof HTMLTableCellElement) || event.ctrlKey || event.metaKey || event.altKey) return;
    const row = /** @type {HTMLTableRowElement} */ (cell.parentElement);
    const [down, right] = moves[event.key] ?? [];
    if (down !== undefined) grid.tBodies[0].rows[row.sectionRowIndex + down]?.cells[cell.cellIndex + right]?.focus();
    else if (event.key === "Enter") cell.click();
    else if (event.key === " ") row.querySelector("input")?.click();
    else if (event.key === "o") row.querySelector("a")?.click();
    else return;
    event.preventDefault();
  }

  /** @type {(record: JSONObject, columns: Column[]) => HTMLElement} */
  function rowOf(record, columns) {
    const name = nameOf(resource, record);
    const cells = columns.map((column) => {
      const { kind } = column.declared;
      const readOnly = column.declared.readOnly || !mayChange(resource, record);
      /** @type {HTMLElement} */
      const cell = h("td", {
        tabIndex: -1, "data-focus": `${record.id}.${column.name}`, "data-label": spelled(column.name), "aria-readonly": String(Boolean(readOnly)), class: kind,
        onfocus: () => stopAt(cell), onclick: () => readOnly || editCell(cell, resource, record, column.name),
      }, column.text(record));
      return cell;
    });
    const onchange = () => selection.set([record], !selection.has(record));
    return h("tr", {},
      h("th", {}, h("input", { type: "checkbox", tabIndex: -1, "aria-label": `Select ${name}`, onchange }),
        h("a", { href: `#/${resource}/${record.id}`, tabIndex: -1, title: "Open", "aria-label": `Open ${name}` }, "›")),
      cells);
  }

  /** @type {import("./list.js").Layout["load"]} */
  async function load(query, filters) {
    const [wanted, columns] = [pageOf(resource, query, 50), shownColumns(resource)];
    const parents = columns.filter(({ declared }) => declared.to).map(({ name, declared }) => withNaming(name, declared.to));
    const include = [...parents, namingInclude(resource)].filter(Boolean).join(",");
    const path = address(`/v1/${resource}`, filters, wanted, { include });
    const [{ data, total }] = await Promise.all([request({ path }), selection.refresh()]);
    /** @type {import("./list.js").Loaded["draw"]} */
    function draw(container) {
      // The cell asks for another drawing when it is done. One that was left open must not hold up other rows or columns.
      const wantedFor = String([path, columns.map(({ name }) => name)]);
      if (grid.querySelector(wantedFor === drawnFor ? ".editing" : ".editing :focus")) return;
      [records, drawnFor] = [data, wantedFor];
      file.show(filters, wanted.sort);
      if (!frame.isConnected) fill(container, above, frame, below, selection.element);
      fill(grid,
        h("thead", {}, h("tr", {}, h("th", {}, all), columns.map((column) => header(column, wanted.sort)))),
        h("tbody", {}, records.map((record) => rowOf(record, columns))));
      stopAt(grid.querySelector(`td[data-focus='${stop}']`) ?? grid.querySelector("td"));
      frame.hidden = records.length === 0;
      fill(above, frame.hidden && nothingHere(resource, query));
      fill(below, pager(wanted, total));
      selection.show(filters, total, records);
    }
    return { path, total: counted(total, resource), draw };
  }
  return { tools: [columnMenu(resource), file.element], load };
}

/** @type {(column: Column, current: string) => HTMLElement} */
function header({ name, sort, declared }, current) {
  const direction = !sort ? undefined : current === sort ? "ascending" : current === `-${sort}` ? "descending" : undefined;
  const link = linkWith({ sort: direction === "ascending" ? `-${sort}` : sort });
  return h("th", { "aria-sort": direction, class: declared.kind, title: declared.description },
    sort ? h("a", { ...link, "data-focus": name }, spelled(name)) : spelled(name));
}
