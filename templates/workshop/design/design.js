// The Design tab: the list of components, and the editor that suits the chosen one.
import { rescue } from "../bringing/columns.js";
import { cutBar, PANELS, viewLinks } from "../decks/panels.js";
import { cardDesigner } from "../designer/designer.js";
import { h } from "../shared/dom.js";
import { adder, countList, differs, notices, pieces } from "../shared/parts.js";
import { edit, store } from "../shared/store.js";
import { canvasEditor } from "./canvas.js";
import { deckEditor } from "./deck.js";

function rail(game) {
  const link = (each) => {
    const [href, isChosen] = [`#design/${encodeURIComponent(each.name)}`, each.name === game.component?.name];
    const count = h(
      "b",
      { class: { differs: differs(each) } },
      differs(each) ? `${each.count} of ${each.expected}` : each.count,
    );
    return h("a", { key: each.name, href, "aria-current": isChosen && "true" }, h("span", {}, each.title), count);
  };
  const addDeck = async (name) => {
    const before = game.components.map((each) => each.name);
    const isAdded = await edit("add-entry", { section: "decks", name });
    const added = store.game.components.find((each) => !before.includes(each.name));
    if (added) location.hash = `design/${encodeURIComponent(added.name)}`;
    return isAdded;
  };
  return h(
    "aside.rail",
    {},
    h("nav", { "aria-label": "Components", "data-arrows": true }, game.components.map(link)),
    adder("Add deck", "A new deck's name", addDeck),
  );
}

function heading(component, view) {
  const { title, name, count, expected } = component;
  return h(
    "div.heading",
    {},
    h("h2", {}, title),
    (count !== 1 || differs(component)) &&
      h(
        "p.total",
        { role: "status", class: { differs: differs(component) } },
        expected === null ? `${count} in all` : `${count} in all, ${expected} expected`,
      ),
    differs(component) && h("button.small", { onclick: () => edit("expect", { component: name }) }, `Expect ${count}`),
    viewLinks(view, component),
  );
}

function pictures(view) {
  if (view.is_deck) return [notices(view.problems, true), rescue(view)];
  return [
    notices(view.problems, true),
    h(
      "p.note",
      {},
      "These are made from the game's names, colours and house rules, which are under ",
      h("a", { href: "#rules" }, "Rules"),
      ".",
    ),
    pieces(view.pictures),
  ];
}

const EDITORS = { canvas: canvasEditor, table: deckEditor, designer: cardDesigner, pictures, ...PANELS };

function bench(game) {
  const view = game.component;
  if (!view) return !game.components.length && h("p.empty", {}, "Add a deck to begin.");
  const component = game.components.find((each) => each.name === view.name);
  return [heading(component, view), cutBar(view), EDITORS[view.kind](view)];
}

export function designTab(game) {
  return [rail(game), h("section.bench", { key: game.component?.name }, bench(game))];
}

// Every piece at once, for read-only mode.
export function allPieces(game) {
  const component = ({ name, title, count, pictures }) => [
    h("div.heading", { key: name }, h("h2", {}, title), h("p.total", {}, `${count} in all`)),
    pieces(pictures),
  ];
  return h("section.bench", {}, countList(game.counts), game.components.map(component));
}
