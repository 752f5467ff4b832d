// The frame round the tabs: the game's name, undo and redo, and its problems.
import { panelAt } from "./decks/panels.js";
import { allPieces, designTab } from "./design/design.js";
import { designedAt } from "./designer/state.js";
import { playTab } from "./play/play.js";
import { planned, printTab } from "./print/print.js";
import { rulesTab } from "./rules/rules.js";
import { actOncePerClick } from "./shared/clicks.js";
import { h, render } from "./shared/dom.js";
import { keepOneTabStop, moveByKeyboard } from "./shared/keyboard.js";
import { hintOf, offerButtons } from "./shared/offers.js";
import { counted, notices, sentence, withCode, worst } from "./shared/parts.js";
import { changing, draw, drawWith, edit, follow, reload, store } from "./shared/store.js";
import { giveBackStrandedText } from "./shared/typing.js";
import { startScreen } from "./start/start.js";
import { testTab } from "./test/test.js";

const TABS = {
  design: { label: "Design", view: designTab, edits: true },
  rules: { label: "Rules", view: rulesTab, edits: true },
  test: { label: "Test", view: testTab, needsRules: true },
  play: { label: "Play", view: playTab, needsRules: true },
  print: { label: "Print", view: printTab },
};
// In read-only mode, these take their place.
const READ_ONLY_TABS = {
  pieces: { label: "Pieces", view: allPieces },
  sheets: { label: "Sheets", view: (game) => h("section.bench", {}, planned(game.plan)) },
};

function tabs(game) {
  if (game.is_read_only) return Object.entries(READ_ONLY_TABS);
  return Object.entries(TABS).filter(([, tab]) => !tab.needsRules || game.bots?.length);
}

const shownTab = (game) => tabs(game).find(([name]) => name === store.tab) ?? tabs(game)[0];

const stepHistory = (kind) => edit(kind, {}, { shifts: true });

function problemsButton(game) {
  const level = worst(game.problems);
  const number = game.problems.filter((problem) => problem.level === level).length;
  const onclick = changing(store, { showsProblems: !store.showsProblems });
  return h(
    `button.health.${level ?? "good"}`,
    { onclick, disabled: !level, "aria-expanded": store.showsProblems && Boolean(level) },
    level ? counted(number, level) : "No problems",
  );
}

function header(game) {
  const step = (kind, label, sign, allowed) =>
    h(
      "button.round",
      { onclick: () => stepHistory(kind), disabled: !allowed, "aria-label": label, title: label, "data-repeats": true },
      sign,
    );
  const [shown, { edits }] = shownTab(game);
  const about = game.is_read_only ? "A read-only preview, which follows your files" : `Saved in ${game.file}`;
  const link = ([name, { label }]) => h("a", { href: `#${name}`, "aria-current": name === shown && "page" }, label);
  return h(
    "header",
    {},
    h("img.logo", { src: "icon.svg", alt: "" }),
    h("div.title", {}, h("h1", {}, game.name ?? "Tilepress"), h("p", {}, about)),
    h("nav", { "aria-label": "Workshop" }, tabs(game).map(link)),
    h(
      "div.actions",
      {},
      edits && [step("undo", "Undo", "↶", game.can_undo), step("redo", "Redo", "↷", game.can_redo)],
      problemsButton(game),
    ),
  );
}

function problemsPanel(game) {
  if (!game.problems.length || !(store.showsProblems || game.is_unreadable)) return null;
  const outOfDate = game.components ? "This view is out of date until you fix this." : "Fix this to see the game.";
  const unreadable = "The game cannot be read. Fix this in a text editor.";
  return h(
    "section.problems",
    { "aria-label": "Problems" },
    game.is_unreadable && h("h2", {}, game.is_read_only ? outOfDate : unreadable),
    notices(game.problems, true),
  );
}

function toast() {
  const stopped = store.game?.is_read_only
    ? { message: "the preview has stopped", hint: "start it again to continue" }
    : { message: "the workshop has stopped", hint: "start it again, and open the new address" };
  const stays = store.unsavedTexts.length > 0;
  const told = [...store.unsavedTexts, store.isOffline ? stopped : store.toast].filter(Boolean);
  const line = (problem) => [
    h("p", {}, h("strong", {}, sentence(problem.message)), " ", hintOf(problem) && withCode(sentence(problem.hint))),
    offerButtons(problem),
  ];
  return h(
    "div.toast",
    { key: "toast", role: "alert", class: { shown: told.length > 0, stays } },
    told.map(line),
    stays && h("button.small", { onclick: changing(store, { unsavedTexts: [], toast: null }) }, "Close"),
  );
}

function page() {
  const { game } = store;
  if (!game) return [h("p.empty", {}, "Opening the game…"), toast()];
  if (game.games) return [startScreen(game), toast()];
  const [name, tab] = shownTab(game);
  const main = game.components && h(`main.${name}`, { key: name }, tab.view(game));
  return [header(game), problemsPanel(game), main, toast()];
}

function followAddress() {
  const [tab, component, ...within] = location.hash.slice(1).split("/");
  const chosen = component === undefined ? store.component : decodeURIComponent(component);
  const panel = panelAt(within);
  if (chosen !== store.component || panel !== store.panel) store.page = 0;
  Object.assign(store, { tab, component: chosen, panel }, designedAt(within));
  draw();
  reload();
}

// These keys work only on the tabs that edit the game. In a text field they undo its typing, as they always do.
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isUndoKey = (event.ctrlKey || event.metaKey) && ["z", "y"].includes(key);
  if (!isUndoKey || event.target.matches("[data-basis], input:not([type])")) return;
  if (!store.game?.file || !shownTab(store.game)[1].edits) return;
  event.preventDefault();
  stepHistory(key === "y" || event.shiftKey ? "redo" : "undo");
});
// A file that is dropped beside its target must not take the browser away from the workshop.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
addEventListener("hashchange", () => {
  followAddress();
  scrollTo(0, 0);
});

drawWith((overTyping) => {
  document.title = store.game?.name ? `${store.game.name}: Tilepress` : "Tilepress workshop";
  render(document.getElementById("page"), page().filter(Boolean), overTyping);
  keepOneTabStop();
  giveBackStrandedText();
});
actOncePerClick();
moveByKeyboard();
followAddress();
follow();
