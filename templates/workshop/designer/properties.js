// The chosen element's form. Any of its values may be tied to a column, and its picker then sets this card's cell.
import { h } from "../shared/dom.js";
import { notice } from "../shared/parts.js";
import { edit } from "../shared/store.js";
import { savedAsTyped } from "../shared/typing.js";
import { condition } from "./conditions.js";
import { CONTROLS, menu } from "./controls.js";
import { fold } from "./layers.js";
import { about, change, chosenIn, create, remove } from "./state.js";

const NEW_COLUMN = "{new}";
// Where each card has its own picture, these belong to the card too.
const FOLLOW_THE_PICTURE = ["fit", "focus"];
const WIDE = ["words", "icon", "focus"];

const columnOf = (view, field) => view.columns.find(({ name }) => name === field);
const cellOf = (view, field) => ({ deck: view.name, row: view.row, field: columnOf(view, field)?.cell ?? field });

function isOwnToCard(view, element, { key, column }) {
  if (column) return Boolean(columnOf(view, column).cell);
  return view.row !== null && FOLLOW_THE_PICTURE.includes(key) && element.fields.length > 0;
}

export function targetOf(view, element, property) {
  const { key, column } = property;
  if (!isOwnToCard(view, element, property)) {
    return {
      value: property.here,
      save: (value) => change(view, element.name, "property", { key, value }),
      upload: (file) => change(view, element.name, "element-picture", { name: file.name }, { file }),
    };
  }
  const field = column ?? element.new_columns[key];
  return {
    value: property.here,
    upload: (file) => edit("picture", { ...cellOf(view, field), name: file.name }, { file }),
    save: (value) => {
      const typing = crypto.randomUUID(); // The new column and its first cell are undone together.
      if (!column) change(view, element.name, "new-column", { key, column: field, typing });
      return edit("cell", { ...cellOf(view, field), value, typing });
    },
  };
}

function tie(view, element, { key, label, column, here }) {
  const onchange = (name) => {
    if (name === NEW_COLUMN) change(view, element.name, "new-column", { key, column: element.new_columns[key] });
    else change(view, element.name, "property", { key, value: name ? `{${name}}` : here });
  };
  const options = [["", "No column"], ...view.columns.map(({ name }) => [name, name])];
  if (view.row !== null) options.push([NEW_COLUMN, "A new column"]);
  const title = `${label} from a column`;
  return h("span.tie", { class: { tied: column }, title }, menu(title, column ?? "", options, onchange));
}

function words(view, element, { key, value }) {
  const cell = (field) => {
    const { here } = columnOf(view, field);
    const label = `${field}, on this card`;
    const typing = savedAsTyped("cell", cellOf(view, field), here, [view.card, here]);
    return h("label.field", { key: field }, h("span", {}, label), h("textarea", { rows: 1, ...typing }));
  };
  const typing = savedAsTyped("property", { ...about(view, element.name), key }, value);
  return h(
    "div.words",
    {},
    h("textarea", { rows: 1, "aria-label": "Text", ...typing }),
    element.fields.filter((field) => columnOf(view, field).cell).map(cell),
  );
}

function row(view, element, property) {
  const { key, label, control, column, help } = property;
  const isWords = control === "words";
  const picker = isWords
    ? words(view, element, property)
    : CONTROLS[control](property, targetOf(view, element, property), view, element);
  const source = column && `From “${column}”. A choice here replaces that.`;
  const own = column ? `This card only, in the column “${column}”` : "This card only";
  const note = isOwnToCard(view, element, property) ? own : source;
  return h(
    "div.property",
    { key, class: { wide: WIDE.includes(control) } },
    h("span.name", { title: help }, label),
    picker,
    control !== "nested" && tie(view, element, property),
    !isWords && note && h("p.note", {}, note),
  );
}

function actions(view, element) {
  const present = view.elements.filter((each) => each.is_shown || each === element);
  const past = (label, step) => {
    const other = present[present.indexOf(element) + step];
    const onclick = () => other && change(view, element.name, "order-element", { past: other.name });
    return h("button.small", { onclick, "aria-disabled": !other, "data-repeats": true }, label);
  };
  return h(
    "div.buttons",
    {},
    past("Raise", 1),
    past("Lower", -1),
    h("button.small", { onclick: () => create(view, element.name, "copy-element") }, "Copy"),
    h("button.small", { onclick: () => remove(view, element) }, "Delete"),
  );
}

function nothingChosen(view) {
  const saved = view.is_saved ? "Changes are saved in" : "Your first change makes";
  return [
    h("h3", {}, view.side === "front" ? "The front" : "The back"),
    h("p", {}, "Click an element to change it. Drag it to move it, and drag its handles to resize or turn it."),
    h("p.note", {}, "Arrow keys move it by 0.5 mm, or 5 mm with Shift. Hold Alt to drag with no snapping."),
    h("p.note", {}, `${saved} ${view.file}, in the game's folder.`),
  ];
}

export function properties(view) {
  const element = chosenIn(view);
  if (!element) return h("section.properties.unchosen", { key: "none" }, nothingChosen(view));
  const rows = (group) => element.properties.filter((each) => each.group === group).map((each) => row(view, element, each));
  return h(
    "section.properties",
    { key: `${view.side} ${element.name}`, "aria-label": `The element ${element.name}` },
    h("h3", {}, element.name),
    actions(view, element),
    element.problem && notice(element.problem),
    !element.is_shown && h("p.notice.note", {}, "It is not on this card. See When it shows."),
    rows("main"),
    fold("Place and size", rows("place")),
    fold("When it shows", condition(view, element, "when"), condition(view, element, "unless")),
    fold("More", rows("more")),
  );
}
