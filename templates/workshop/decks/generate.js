// Generating a deck's rows: every combination of some fields' values, or every tile of some kinds of edge.
import { addressOf } from "../designer/state.js";
import { h } from "../shared/dom.js";
import { counted, notices, picture } from "../shared/parts.js";
import { draw, edit } from "../shared/store.js";
import { savedAsTyped } from "../shared/typing.js";
import { pager, swatch, toggle } from "./parts.js";

const EXAMPLES = {
  "Playing cards": { fields: { suit: "♠, ♥, ♦, ♣", rank: "A, 2..10, J, Q, K" } },
  Dominoes: { fields: { left: "0..6", right: "0..6" }, are_unordered: true },
};
// One field alone cannot swap, so the first that is ticked waits here for a second.
let firstSwapping = null;

const change = (view, kind, details) => edit(kind, { deck: view.name, ...details });

function fieldRow(view, { name, values }) {
  const typed =
    values === null
      ? { disabled: true, value: "", placeholder: "These values have parts, and are only shown" }
      : savedAsTyped("set-values", { deck: view.name, field: name }, values);
  const remove = () => change(view, "set-values", { field: name, value: null });
  return h(
    "div.set-field",
    { key: name },
    h("label.field", {}, h("span", {}, name), h("input", { ...typed, autocomplete: "off" })),
    h("button", { onclick: remove, "aria-label": `Remove ${name}`, title: `Remove ${name}` }, "×"),
  );
}

function newField(view) {
  const onsubmit = async (event) => {
    event.preventDefault();
    const form = event.target;
    const { field, values } = form.elements;
    if (!(await change(view, "add-fields", { fields: { [field.value]: values.value } }))) return;
    form.reset();
    field.focus();
  };
  const input = (name, label, placeholder) =>
    h("label.field", {}, h("span", {}, label), h("input", { name, placeholder, required: true, autocomplete: "off" }));
  return h(
    "form.new-field",
    { key: "new", onsubmit },
    input("field", "New field", "rank"),
    input("values", "Its values", "A, 2..10, J"),
    h("button", {}, "Add field"),
  );
}

function swapping(view) {
  const isTicked = (field) => field.is_unordered || firstSwapping === `${view.name}/${field.name}`;
  const set = (field) => (isOn) => {
    const fields = view.fields.filter((each) => (each === field ? isOn : isTicked(each))).map(({ name }) => name);
    firstSwapping = fields.length === 1 ? `${view.name}/${fields[0]}` : null;
    change(view, "unordered", { fields }).then(() => draw());
  };
  return h(
    "fieldset.ticks",
    { key: "swapping" },
    h("legend", {}, "Count once the rows that only swap these, as on a domino"),
    view.fields.map((field) => toggle(field.name, isTicked(field), set(field))),
  );
}

function combinations(view) {
  const example = ([label, details]) => h("button.small", { onclick: () => change(view, "add-fields", details) }, label);
  return h(
    "section.easel",
    { key: "combinations" },
    h("h3", {}, "Every combination"),
    h("p.note", {}, "Put commas between a field's values. 2..10 stands for those nine numbers."),
    view.fields.map((field) => fieldRow(view, field)),
    newField(view),
    view.fields.length > 1 && swapping(view),
    !view.fields.length && !view.generated && h("div.buttons", {}, "Or begin with", Object.entries(EXAMPLES).map(example)),
  );
}

function tileSet(view) {
  const set = (kind) => (is_on) => change(view, "tile-set", { kind, is_on });
  const link = h("a", { href: addressOf(view.name, "tiles") }, "Tiles");
  return h(
    "section.easel",
    { key: "tiles" },
    h("h3", {}, "Every tile"),
    view.can_be_tiles && [
      view.kinds.length > 0 &&
        h(
          "fieldset.ticks",
          {},
          h("legend", {}, "With these kinds of edge"),
          view.kinds.map((kind) => toggle([swatch(kind), kind.name], kind.is_chosen, set(kind.name))),
        ),
      toggle("With all its ports joined in pairs", view.is_paired, set(null)),
    ],
    view.can_be_tiles
      ? h("p.note", {}, "A tile and its turnings count once. Kinds and ports are under ", link, ".")
      : h("p.note", {}, "This is for squares, hexes and triangles. Change the shape, or begin under ", link, "."),
  );
}

export function setEditor(view) {
  const forms = [combinations(view), tileSet(view)];
  const made = view.generated ? `The set has ${counted(view.generated, "design")}.` : "No set is generated yet.";
  const pictures = view.pictures.map((shown) => h("figure", { key: shown.link }, picture(shown)));
  return h(
    "div.many-designs.generate",
    { key: "generate" },
    h("div.controls", {}, view.can_be_tiles && view.kinds.length > 0 ? forms.reverse() : forms),
    h(
      "div.shelf",
      {},
      h("div.buttons", {}, h("h3", { role: "status" }, made), pager(view.paging)),
      notices(view.problems),
      h("div.thumbnails", {}, pictures),
    ),
  );
}
