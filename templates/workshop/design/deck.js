// Editing a deck's rows in a table, beside the card.
import { bring, bringPasted, chooser, dropped, isPicture, PICTURES } from "../bringing/bring.js";
import { columnHead, columnTools, dropZone, missingPictures, sourceNote } from "../bringing/columns.js";
import { h } from "../shared/dom.js";
import { flag, notices, picture, select } from "../shared/parts.js";
import { changing, edit, reload, store } from "../shared/store.js";
import { savedAsTyped } from "../shared/typing.js";

const WIDE_ROLES = ["text", "title", "name", "flavour", "image"];
const deck = { name: null, row: null, showsGuides: true, columns: [], long: [], outsideEdits: 0 };
const NO_ROW = -1;

const isPrinted = (row) => row.pictures.length > 0;

// One picture is that row's. Anything else is for the whole deck.
function upload(view, row, files, field = view.picture_fields[0]) {
  const [file, other] = files;
  if (!file || other || !isPicture(file)) return bring(files);
  deck.row = row.index;
  edit("picture", { deck: view.name, row: row.index, field, name: file.name }, { file });
}

function takingDrops(view, row, field) {
  if (view.why_read_only || !view.picture_fields.length) return {};
  return {
    ondragover: (event) => event.currentTarget.setAttribute("data-drop", ""),
    ondragleave: (event) => event.currentTarget.removeAttribute("data-drop"),
    ondrop: async (event) => {
      for (const target of document.querySelectorAll("[data-drop]")) target.removeAttribute("data-drop");
      event.preventDefault();
      event.stopPropagation();
      upload(view, row, await dropped(event), field);
    },
  };
}

function cell(view, row, field) {
  const value = row.cells[field] ?? "";
  const details = { deck: view.name, row: row.index, field };
  const editing = view.why_read_only ? { value, readonly: true } : savedAsTyped("cell", details, value, row.cells);
  const drops = view.picture_fields.includes(field) ? takingDrops(view, row, field) : {};
  // A text area for words that may run over lines, as an input would join them.
  const isLong = field === "text" || deck.long.includes(field) || value.includes("\n");
  const label = `${field}, row ${row.index + 1}`;
  // Several cells from a spreadsheet fill those to the right and below. Lines alone are one text, where they can be.
  const onpaste = (event) => {
    const text = event.clipboardData.getData("text/plain");
    if (view.why_read_only || !(isLong ? /\t/ : /[\t\n]/).test(text.trim())) return;
    event.preventDefault();
    bringPasted(text, { row: row.index, fields: deck.columns.slice(deck.columns.indexOf(field)).join("\n") });
  };
  const input = h(isLong ? "textarea" : "input", { ...editing, onpaste, rows: 1, "aria-label": label });
  return h("td", { key: field, class: { wide: WIDE_ROLES.includes(view.roles[field] || field), long: isLong }, ...drops }, input);
}

function tableRow(view, row, chosen) {
  const choose = () => {
    if (deck.row !== row.index) changing(deck, { row: row.index })();
  };
  return h(
    "tr",
    {
      key: row.index,
      class: { chosen: row === chosen, unprinted: !isPrinted(row) },
      onclick: choose,
      onkeyup: choose,
      ...takingDrops(view, row),
    },
    h("th", { scope: "row" }, flag(row.problems) || row.index + 1),
    deck.columns.map((field) => cell(view, row, field)),
  );
}

function table(view, chosen) {
  const headings = deck.columns.map((field) => columnHead(view, field));
  const rows = view.rows.map((row) => tableRow(view, row, chosen));
  const head = h("thead", {}, h("tr", {}, h("td"), headings));
  return h("div.rows", {}, h("table", { "aria-label": `Rows of ${view.file}` }, head, h("tbody", {}, rows)));
}

