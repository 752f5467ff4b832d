// Editing a deck's rows in a table, beside the card.
import { h } from "./dom.js";
import { flag, notices, picture } from "./parts.js";
import { changing, edit, reload, savedAsTyped, store } from "./store.js";

const PICTURES = ".png,.jpg,.jpeg,.webp,.svg";
const WIDE_COLUMNS = ["text", "title", "name"];
const deck = { row: 0, showsGuides: true };

function upload(view, row, file, field = view.picture_fields[0]) {
  deck.row = row.index;
  if (file && field) edit("picture", { deck: view.name, row: row.index, field, name: file.name }, { file });
}

function takingDrops(view, row, field) {
  if (view.why_read_only || !view.picture_fields.length) return {};
  return {
    ondrop: (event) => {
      event.preventDefault();
      event.stopPropagation();
      upload(view, row, event.dataTransfer.files[0], field);
    },
  };
}

function tableRow(view, row, chosen) {
  const choose = () => deck.row !== row.index && changing(deck, { row: row.index })();
  const cell = (field) => {
    const value = row.cells[field] ?? "";
    const editing = view.why_read_only ? { value, readonly: true } : savedAsTyped("cell", { deck: view.name, row: row.index, field }, value);
    const drops = view.picture_fields.includes(field) ? takingDrops(view, row, field) : {};
    // A text area for words that may run over lines, as an input would join them.
    const tag = field === "text" || value.includes("\n") ? "textarea" : "input";
    return h("td", { key: field, class: { wide: WIDE_COLUMNS.includes(field), long: tag === "textarea" }, ...drops }, h(tag, { ...editing, rows: 1, "aria-label": `${field}, row ${row.index + 1}` }));
  };
  return h(
    "tr",
    { key: row.index, class: { chosen: row === chosen }, onclick: choose, onkeyup: choose, ...takingDrops(view, row) },
    h("th", { scope: "row" }, flag(row.problems) || row.index + 1),
    view.columns.map(cell),
  );
}

function pager(view) {
  const turn = (by) => () => {
    store.page = view.page + by;
    reload();
  };
  return (
    view.pages > 1 &&
    h(
      "div.buttons",
      {},
      h("button.small", { onclick: turn(-1), disabled: view.page === 0 }, "Earlier rows"),
      h("span", {}, `Page ${view.page + 1} of ${view.pages}`),
      h("button.small", { onclick: turn(1), disabled: view.page + 1 === view.pages }, "Later rows"),
    )
  );
}

async function addRow(view, like) {
  store.page = view.pages;
  if (await edit("add-row", { deck: view.name, row: like })) changing(deck, { row: view.total })();
}

function card(view, row) {
  const shown = row.pictures[deck.showsGuides ? 1 : 0];
  const choosePicture = ({ target }) => {
    upload(view, row, target.files[0]);
    target.value = "";
  };
  const toggleGuides = ({ target }) => changing(deck, { showsGuides: target.checked })();
  return h(
    "div.easel",
    takingDrops(view, row),
    h("div.card", {}, shown ? picture(shown) : h("p.empty", {}, row.problems.length ? "Mend this row to see it." : "This row is not printed.")),
    h("label.switch", {}, h("input", { type: "checkbox", checked: deck.showsGuides, onchange: toggleGuides }), "Guides"),
    deck.showsGuides && h("p.legend", {}, h("span.bleed", {}, "bleed"), h("span.cut", {}, "cut"), h("span.safe", {}, "safe zone")),
    notices(row.problems),
    !view.why_read_only &&
      h(
        "div.buttons",
        {},
        view.picture_fields.length > 0 && h("label.button.small", {}, "Picture…", h("input.unseen", { type: "file", accept: PICTURES, onchange: choosePicture })),
        h("button.small", { onclick: () => addRow(view, row.index) }, "Copy row"),
        h("button.small", { onclick: () => edit("remove-row", { deck: view.name, row: row.index }) }, "Remove row"),
      ),
    !view.why_read_only && view.picture_fields.length > 0 && h("p.note", {}, "Or drop a picture on the card or its row."),
  );
}

export function deckEditor(view) {
  const chosen = view.rows.find((row) => row.index === deck.row) ?? view.rows[0];
  const thumbnail = (row) =>
    row.pictures.length > 0 &&
    h("button.choose", { key: row.index, onclick: changing(deck, { row: row.index }), "aria-pressed": row === chosen }, picture(row.pictures[0]), flag(row.problems));
  return h(
    "div.many-designs.deck",
    {},
    chosen && card(view, chosen),
    h(
      "div.shelf",
      {},
      view.why_read_only && h("p.notice.note", {}, view.why_read_only),
      h(
        "div.rows",
        {},
        h(
          "table",
          { "aria-label": `Rows of ${view.file}` },
          h("thead", {}, h("tr", {}, h("td"), view.columns.map((field) => h("th", { scope: "col", key: field }, field)))),
          h("tbody", {}, view.rows.map((row) => tableRow(view, row, chosen))),
        ),
      ),
      h("div.buttons", {}, !view.why_read_only && h("button", { onclick: () => addRow(view, null) }, "Add row"), pager(view), h("p.note", {}, `In ${view.file}. Write **bold**, *italic* or (icon:star).`)),
      h("div.thumbnails", {}, view.rows.map(thumbnail), view.backs.slice(0, 1).map((back) => h("figure", {}, picture(back)))),
    ),
  );
}
