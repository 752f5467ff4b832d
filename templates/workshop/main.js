// The frame round the tabs: the game's name, undo and redo, and its problems.
import { designTab } from "./design.js";
import { h, render } from "./dom.js";
import { counted, notices, sentence, worst } from "./parts.js";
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
  return h(
    "header",
    {},
    h("img.logo", { src: "icon.svg", alt: "" }),
    h("div.title", {}, h("h1", {}, game.name ?? "Tilepress"), h("p", {}, `Saved in ${game.file}`)),
    h(
      "nav",
      { "aria-label": "Workshop" },
      tabs(game).map(([name, { label }]) => h("a", { href: `#${name}`, "aria-current": name === store.tab && "page" }, label)),
    ),
    h("div.actions", {}, step("undo", "Undo", "↶", game.can_undo), step("redo", "Redo", "↷", game.can_redo), problemsButton(game)),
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

function page() {
  const { game, toast } = store;
  const alert = store.isOffline ? { message: "the workshop has stopped", hint: "start it again, and open the new address" } : toast;
  const message = h(
    "div.toast",
    { role: "alert", class: { shown: Boolean(alert) } },
    alert && [h("strong", {}, sentence(alert.message)), alert.hint && ` ${sentence(alert.hint)}`],
  );
  if (!game) return [message];
  if (game.games) return [startScreen(game), message];
  const [name, tab] = tabs(game).find(([name]) => name === store.tab) ?? tabs(game)[0];
  return [header(game), problemsPanel(game), game.components && h(`main.${name}`, { key: name }, tab.view(game)), message];
}

function followAddress() {
  const [tab, component] = location.hash.slice(1).split("/");
  const chosen = component === undefined ? store.component : decodeURIComponent(component);
  Object.assign(store, { tab: tab in TABS ? tab : "design", page: chosen === store.component ? store.page : 0, component: chosen });
  draw();
  reload();
}

// In a text field, these keys undo its typing, as they always do.
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || event.target.matches("input[type=text], input:not([type]), textarea")) return;
  event.preventDefault();
  if (store.game?.file) edit(key === "y" || event.shiftKey ? "redo" : "undo");
});
// A file that is dropped beside its target must not take the browser away from the workshop.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
addEventListener("hashchange", followAddress);

drawWith((overTyping) => {
  document.title = store.game?.name ? `${store.game.name}: workshop` : "Tilepress workshop";
  render(document.getElementById("page"), page().filter(Boolean), overTyping);
});
followAddress();
follow();
