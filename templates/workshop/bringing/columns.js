// A deck's columns and its file: headings to rename, what each is taken for, and the pictures that are still missing.
import { h } from "../shared/dom.js";
import { adder, counted, select } from "../shared/parts.js";
import { draw, edit } from "../shared/store.js";
import { bring, busyNote, chooser, PICTURES, TABLES } from "./bring.js";

const MOST_NAMES = 6;
const headingOf = (view, field) => view.headings[field] ?? field;
const change = (kind, view, details = {}, shifts = true) => edit(kind, { deck: view.name, ...details }, { shifts });
const addSheets = (view) => h("button.small", { onclick: () => change("add-sheets", view) }, "Add its new sheets");

function headingField(view, field) {
  const heading = headingOf(view, field);
  const onkeydown = ({ key, target }) => {
    if (key === "Escape") target.value = heading;
  };
  const onchange = ({ target }) => change("rename-column", view, { field, name: target.value }).then(() => draw(true));
  const remove = `Remove the column ${heading}`;
  return h(
    "div.named",
    {},
    h("input", { value: heading, size: 1, "aria-label": `Heading of ${heading}`, title: "Rename", onchange, onkeydown }),
    h("button", { "aria-label": remove, title: remove, onclick: () => change("remove-column", view, { field }) }, "×"),
  );
}

function rolePicker(view, field) {
  const role = view.roles[field];
  // "Colour by" chooses that column, as it may have another role too.
  const offered = view.role_choices.filter(([each]) => each === role || each !== "colour" || !view.is_auto);
  const choices = [...(role ? [] : [["", "Not used"]]), ...offered];
  const onchange = ({ target }) => change("column-role", view, { field, role: target.value }, false);
  return h(
    "select",
    {
      value: role,
      class: { idle: !role || role === "notes" },
      "aria-label": `What ${headingOf(view, field)} is taken for`,
      onchange,
    },
    choices.map(([value, label]) => h("option", { key: value, value }, label)),
  );
}

// Heads have no key, so that one keeps the focus when it is renamed.
// A column that the cards could show, but that the rows do not have yet, has only its name.
export function columnHead(view, field) {
  const isOwn = field in view.roles;
  return h(
    "th.column",
    { scope: "col", "aria-label": headingOf(view, field) },
    isOwn && !view.why_read_only ? headingField(view, field) : h("div.named", {}, h("span", {}, headingOf(view, field))),
    isOwn && rolePicker(view, field),
  );
}

export function columnTools(view) {
  const columns = Object.keys(view.roles).map((field) => [field, headingOf(view, field)]);
  const colourBy = (field) => change("colour-by", view, { field }, false);
  return h(
    "div.buttons.column-tools",
    {},
    !view.why_read_only && adder("Add column", "Its heading", (name) => change("add-column", view, { name })),
    view.is_auto
      ? select("Colour by", view.colour_by, [["", "Nothing"], ...columns], colourBy)
      : !view.is_pictures &&
          h("button", { onclick: () => change("guess-columns", view) }, "Lay out from the columns"),
  );
}

export function missingPictures({ missing_pictures: names }) {
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : "";
  return (
    names.length > 0 &&
    h(
      "div.dropzone.wanted",
      {},
      h(
        "p",
        {},
        h("strong", {}, `${counted(names.length, "picture")} still to come: `),
        `${names.slice(0, MOST_NAMES).join(", ")}${more}. Drop them here, or the folder that has them.`,
      ),
      chooser("Choose the pictures…", PICTURES),
    )
  );
}

export function sourceNote(view) {
  const words = view.workbook
    ? ["Edit ", h("code", {}, view.workbook), " in your spreadsheet program, and this page follows each save. "]
    : view.why_read_only;
  return (
    view.why_read_only &&
    h(
      "div.notice.note.source",
      {},
      h("p", {}, words, view.workbook && "Or drop a newer version here."),
      view.can_be_copied && h("button.small", { onclick: () => change("copy-as-csv", view) }, "Edit a copy here"),
      view.workbook && addSheets(view),
    )
  );
}

export function dropZone(view) {
  const replace = (files) => bring(files, { replaces: true });
  return h(
    "div.dropzone",
    {},
    busyNote() || h("p.note", {}, "Drop pictures for more cards, or a spreadsheet for a new deck. Or paste rows."),
    chooser("Choose files…", `${PICTURES},${TABLES}`, bring, { isSmall: true }),
    view.has_file && chooser("Use another spreadsheet…", TABLES, replace, { multiple: false, isSmall: true }),
  );
}

// For a deck whose rows cannot be read, as when a heading was changed in a spreadsheet program.
export const rescue = (view) => [
  h(
    "div.buttons",
    {},
    view.has_columns && h("button.small", { onclick: () => change("forget-columns", view) }, "Guess the columns again"),
    view.problems.some(({ message }) => message.startsWith("several sheets")) && addSheets(view),
  ),
  dropZone({ has_file: view.has_file }),
];
