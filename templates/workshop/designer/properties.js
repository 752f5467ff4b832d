// The chosen element's form. Any of its values may be tied to a column, and its picker then sets this card's cell.
import { h } from "../shared/dom.js";
import { notice } from "../shared/parts.js";
import { edit } from "../shared/store.js";
import { savedAsTyped } from "../shared/typing.js";
import { condition } from "./conditions.js";
import { CONTROLS, menu } from "./controls.js";
import { fold } from "./layers.js";
import { about, change, changeEach, chosenIn, copy, namesOf, remove, shownView } from "./state.js";

const NEW_COLUMN = "{new}";
// Where each card has its own picture, these belong to the card too.
const FOLLOW_THE_PICTURE = ["fit", "focus"];
const WIDE = ["words", "icon", "picture"];

const columnOf = (view, field) => view.columns.find(({ name }) => name === field);
const needsColumn = (view, element, { key, column }) =>
  !column && view.takes_columns && FOLLOW_THE_PICTURE.includes(key) && element.fields.length > 0;

// What a picker shows, and where it saves: in the element, or wherever this card's value of its column is kept.
export function targetOf(view, element, property) {
  const { key, column, here } = property;
  const home = columnOf(view, column)?.home;
  const save = async (value, typing = crypto.randomUUID()) => {
    if (home) return edit(home.edit, { ...home.details, value, typing });
    if (!needsColumn(view, element, property)) return change(view, element.name, "property", { key, value, typing });
    const field = element.new_columns[key];
    if (!(await change(view, element.name, "new-column", { key, column: field, typing }))) return false;
    return targetOf(shownView(), element, { ...property, column: field }).save(value, typing);
  };
  const upload = (file, typing = "") => {
    if (home?.edit === "cell") return edit("picture", { ...home.details, name: file.name, typing }, { file });
    return change(view, element.name, "element-picture", { field: home ? column : "", name: file.name, typing }, { file });
  };
  return { value: here, home, save, upload };
}

function tie(view, element, { key, label, column, here }) {
  const onchange = (name) => {
    if (name === NEW_COLUMN) change(view, element.name, "new-column", { key, column: element.new_columns[key] });
    else change(view, element.name, "property", { key, value: name ? `{${columnOf(view, name).label}}` : here });
  };
  const options = [["", "No column"], ...view.columns.map(({ name, label }) => [name, label])];
  if (view.takes_columns) options.push([NEW_COLUMN, "A new column"]);
  const title = `${label} from a column`;
  return h("span.tie", { class: { tied: column }, title }, menu(title, column ?? "", options, onchange));
}

function words(view, element, { key, value }) {
  const cell = ({ name, label, here, home }) => {
    const typing = savedAsTyped(home.edit, home.details, here, [view.card, here]);
    return h("label.field", { key: name }, h("span", {}, `${label}, on this card`), h("textarea", { rows: 1, ...typing }));
  };
  const typing = savedAsTyped("property", { ...about(view), element: element.name, key }, value);
  const cells = element.fields.map((field) => columnOf(view, field)).filter((each) => each?.home);
  return h("div.words", {}, h("textarea", { rows: 1, "aria-label": "Text", ...typing }), cells.map(cell));
}

function reachOf(view, element, property) {
  const column = columnOf(view, property.column);
  if (column) return column.home?.reach ?? `From “${column.label}”. A choice here replaces that.`;
  return needsColumn(view, element, property) && "This card only";
}

function row(view, element, property) {
  const { key, label, control, help } = property;
  const isWords = control === "words";
  const picker = isWords
    ? words(view, element, property)
    : CONTROLS[control](property, targetOf(view, element, property), view, element);
  const note = reachOf(view, element, property);
  return h(
    "div.property",
    { key, class: { wide: WIDE.includes(control) } },
    h("span.name", { title: help }, label),
    picker,
    control !== "nested" && tie(view, element, property),
    !isWords && note && h("p.note", {}, note),
  );
}

function actions(view, members) {
  const [element, ...others] = members;
  const present = view.elements.filter((each) => each.is_shown || each === element);
  const past = (label, step) => {
    const other = present[present.indexOf(element) + step];
    const onclick = () => other && change(view, element.name, "order-element", { past: other.name });
    return h("button.small", { onclick, "aria-disabled": !other, "data-repeats": true }, label);
  };
  return h(
    "div.buttons",
    {},
    !others.length && [past("Raise", 1), past("Lower", -1)],
    h("button.small", { onclick: () => changeEach(view, namesOf(members), "order-element") }, "To top"),
    h("button.small", { onclick: () => copy(view, members) }, "Copy"),
    h("button.small", { onclick: () => remove(view, members) }, "Delete"),
  );
}

function nothingChosen(view) {
  const saved = view.is_saved ? "Changes are saved in" : "Your first change makes";
  return [
    h("h3", {}, view.side === "front" ? "The front" : "The back"),
    h("p", {}, "Click an element to change it. Drag it to move it, and drag its handles to resize or turn it."),
    h("p.note", {}, "To take several, Shift-click them, or drag round them from outside the card."),
    h("p.note", {}, "Arrow keys move it by 0.5 mm, or 5 mm with Shift. Hold Alt to drag with no snapping."),
    h("p.note", {}, `${saved} ${view.file}, in the game's folder.`),
  ];
}

export function properties(view) {
  const members = chosenIn(view)?.members ?? [];
  const [element] = members;
  if (!element) return h("section.properties", { key: "none" }, nothingChosen(view));
  if (members.length > 1) {
    const note = h("p.note", {}, "They move, resize and turn together. Click one to change it alone.");
    return h("section.properties", { key: "many" }, h("h3", {}, `${members.length} elements`), actions(view, members), note);
  }
  const rows = (group) => element.properties.filter((each) => each.group === group).map((each) => row(view, element, each));
  return h(
    "section.properties",
    { key: `${view.side} ${element.name}`, "aria-label": `The element ${element.name}` },
    h("h3", {}, element.name),
    actions(view, members),
    element.problem && notice(element.problem),
    !element.is_shown && h("p.notice.note", {}, "It is not on this card. See When it shows."),
    rows("main"),
    fold("Place and size", rows("place")),
    fold("When it shows", condition(view, element, "when"), condition(view, element, "unless")),
    fold("More", rows("more")),
  );
}
