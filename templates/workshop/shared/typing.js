// Text fields that save as they are typed in. What was typed is never dropped without a word.
import { draw, edit, store, tell } from "./store.js";

const PAUSE_MS = 120;

// The attributes of such a field. `basis` is all that the edit relies on, such as the whole of a cell's row.
export function savedAsTyped(kind, details, value, basis = value) {
  const oninput = ({ target: field }) => {
    if (!field.isUnsaved)
      Object.assign(field, { isUnsaved: true, since: store.outsideEdits, basis: field.dataset.basis });
    clearTimeout(field.timer);
    field.timer = setTimeout(save, PAUSE_MS, field, kind, details);
  };
  return {
    value,
    "data-basis": JSON.stringify(basis),
    oninput,
    onfocus: ({ target: field }) => (field.continues = false),
    onchange: ({ target: field }) => field.timer && save(field, kind, details),
    onkeydown: ({ key, target: field }) => key === "Escape" && giveUp(field),
  };
}

function giveUp(field) {
  clearTimeout(field.timer);
  Object.assign(field, { isUnsaved: false, timer: null });
  field.removeAttribute("data-refused");
  draw(true);
}

async function save(field, kind, details) {
  clearTimeout(field.timer);
  field.timer = null;
  const { value: typed, since, continues } = field;
  const isSaved = await edit(kind, { ...details, value: typed, continues }, { since });
  // Whatever has been typed since then has a save of its own.
  const isLatest = field.isUnsaved && field.value === typed && !field.timer;
  if (isSaved) {
    Object.assign(field, { continues: true, basis: field.dataset.basis });
    field.removeAttribute("data-refused");
    if (isLatest) field.isUnsaved = false;
    draw();
  } else if (isLatest && since === store.outsideEdits) {
    field.setAttribute("data-refused", "");
  } else if (isLatest && field.isConnected && field.basis === field.dataset.basis) {
    // The edit from elsewhere was to something else, so both can stand.
    Object.assign(field, { since: store.outsideEdits, continues: false });
    await save(field, kind, details);
  } else if (isLatest) {
    giveUp(field);
    const problem = { message: "this was changed elsewhere while you typed", hint: `you had typed: ${typed}` };
    tell({ problems: [problem] }, { stays: true });
  }
}

addEventListener("beforeunload", (event) => {
  if ([...document.querySelectorAll("input, textarea")].some((field) => field.isUnsaved)) event.preventDefault();
});
