// The Print tab: choose how, see the sheets, and download what `tilepress build` would write.
import { h } from "../shared/dom.js";
import { counted, countList, figures, notices, numbered, range, select } from "../shared/parts.js";
import { remembered } from "../shared/remembered.js";
import { ask, changing, draw, reload, tell } from "../shared/store.js";

const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
  ["legal", "Legal"],
  ["tabloid", "Tabloid"],
  ["a3", "A3"],
  ["a5", "A5"],
  ["a6", "A6"],
  ["b4", "B4"],
  ["b5", "B5"],
];
const MARKS = [
  ["corners", "At corners"],
  ["lines", "Full lines"],
  ["outline", "Outlines"],
  ["none", "None"],
];
const BACKS = [
  ["none", "None"],
  ["duplex", "Two-sided"],
  ["fold", "Fold and glue"],
];
const FLIPS = [
  ["long", "Long edge"],
  ["short", "Short edge"],
];
const THEMES = [
  ["", "As designed"],
  ["colour", "Colour"],
  ["low-ink", "Low ink"],
  ["mono", "Greys"],
];
const EXTRAS = { box: "A box with a lid", "tuck-boxes": "Tuck boxes for the cards", "player-aids": "Player aids" };
const BETWEEN_DOWNLOADS_MS = 300; // A browser drops a download that the next one follows at once.
const BEFORE = ["", "As before"];

// A reprint has choices of its own, and each that is left empty follows the last PDF.
const USUAL = { paper: "a4", players: "", backs: "none", flip: "long", theme: "", extras: [], booklet: "pages" };
const whole = remembered("print", { ...USUAL, marks: "corners" });
const reprint = remembered("reprint", { ...USUAL, paper: "", backs: "", flip: "", marks: "" });
const job = remembered("job", { pieces: "whole" });
const printing = {
  planned: null,
  plan: null,
  failure: null,
  isPlanning: false,
  isBuilding: false,
  written: null,
  saved: undefined, // The PDFs of the last build, once the server has been asked.
};

const isReprint = () => job.pieces === "changed";
const chosen = () => (isReprint() ? reprint : whole);

function request() {
  const given = Object.entries(chosen()).filter(([, value]) => value !== "");
  return { ...Object.fromEntries(given), pieces: job.pieces };
}

async function plan(wanted) {
  Object.assign(printing, { planned: wanted, isPlanning: true, written: null });
  const outcome = await ask("print/plan", request()).then(
    (plan) => ({ plan, failure: null }),
    (error) => ({ plan: null, failure: error.problems ?? [] }),
  );
  if (printing.planned === wanted) Object.assign(printing, outcome, { isPlanning: false });
  draw();
}

const fileAddress = (name) => `print/files/${encodeURIComponent(name)}`;

async function download() {
  printing.isBuilding = true;
  draw();
  try {
    printing.written = await ask("print/build", request());
    printing.saved = printing.written;
    for (const name of printing.written.downloads) {
      Object.assign(document.createElement("a"), { href: fileAddress(name), download: name }).click();
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_DOWNLOADS_MS));
    }
  } catch (error) {
    tell(error);
  }
  printing.isBuilding = false;
  reload();
}

// What is typed but not yet entered. A reload enters it.
const entering = {};
addEventListener("pagehide", () => {
  for (const [name, text] of Object.entries(entering)) chosen()[name] = text.trim();
});

function choose(name, value) {
  chosen()[name] = value;
  delete entering[name];
  draw();
}

const menus = {}; // Each choice that has been shown, by its option's name.

// Where a hint recommends an option that is one of the choices, a button chooses it.
function withOffers(problem) {
  const offers = (problem.options ?? []).flatMap(([name, value]) => {
    const values = menus[name]?.values;
    const text = values ? values.find(([each]) => String(each) === value)?.[1] : menus[name] && value;
    return text ? [{ label: `${menus[name].label}: ${text}`, act: () => choose(name, value) }] : [];
  });
  return { ...problem, offers };
}

function choice(label, name, values) {
  menus[name] = { label, values };
  const options = isReprint() ? [BEFORE, ...values.filter(([value]) => value !== "")] : values;
  return select(label, chosen()[name], options, (value) => choose(name, value));
}

// A length or a grid. It counts once it is entered, so that half of it is never laid out.
function typed(label, name, usual, help) {
  menus[name] = { label };
  const input = h("input", {
    value: chosen()[name] ?? "",
    placeholder: isReprint() ? BEFORE[1] : usual,
    autocomplete: "off",
    oninput: ({ target }) => Object.assign(entering, { [name]: target.value }),
    onchange: ({ target }) => choose(name, target.value.trim()),
  });
  return h("label.field", {}, h("span", {}, label), input, h("small.note", {}, help));
}