// Each page is named by its rows, and flagged if one of them has a problem.
function pager(view) {
  const turnTo = (page) => {
    store.page = Number(page);
    reload().then(changing(deck, { row: null }));
  };
  const option = ({ first, last, has_problems }, page) => [page, `${first} to ${last}${has_problems ? " (!)" : ""}`];
  return view.pages.length > 1 && select("Rows", view.page, view.pages.map(option), turnTo);
}

async function addRow(view, like) {
  store.page = view.pages.length;
  if (await edit("add-row", { deck: view.name, row: like })) changing(deck, { row: view.total })();
}

// No other row is chosen in its place, as the next click would remove that one too.
function removeRow(view, row) {
  edit("remove-row", { deck: view.name, row: row.index }, { shifts: true });
  changing(deck, { row: NO_ROW })();
}

function card(view, row) {
  if (!row) return h("div.easel", {}, h("p.empty", {}, "Choose a row to see its card."));
  const shown = row.pictures[deck.showsGuides ? 1 : 0];
  const toggleGuides = ({ target }) => changing(deck, { showsGuides: target.checked })();
  return h(
    "div.easel",
    takingDrops(view, row),
    h(
      "div.card",
      {},
      shown
        ? picture(shown)
        : h("p.empty", {}, row.problems.length ? "Fix this row to see it." : "This row is not printed."),
    ),
    h(
      "label.switch",
      {},
      h("input", { type: "checkbox", checked: deck.showsGuides, onchange: toggleGuides }),
      "Guides",
    ),
    deck.showsGuides &&
      h("p.legend", {}, h("span.bleed", {}, "bleed"), h("span.cut", {}, "cut"), h("span.safe", {}, "safe zone")),
    notices(row.problems),
    !view.why_read_only &&
      h(
        "div.buttons",
        {},
        view.picture_fields.length > 0 &&
          chooser("Picture…", PICTURES, (files) => upload(view, row, files), { isSmall: true }),
        h("button.small", { onclick: () => addRow(view, row.index) }, "Copy row"),
        h("button.small", { onclick: () => removeRow(view, row) }, "Remove row"),
      ),
    !view.why_read_only &&
      view.picture_fields.length > 0 &&
      h("p.note", {}, "Or drop a picture on the card or its row."),
  );
}

function thumbnails(view, chosen) {
  const thumbnail = (row) => {
    const onclick = changing(deck, { row: row.index });
    return h(
      "button.choose",
      { key: row.index, onclick, "aria-pressed": row === chosen, ...takingDrops(view, row) },
      picture(row.pictures[0]),
      flag(row.problems),
    );
  };
  const printed = view.rows.filter(isPrinted);
  const { back } = view;
  return h("div.thumbnails", {}, printed.map(thumbnail), back && h("figure", {}, picture(back)));
}

export function deckEditor(view) {
  // A column's first value gives it a place in the file, which must not move it on the page.
  const isChanged = deck.outsideEdits !== store.outsideEdits || deck.columns.some((each) => !view.columns.includes(each));
  if (deck.name !== view.name || isChanged) deck.columns = [];
  if (deck.name !== view.name) deck.row = null;
  // Nor may a guess that changes swap the field that is being typed in.
  if (!deck.columns.length) deck.long = view.columns.filter((field) => view.roles[field] === "text");
  const columns = [...new Set([...deck.columns, ...view.columns])];
  Object.assign(deck, { name: view.name, columns, outsideEdits: store.outsideEdits });
  deck.row ??= (view.rows.find(isPrinted) ?? view.rows[0])?.index;
  const chosen = view.rows.find((row) => row.index === deck.row);
  const shelf = h(
    "div.shelf",
    {},
    sourceNote(view),
    missingPictures(view),
    table(view, chosen),
    h(
      "div.buttons",
      {},
      !view.why_read_only && h("button", { onclick: () => addRow(view, null) }, "Add row"),
      pager(view),
      h("p.note", {}, `In ${view.file}. Write **bold**, *italic* or (icon:star).`),
    ),
    columnTools(view),
    dropZone(view),
    thumbnails(view, chosen),
  );
  return h("div.many-designs.deck", {}, card(view, chosen), shelf);
}
