// The views of a deck as a whole, and the bar that sets its shape and size.
import { addressOf } from "../designer/state.js";
import { h } from "../shared/dom.js";
import { counted, notices, select } from "../shared/parts.js";
import { edit } from "../shared/store.js";
import { setEditor } from "./generate.js";
import { makeup } from "./makeup.js";
import { setDeck } from "./parts.js";
import { tilePainter } from "./tiles.js";

export const PANELS = { tiles: tilePainter, generate: setEditor, makeup, failed: (view) => notices(view.problems, true) };

const NAMES = { tiles: "Tiles", generate: "Generate", makeup: "Make-up" };

// Which of them the parts of an address that follow the component's name ask for.
export const panelAt = ([name]) => (Object.hasOwn(NAMES, name) ? name : "");

// Only a deck has a cut. Any other component of several pieces still has a make-up.
export function viewLinks(view, { count }) {
  if (!view.cut && count < 2) return null;
  const link = (label, ...parts) => {
    const isShown = parts[0] === (view.side ?? view.panel);
    return h("a", { href: addressOf(view.name, ...parts), "aria-current": isShown && "true" }, label);
  };
  const card = (view.card ?? 0) + 1;
  const sides = [link("Front", "front", card), link("Back", "back", card)];
  const panels = Object.entries(NAMES).map(([name, label]) => link(label, name));
  const links = view.cut ? [link("Table"), sides, panels] : [link("Pieces"), panels.at(-1)];
  return h("nav.views", { "aria-label": `Views of ${view.name}`, "data-arrows": true }, links);
}

const SHAPES = ["Rectangle", "Square", "Hex", "Triangle", "Circle", "Standee"].map((name) => [name.toLowerCase(), name]);
const POINTS = [
  ["flat", "A side"],
  ["up", "A point"],
];

// A length is saved when it is finished, as every piece is drawn again and "5" is not on the way to "50mm".
function length(view, key, label, placeholder, more = {}) {
  const onchange = ({ target }) => setDeck(view, key, target.value);
  const input = h("input", { value: view.cut[key], placeholder, onchange, autocomplete: "off", ...more });
  return h("label.field", { key }, h("span", {}, label), input);
}

export function cutBar(view) {
  const { cut } = view;
  if (!cut) return null;
  const showsGenerated = view.kind === "table" && view.generated > 0;
  return [
    h(
      "div.cut-bar",
      { key: "cut", role: "group", "aria-label": "Shape and size" },
      select("Shape", cut.shape, SHAPES, (shape) => edit("shape", { deck: view.name, shape })),
      length(view, "size", cut.measure, cut.usual_size, { list: cut.sizes.length > 0 && "card-sizes" }),
      h(
        "datalist",
        { id: "card-sizes" },
        cut.sizes.map((value) => h("option", { value })),
      ),
      ["rectangle", "square"].includes(cut.shape) && length(view, "corners", "Round corners", "0mm"),
      cut.shape === "hex" && select("On top", cut.point, POINTS, (point) => setDeck(view, "point", point)),
      showsGenerated &&
        h("a", { href: addressOf(view.name, "generate") }, `It also has ${counted(view.generated, "generated row")}`),
    ),
    view.kind !== "failed" && notices(cut.problems),
  ];
}
