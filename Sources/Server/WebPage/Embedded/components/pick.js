import { address, request } from "../api/api.js";
import { complain } from "../api/undo.js";
import { caption, poster } from "./cards.js";
import { cancelButton, openForm, toast } from "./dialogs.js";
import { button, fill, h, oneAtATime } from "./dom.js";
import { written } from "./entries.js";
import { length } from "./values.js";

/**
 * The button that picks one of the films that pass the filters. No film is picked twice until all have been.
 * @type {(filters: () => URLSearchParams | Record<string, string>) => HTMLElement}
 */
export const pickButton = (filters) => button("Random pick", oneAtATime(() => pick(filters()).catch(complain)));

/** @type {(filters: URLSearchParams | Record<string, string>) => Promise<void>} */
async function pick(filters) {
  const first = address("/v1/films", filters, { sort: "random", limit: "1", include: "artwork" });
  const content = h("div", { class: "pick", "aria-live": "polite" });
  let path = first;
  let filmID = 0;

  /** @type {() => Promise<void>} */
  async function next() {
    const page = await request({ path });
    const [film] = page.data;
    path = page.next ?? first;
    if (!film) return;
    filmID = film.id;
    const facts = [caption(film), film.runtimeMinutes && length(film.runtimeMinutes), film.genres.join(", ")].filter(Boolean).join(" · ");
    fill(content, poster(film), h("div", {}, h("h3", {}, film.title), h("small", {}, facts), written(film.overview)));
  }
  await next();
  if (!filmID) return toast("There is no film here to pick.");
  openForm("How about this one?", [content], "Open it", () => location.assign(`#/films/${filmID}`),
    [cancelButton("Close"), button("Another", oneAtATime(() => next().catch(complain)))]);
}
