// Small parts that the views of a deck share.
import { h } from "../shared/dom.js";
import { range, select } from "../shared/parts.js";
import { edit, reload, store } from "../shared/store.js";

export const setDeck = (view, key, value) => edit("setting", { path: ["decks", view.name, key], value: String(value) });

export const toggle = (label, checked, set) =>
  h("label.switch", {}, h("input", { type: "checkbox", checked, onchange: ({ target }) => set(target.checked) }), label);

export const swatch = (kind) => h("span.kind", { class: { line: kind.is_line }, style: `--kind: ${kind.colour}` });

export function pager({ page, size, total }) {
  const option = (each) => [each, `${each * size + 1} to ${Math.min(total, (each + 1) * size)}`];
  const turnTo = (chosen) => {
    store.page = Number(chosen);
    reload();
  };
  return total > size && select("Showing", page, range(0, Math.ceil(total / size) - 1).map(option), turnTo);
}
