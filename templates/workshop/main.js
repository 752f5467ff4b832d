// The frame round the tabs: the game's name, undo and redo, and its problems.
import { designTab } from "./design.js";
import { h, render } from "./dom.js";
import { counted, notices, sentence, withCode, worst } from "./parts.js";
import { playTab } from "./play.js";
import { printTab } from "./print.js";
import { rulesTab } from "./rules.js";
import { startScreen } from "./start.js";
import { changing, draw, drawWith, edit, follow, reload, store } from "./store.js";
import { testTab } from "./test.js";

const TABS = {
  design: { label: "Design", view: designTab },
  rules: { label: "Rules", view: rulesTab },
  test: { label: "Test", view: testTab, needsRules: true },
  play: { label: "Play", view: playTab, needsRules: true },
  print: { label: "Print", view: printTab },
};
const frame = { showsProblems: false };

function tabs(game) {
  return Object.entries(TABS).filter(([, tab]) => !tab.needsRules || game.bots?.length);
}

function problemsButton(game) {
  const level = worst(game.problems);
  const number = game.problems.filter((problem) => problem.level === level).length;
  const onclick = changing(frame, { showsProblems: !frame.showsProblems });
  return h(
    `button.health.${level ?? "good"}`,
    { onclick, disabled: !level, "aria-expanded": frame.showsProblems && Boolean(level) },
    level ? counted(number, level) : "No problems",
  );
}

function header(game) {
  const step = (kind, label, sign, allowed) =>
    h("button.round", { onclick: () => edit(kind), disabled: !allowed, "aria-label": label, title: label }, sign);
  const link = ([name, { label }]) => h("a", { href: `#${name}`, "aria-current": name === store.tab && "page" }, label);
  return h(
    "header",
    {},
    h("img.logo", { src: "icon.svg", alt: "" }),
    h("div.title", {}, h("h1", {}, game.name ?? "Tilepress"), h("p", {}, `Saved in ${game.file}`)),
    h("nav", { "aria-label": "Workshop" }, tabs(game).map(link)),
    h(
      "div.actions",
      {},
      step("undo", "Undo", "↶", game.can_undo),
      step("redo", "Redo", "↷", game.can_redo),
      problemsButton(game),
    ),
  );
}

function problemsPanel(game) {
  if (!game.problems.length || !(frame.showsProblems || game.is_unreadable)) return null;
  return h(
    "section.problems",
    { "aria-label": "Problems" },
    game.is_unreadable && h("h2", {}, "The game cannot be read. Mend this in a text editor, or undo."),
    notices(game.problems, true),
  );
}

function toast() {
  const stopped = { message: "the workshop has stopped", hint: "start it again, and open the new address" };
  const told = store.isOffline ? stopped : store.toast;
  return h(
    "div.toast",
    { key: "toast", role: "alert", class: { shown: Boolean(told), stays: told?.stays } },
    told && [h("strong", {}, sentence(told.message)), " ", told.hint && withCode(sentence(told.hint))],
    told?.stays && h("button.small", { onclick: changing(store, { toast: null }) }, "Close"),
  );
}

function page() {
  const { game } = store;
  if (!game) return [h("p.empty", {}, "Opening the game…"), toast()];
  if (game.games) return [startScreen(game), toast()];
  const [name, tab] = tabs(game).find(([name]) => name === store.tab) ?? tabs(game)[0];
  const main = game.components && h(`main.${name}`, { key: name }, tab.view(game));
  return [header(game), problemsPanel(game), main, toast()];
}

function followAddress() {
  const [tab, component] = location.hash.slice(1).split("/");
  const chosen = component === undefined ? store.component : decodeURIComponent(component);
  if (chosen !== store.component) store.page = 0;
  Object.assign(store, { tab: tab in TABS ? tab : "design", component: chosen });
  draw();
  reload();
}

// In a text field, these keys undo its typing, as they always do.
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isUndoKey = (event.ctrlKey || event.metaKey) && ["z", "y"].includes(key);
  if (!isUndoKey || event.target.matches("[data-basis], input:not([type])")) return;
  event.preventDefault();
  if (store.game?.file) edit(key === "y" || event.shiftKey ? "redo" : "undo");
});
// A file that is dropped beside its target must not take the browser away from the workshop.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
addEventListener("hashchange", () => {
  followAddress();
  scrollTo(0, 0);
});

drawWith((overTyping) => {
  document.title = store.game?.name ? `${store.game.name}: workshop` : "Tilepress workshop";
  render(document.getElementById("page"), page().filter(Boolean), overTyping);
});
followAddress();
follow();
