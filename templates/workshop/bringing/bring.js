// Files that are dropped or chosen, and rows that are pasted: on the first screen, on a deck, or elsewhere on Design.
import { h } from "../shared/dom.js";
import { ask, draw, edit, reload, say, store, tell } from "../shared/store.js";

export const PICTURES = ".png,.jpg,.jpeg,.jfif,.webp,.svg";
export const TABLES = ".csv,.tsv,.txt,.md,.json,.xlsx,.xlsm,.ods";
const PASTED = ".pasted.tsv";
export const bringing = { isBusy: false };

export const isPicture = (file) => PICTURES.split(",").some((ending) => file.name.toLowerCase().endsWith(ending));
const isSheet = (file) => /\.(csv|tsv|xlsx|xlsm|ods)$/i.test(file.name);
const isStarting = () => Boolean(store.game?.games);
const takesThings = () => isStarting() || Boolean(document.querySelector("main.design") && !store.side);

// A line of JSON with each file's name and size, and then the files.
function bundle(files) {
  const inOrder = files.toSorted((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  return new Blob([`${JSON.stringify(inOrder.map(({ name, size }) => [name, size]))}\n`, ...inOrder]);
}

async function startFrom(files, details) {
  const name = document.querySelector(".naming input").value;
  await ask(`start-from?${new URLSearchParams({ ...details, name })}`, bundle(files)).then(reload, tell);
}

// Then it shows what came of them: a new deck, or the first new row.
async function bringIn(files, details) {
  const [{ components, component: view }, { page }] = [store.game, store];
  const deck = view?.is_deck ? view.name : "";
  if (!(await edit("bring", { deck, ...details }, { file: bundle(files), shifts: true }))) return;
  const added = store.game.components.find(({ name }) => !components.some((each) => each.name === name));
  const now = store.game.component;
  const isReplaced = view?.has_file && view.file && now?.file && now.file !== view.file;
  if (isReplaced) say({ message: `this deck now reads ${now.file}`, hint: `${view.file} is kept, and Undo goes back to it` });
  if (added) location.hash = `design/${encodeURIComponent(added.name)}`;
  else if (!isReplaced && now?.total > view?.total && details.row === undefined && !now.is_pictures) {
    store.page = now.pages.findLastIndex(({ first }) => first <= view.total + 1);
    if (store.page !== page) await reload();
    const cell = document.querySelector(`td [aria-label$=", row ${view.total + 1}"]`);
    cell?.click();
    cell?.scrollIntoView({ block: "nearest" });
  } else if (now?.rows && JSON.stringify(now) === JSON.stringify(view)) say({ message: "this deck is as it was" });
}

export async function bring(files, details = {}) {
  if (!files.length) return;
  bringing.isBusy = true;
  draw();
  await (isStarting() ? startFrom : bringIn)(files, details);
  bringing.isBusy = false;
  draw();
}

export const bringPasted = (text, details = {}) => bring([new File([text], PASTED)], { ...details, is_pasted: true });

// A folder gives its spreadsheets and pictures, and none of the other things that folders collect.
async function filesIn(entry) {
  if (entry.name.startsWith(".") || entry.name.startsWith("~$")) return [];
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return isPicture(file) || isSheet(file) ? [file] : [];
  }
  const [reader, files] = [entry.createReader(), []];
  for (;;) {
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return files;
    for (const each of entries) files.push(...(await filesIn(each)));
  }
}

export async function dropped({ dataTransfer }) {
  const items = [...dataTransfer.items].filter(({ kind }) => kind === "file");
  const found = items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const files = await Promise.all(found.map(([entry, file]) => (entry?.isDirectory ? filesIn(entry) : file)));
  if (items.length && !files.flat().length) say({ message: "that folder has no spreadsheet or pictures" });
  return files.flat();
}

// A button that opens the file dialog.
export function chooser(label, accept, take = bring, { multiple = true, isSmall = false } = {}) {
  const onchange = ({ target }) => {
    take([...target.files]);
    target.value = "";
  };
  const input = h("input.unseen", { type: "file", accept, multiple, onchange });
  return h("label.button", { class: { small: isSmall } }, label, input);
}

export const busyNote = () => bringing.isBusy && h("p.note", { role: "status" }, "Making the cards…");

const showTarget = (isShown) => document.body.toggleAttribute("data-dropping", isShown);

addEventListener("dragover", ({ dataTransfer }) => showTarget(takesThings() && dataTransfer.types.includes("Files")));
addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || showTarget(false));
addEventListener("drop", () => showTarget(false), { capture: true });
addEventListener("drop", async (event) => {
  if (!event.defaultPrevented && takesThings()) bring(await dropped(event));
});

// A spreadsheet program also puts a picture of the cells on the clipboard, so text comes first.
addEventListener("paste", (event) => {
  if (event.defaultPrevented || !takesThings()) return;
  const [text, files] = [event.clipboardData.getData("text/plain"), [...event.clipboardData.files]];
  const isInField = event.target.matches("textarea, input:not([type])");
  const areRows = isInField ? isStarting() && text.includes("\t") : /[\t\n]/.test(text.trim());
  if (!areRows && (isInField || !files.length)) return;
  event.preventDefault();
  if (areRows) bringPasted(text);
  else bring(files);
});
