// The Print tab: choose how, see the sheets, and download what `tilepress build` would write.
import { h } from "./dom.js";
import { counted, notices, picture, range, select } from "./parts.js";
import { ask, draw, reload, tell } from "./store.js";

const PAPERS = [["a4", "A4"], ["letter", "Letter"], ["legal", "Legal"], ["a3", "A3"], ["a5", "A5"]];
const BACKS = [["none", "None"], ["duplex", "Two-sided"], ["fold", "Fold and glue"]];
const FLIPS = [["long", "Long edge"], ["short", "Short edge"]];
const THEMES = [["", "As designed"], ["colour", "Colour"], ["low-ink", "Low ink"], ["mono", "Greys"]];
const EXTRAS = { box: "A box with a lid", "tuck-boxes": "Tuck boxes for the cards", "player-aids": "Player aids" };

const choices = { paper: "a4", players: "", backs: "none", flip: "long", theme: "", extras: [], booklet: "pages", pieces: "whole" };
const printing = { planned: null, plan: null, failure: null, isBusy: false, written: null };

const request = () => ({ ...choices, players: Number(choices.players) || null, theme: choices.theme || null });

async function plan(wanted) {
  Object.assign(printing, { planned: wanted, isBusy: true, written: null });
  const outcome = await ask("print/plan", request()).then(
    (plan) => ({ plan, failure: null }),
    (error) => ({ plan: null, failure: error.problems ?? [] }),
  );
  if (printing.planned === wanted) Object.assign(printing, outcome, { isBusy: false });
  draw();
}

const fileAddress = (name) => `print/files/${encodeURIComponent(name)}`;

async function download() {
  printing.isBusy = true;
  draw();
  try {
    printing.written = await ask("print/build", request());
    Object.assign(document.createElement("a"), { href: fileAddress(printing.written.files[0]), download: "" }).click();
  } catch (error) {
    tell(error);
  }
  printing.isBusy = false;
  reload();
}

function options(game) {
  const set = (name) => (value) => {
    choices[name] = value;
    draw();
  };
  const choice = (label, name, values) => select(label, choices[name], values, set(name));
  const tick = (label, checked, onchange) => h("label.switch", {}, h("input", { type: "checkbox", checked, onchange: ({ target }) => onchange(target.checked) }), label);
  const extra = ([name, label]) => tick(label, choices.extras.includes(name), (on) => set("extras")(Object.keys(EXTRAS).filter((each) => (each === name ? on : choices.extras.includes(each)))));
  const pieces = [
    ["whole", "The whole game"],
    game.has_last_build && ["changed", "Only what changed since my last PDF"],
    game.extends && ["add-on", `Only what it adds to ${game.extends}`],
  ];
  const { plan, isBusy, written } = printing;
  return h(
    "aside.options",
    {},
    h("h2", {}, "Print"),
    choice("Pieces", "pieces", pieces.filter(Boolean)),
    h(
      "div.pair",
      {},
      choice("Paper", "paper", PAPERS),
      game.bots.length > 0 && choice("Players", "players", [["", choices.pieces === "changed" ? "As before" : "All"], ...range(...game.players).map((number) => [number, number])]),
      choice("Backs", "backs", BACKS),
      choice("Theme", "theme", THEMES),
      choices.backs === "duplex" && choice("The printer flips on the", "flip", FLIPS),
    ),
    h("fieldset", {}, h("legend", {}, "Extras"), Object.entries(EXTRAS).map(extra), game.has_booklet && tick("Rules as a stapled booklet", choices.booklet === "folded", (on) => set("booklet")(on ? "folded" : "pages"))),
    h("button.primary", { onclick: download, disabled: !plan || plan.is_empty || isBusy || Boolean(written) }, "Download the PDF"),
    written && h("div.written", { role: "status" }, h("p.note", {}, `Also saved in ${written.folder}:`), written.files.map((name) => h("a", { href: fileAddress(name), download: name }, name))),
  );
}

function pages(title, shown) {
  const figure = (page) => h("figure", { key: page.link }, h("a", { href: page.link, target: "_blank" }, picture(page)), h("figcaption", {}, page.caption));
  return shown.length > 0 && [h("h3", {}, title), h("div.sheets", {}, shown.map(figure))];
}

function planned(plan) {
  if (plan.is_empty) return h("p.empty", { role: "status" }, "Nothing has changed since your last PDF.");
  const count = ({ title, count, expected }) => {
    const differs = expected !== null && expected !== count;
    return h("li", { class: { differs } }, h("b", {}, count), ` ${title}`, differs && `, where ${expected} are expected`);
  };
  return [
    h("div.heading", {}, h("h2", { role: "status" }, `${counted(plan.sheets, "sheet")} of ${plan.paper}`), h("p.note", {}, `${counted(plan.pieces, "piece")}. Print at 100%, ${plan.how}.`)),
    h("ul.counts", {}, plan.components.map(count)),
    plan.take_out.length > 0 && h("p.notice.note", {}, h("b", {}, "Take out of the box: "), plan.take_out.join(", ")),
    plan.booklet_changed && h("p.notice.note", {}, "The rules booklet has changed too."),
    notices(plan.problems),
    pages("Sheets", plan.pages),
    plan.pages.length < plan.all_pages && h("p.note", {}, `The PDF has ${counted(plan.all_pages - plan.pages.length, "more page")}.`),
    pages("Rules", plan.booklet),
  ];
}

export function printTab(game) {
  const wanted = JSON.stringify([game.version, choices]);
  if (wanted !== printing.planned) plan(wanted);
  const shown = printing.failure ? notices(printing.failure, true) : printing.plan ? planned(printing.plan) : h("p.empty", {}, "Laying out the sheets…");
  return [options(game), h("section.bench", { "aria-busy": printing.isBusy }, shown)];
}
