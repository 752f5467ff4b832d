// Text fields that save as they are typed in. Text that cannot be saved is never dropped without telling the user.
import { draw, edit, hasUnsavedEdits, store } from "./store.js";

const PAUSE_MS = 120;
const refused = new Set(); // The fields that are shown in red.

// The attributes of such a field. `basis` is all that the edit relies on, such as the whole of a cell's row.
export function savedAsTyped(kind, details, value, basis = value) {
  const oninput = ({ target: field }) => {
    if (!field.isUnsaved) Object.assign(field, { isUnsaved: true, since: store.shifts, basis: field.dataset.basis });
    field.visit ??= { id: crypto.randomUUID(), before: value };
    clearTimeout(field.timer);
    field.timer = setTimeout(save, PAUSE_MS, field, kind, details);
  };
  return {
    value,
    "data-basis": JSON.stringify(basis),
    oninput,
    onfocus: ({ target: field }) => Object.assign(field, { visit: null }),
    onchange: ({ target: field }) => field.timer && save(field, kind, details),
    onkeydown: ({ key, target: field }) => key === "Escape" && discard(field),
  };
}

function markRefused(field, isRefused) {
  field.toggleAttribute("data-refused", isRefused);
  if (isRefused) refused.add(field);
  else refused.delete(field);
}

function discard(field) {
  clearTimeout(field.timer);
  Object.assign(field, { isUnsaved: false, timer: null });
  markRefused(field, false);
  draw(true);
}

// The page shows the text until the user closes the message.
function giveBack(field, reason) {
  if (field.value) store.unsavedTexts.push({ message: reason, hint: `you had typed: ${field.value}` });
  discard(field);
}

const isInPlace = (field) => field.isConnected && field.basis === field.dataset.basis;

// For after each redraw, which may have removed a red field, or have put another row in its place.
export function giveBackStrandedText() {
  const stranded = [...refused].find((field) => !field.isSaving && !isInPlace(field));
  if (stranded) giveBack(stranded, "this could not be saved");
}

async function save(field, kind, details) {
  clearTimeout(field.timer);
  field.timer = null;
  const { value: typed, since, visit } = field;
  const typing = { value: typed, typing: visit?.id, is_as_before: typed === visit?.before };
  field.isSaving = (field.isSaving ?? 0) + 1;
  const isSaved = await edit(kind, { ...details, ...typing }, { since });
  field.isSaving -= 1;
  // Whatever has been typed since then has a save of its own.
  const isLatest = field.isUnsaved && field.value === typed && !field.timer;
  if (isSaved) {
    field.basis = field.dataset.basis;
    markRefused(field, false);
    if (isLatest) field.isUnsaved = false;
    draw();
  } else if (isLatest && since === store.shifts) {
    field.basis = field.dataset.basis;
    markRefused(field, true);
    draw();
  } else if (isLatest && isInPlace(field)) {
    // The other change was to something else, so both can stand.
    Object.assign(field, { since: store.shifts, visit: null });
    await save(field, kind, details);
  } else if (isLatest) giveBack(field, "this changed while you were typing");
}

addEventListener("beforeunload", (event) => {
  const fields = [...document.querySelectorAll("input, textarea")];
  if (hasUnsavedEdits() || fields.some((field) => field.isUnsaved)) event.preventDefault();
});