function layout() {
  return h(
    "div.pair",
    {},
    typed("Grid", "grid", "As many as fit", "Columns x rows"),
    typed("Gap", "gap", "Automatic", "Between the cuts"),
    typed("Bleed", "bleed", "On tiles only", "Art past the cut"),
    typed("Margin", "margin", "5mm", "Left unprinted"),
  );
}

function extras(game) {
  const tick = (label, checked, onchange) => {
    const box = h("input", { type: "checkbox", checked, onchange: ({ target }) => onchange(target.checked) });
    return h("label.switch", {}, box, label);
  };
  const { extras, booklet } = chosen();
  const extra = ([name, label]) => {
    const ticked = (isOn) => Object.keys(EXTRAS).filter((each) => (each === name ? isOn : extras.includes(each)));
    return tick(label, extras.includes(name), (isOn) => choose("extras", ticked(isOn)));
  };
  const fold = (isOn) => choose("booklet", isOn ? "folded" : "pages");
  return h(
    "fieldset",
    {},
    h("legend", {}, isReprint() ? "Extras: as before, if none is ticked" : "Extras"),
    Object.entries(EXTRAS).map(extra),
    game.has_booklet && tick("Rules as a stapled booklet", booklet === "folded", fold),
  );
}

function files({ folder, files, problems = [] }) {
  const link = (name) => h("a", { href: fileAddress(name), download: name }, name);
  const note = h("p.note", {}, `Your last PDFs, which are also in ${folder}:`);
  return h("div.written", { role: "status" }, note, files.map(link), notices(problems, true));
}

function options(game) {
  const pieces = [
    ["whole", "The whole game"],
    game.has_last_build && ["changed", "Only what changed since my last PDF"],
    game.extends && ["add-on", `Only what it adds to ${game.extends}`],
  ];
  const { plan, isBuilding, written, saved } = printing;
  // A new plan can start at any moment, as when a file is saved. It must not swallow a click, and the build needs none.
  const isReady = plan && !plan.is_empty && !isBuilding && !written;
  return h(
    "aside.options",
    {},
    h("h2", {}, "Print"),
    select("Pieces", job.pieces, pieces.filter(Boolean), (pieces) => changing(job, { pieces })()),
    h(
      "div.pair",
      {},
      choice("Paper", "paper", PAPERS),
      game.bots.length > 0 && choice("Players", "players", [["", "All"], ...numbered(range(...game.players))]),
      choice("Backs", "backs", BACKS),
      choice("Theme", "theme", THEMES),
      choice("Cut marks", "marks", MARKS),
      chosen().backs === "duplex" && choice("The printer flips on the", "flip", FLIPS),
    ),
    layout(),
    extras(game),
    h("button.primary", { onclick: download, disabled: !isReady }, "Download the PDF"),
    saved?.files.length > 0 && files(saved),
  );
}

function pages(title, shown) {
  return shown.length > 0 && [h("h3", {}, title), h("div.sheets", {}, figures(shown))];
}

export function planned(plan) {
  if (plan.is_empty) return h("p.empty", { role: "status" }, "Nothing has changed since your last PDF.");
  return [
    h(
      "div.heading",
      {},
      h("h2", { role: "status" }, `${counted(plan.sheets, "sheet")} of ${plan.paper}`),
      h("p.note", {}, `${counted(plan.pieces, "piece")}. Print at 100%, ${plan.how}.`),
    ),
    countList(plan.components),
    plan.take_out.length > 0 && h("p.notice.note", {}, h("b", {}, "Take out of the box: "), plan.take_out.join(", ")),
    plan.booklet_changed && h("p.notice.note", {}, "The rules booklet has changed too."),
    notices(plan.problems.map(withOffers), true),
    pages("Sheets", plan.pages),
    pages("Rules", plan.booklet),
  ];
}

function outcome({ failure, plan }) {
  if (failure) return notices(failure.map(withOffers), true);
  return plan ? planned(plan) : h("p.empty", {}, "Laying out the sheets…");
}

export function printTab(game) {
  if (printing.saved === undefined) {
    printing.saved = null;
    ask("print/files").then((saved) => changing(printing, { saved })(), tell);
  }
  if ((isReprint() && !game.has_last_build) || (job.pieces === "add-on" && !game.extends)) job.pieces = "whole";
  const wanted = JSON.stringify([game.version, request()]);
  if (wanted !== printing.planned) plan(wanted);
  const isBusy = printing.isPlanning || printing.isBuilding;
  return [options(game), h("section.bench", { "aria-busy": isBusy }, outcome(printing))];
}
