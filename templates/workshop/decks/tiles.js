// Painting the edges of a deck's tiles, and joining their ports. The server says where one can click, and draws them.
import { addressOf } from "../designer/state.js";
import { h } from "../shared/dom.js";
import { adder, counted, flag, notices, numbered, picture, range, select, spotButton } from "../shared/parts.js";
import { remembered } from "../shared/remembered.js";
import { ask, changing, draw, edit, store, tell } from "../shared/store.js";
import { pager, setDeck, swatch, toggle } from "./parts.js";

const PATH = ""; // The tool that is no kind of edge.
const MARGIN = 0.09;
const SCENERY = { area: ["plain", "meadow", "town", "forest", "water"], line: ["plain", "road", "rail", "water"] };
const painter = remembered("painter", { deck: null, tile: null, tool: null });
const passing = { port: null, laying: null, layings: 0 };

const change = (view, kind, details = {}, options = {}) => edit(kind, { deck: view.name, ...details }, options);

function invitation(view) {
  const start = (shape) => async () => {
    const before = store.game.components.map((each) => each.name);
    await change(view, "start-tiles", { shape });
    const added = store.game.components.find((each) => !before.includes(each.name));
    if (added) location.hash = addressOf(added.name, "tiles");
  };
  const shape = (name, label) => h("button", { onclick: start(name) }, h(`span.outline.${name}`), label);
  return h(
    "div.easel.invitation",
    {},
    h("h3", {}, "Tiles that match"),
    h("p", {}, "Paint fields, towns and roads on their edges, or join their ports with paths. The art is drawn for you."),
    view.start === "these" && h("div.buttons", {}, h("button.primary", { onclick: start(null) }, "Paint these pieces")),
    h("p.note", {}, view.start === "here" ? "Choose their shape." : "Begin a new deck of:"),
    h("div.buttons", {}, shape("square", "Squares"), shape("hex", "Hexes"), shape("triangle", "Triangles")),
  );
}

function clickPort(view, tile, port) {
  const first = passing.port;
  passing.port = first === null ? port : null;
  if (first !== null && first !== port) change(view, "join-ports", { row: tile.row, ports: [first, port] });
  draw();
}

function drawing(view, tile, kind, canEdit) {
  const [width, height] = view.size;
  const margin = MARGIN * Math.min(width, height);
  const edge = (spot, index) => {
    const paint = () => change(view, "paint-edge", { row: tile.row, edge: index, to: kind.name });
    const label = [spot.label, tile.edges[index]].filter(Boolean).join(": ");
    return spotButton(spot, { key: `edge ${index}`, class: { vacant: true }, "aria-label": label }, paint);
  };
  const port = (spot) => {
    const clicked = passing.port === Number(spot.id);
    const attributes = { class: { vacant: true, clicked }, "aria-pressed": clicked };
    return spotButton(spot, attributes, () => clickPort(view, tile, Number(spot.id)));
  };
  return h(
    "svg.canvas.joining",
    {
      viewBox: `${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`,
      role: "group",
      "aria-label": tile.title,
      "data-arrows": true,
    },
    h("polygon.bare", { points: view.outline.join(" ") }),
    h("g", {}, tile.picture && h("image", { href: tile.picture.address, width, height })),
    h("g", {}, canEdit && (kind ? view.spots.edges.map(edge) : view.spots.ports.map(port))),
  );
}

function toolbox(view, chosen) {
  const tool = (name, ...children) => {
    const onclick = () => {
      passing.port = null;
      changing(painter, { tool: name })();
    };
    return h("button.tool", { key: name, onclick, "aria-pressed": name === (chosen?.name ?? PATH) }, children);
  };
  const joining = passing.port === null ? "Click two ports to join or separate them." : "Now click the other end.";
  return [
    h(
      "div.tools",
      { role: "group", "aria-label": "Tools", "data-arrows": true },
      view.kinds.map((kind) => tool(kind.name, swatch(kind), kind.name)),
      tool(PATH, "Join ports"),
    ),
    h("p.note", { role: "status" }, chosen ? `Click an edge to make it ${chosen.name}.` : joining),
  ];
}

function putOnEasel(key) {
  passing.port = null;
  changing(painter, { tile: key })();
  document.querySelector(".easel").scrollIntoView({ block: "nearest" });
  document.querySelector(".easel .spot")?.focus({ preventScroll: true });
}

async function add(view, like) {
  store.page = Math.floor(view.own / view.paging.size);
  if (await change(view, "add-tile", { like })) putOnEasel(`row/${store.game.component.own - 1}`);
}

// No other tile is chosen in its place, as the next click would remove that one too.
function remove(view, tile) {
  change(view, "remove-row", { row: tile.row }, { shifts: true });
  changing(painter, { tile: "" })();
}

function easel(view, tile, kind) {
  if (!tile) return h("div.easel", {}, h("p.empty", {}, "Choose a tile to paint, or add one."));
  const canEdit = tile.row !== null && !view.why_read_only;
  const button = (label, onclick) => h("button.small", { key: label, onclick }, label);
  const setStart = (starts) => change(view, "start-tile", { row: tile.row, starts });
  return h(
    "div.easel",
    {},
    h(
      "div.buttons",
      {},
      h("h3", {}, tile.title),
      !view.why_read_only && button("Copy", () => add(view, tile.row ?? tile.title)),
      canEdit && button("Remove", () => remove(view, tile)),
    ),
    drawing(view, tile, kind, canEdit),
    canEdit && [toolbox(view, kind), toggle("Laid first", tile.starts, setStart)],
    !canEdit && h("p.notice.note", {}, view.why_read_only ?? "This tile is made for you. Copy it to paint one like it."),
    notices(tile.problems),
  );
}

function gallery(view, chosen) {
  const step = (tile, by, word, sign) => {
    const onclick = () => change(view, "tile-copies", { row: tile.row, by });
    const disabled = tile.copies + by < 0;
    return h("button", { onclick, disabled, "aria-label": `One ${tile.title} ${word}`, "data-repeats": true }, sign);
  };
  const card = (tile) => {
    const canEdit = tile.row !== null && !view.why_read_only;
    const state = { "aria-pressed": tile === chosen, "aria-label": `Choose ${tile.title}` };
    const bare = h("svg", { viewBox: `0 0 ${view.size.join(" ")}` }, h("polygon.bare", { points: view.outline.join(" ") }));
    return h(
      "div.stocked",
      { key: tile.key },
      h(
        "button.choose",
        { ...state, onclick: () => putOnEasel(tile.key) },
        tile.picture ? picture(tile.picture, "") : bare,
        tile.row !== null && h("span", {}, tile.title),
        flag(tile.problems),
      ),
      h(
        "div.stepper",
        {},
        canEdit && step(tile, -1, "fewer", "−"),
        h("output", { "aria-live": "off" }, canEdit ? tile.copies : `× ${tile.copies}`),
        canEdit && step(tile, 1, "more", "+"),
      ),
    );
  };
  return h("div.designs", { role: "group", "aria-label": "Tiles", "data-arrows": true }, view.tiles.map(card));
}

function kindForm(view, kind) {
  const set = (key) => (value) => edit("setting", { path: ["edges", kind.name, key], value: String(value) });
  const others = view.kinds.filter((each) => each !== kind).map(({ name }) => [name, name]);
  const remove = () => edit("remove-entry", { section: "edges", name: kind.name }, { shifts: true });
  const colour = { type: "color", value: kind.colour, onchange: ({ target }) => set("colour")(target.value) };
  return h(
    "div.kind-form",
    { key: kind.name },
    h("label.field", {}, h("span", {}, `Colour of ${kind.name}`), h("input", colour)),
    select("Drawn as", kind.scenery, numbered(SCENERY[kind.is_line ? "line" : "area"]), set("scenery")),
    select("Meets", kind.meets, [["", "itself"], ...others], set("meets")),
    toggle("A line", kind.is_line, set("path")),
    kind.is_own && h("button.small", { onclick: remove }, `Remove ${kind.name}`),
  );
}

function kindsBox(view, kind) {
  const addKind = async (name) => {
    const isAdded = await edit("add-entry", { section: "edges", name });
    if (isAdded) changing(painter, { tool: store.game.component.kinds.at(-1).name })();
    return isAdded;
  };
  const [ports, most] = view.ports;
  return h(
    "section.easel.kinds",
    { "aria-label": "Kinds of edge" },
    h("h3", {}, "Kinds of edge"),
    kind && kindForm(view, kind),
    adder("Add kind", "A new kind, such as forest or river", addKind),
    select("Ports on each edge", ports, numbered(range(1, most)), (number) => setDeck(view, "ports", number)),
  );
}

function lay(view) {
  passing.layings += 1;
  ask("laying", { deck: view.name, number: passing.layings }).then((laying) => {
    changing(passing, { laying })();
    const dialog = document.querySelector("dialog.sample");
    if (dialog && !dialog.open) dialog.showModal();
  }, tell);
}

function layingDialog(view) {
  const { laying } = passing;
  return h(
    "dialog.sample.laying",
    { "aria-label": "A trial laying" },
    laying && h("img", { src: laying.address, alt: "The tiles, laid at random where they match" }),
    h(
      "form.buttons",
      { method: "dialog" },
      h("p.note", { role: "status" }, "Shuffled, and each laid at random where it matches. ", laying?.caption),
      h("button", { type: "button", onclick: () => lay(view), "data-repeats": true }, "Lay again"),
      h("button.primary", {}, "Close"),
    ),
  );
}

const misfits = (view) =>
  view.misfits > 0 &&
  !view.why_read_only &&
  h(
    "div.notice.warning.buttons",
    {},
    h("p", {}, `${counted(view.misfits, "tile")} cannot be drawn with this shape and these kinds of edge.`),
    h("button.small", { onclick: () => change(view, "fit-tiles") }, "Keep what fits"),
  );

export function tilePainter(view) {
  if (view.start) return invitation(view);
  if (painter.deck !== view.name) {
    Object.assign(painter, { deck: view.name, tile: null });
    passing.port = null;
  }
  painter.tile ??= view.tiles[0]?.key;
  const tile = view.tiles.find((each) => each.key === painter.tile);
  const usual = view.kinds[1] ?? view.kinds[0];
  const kind = painter.tool === PATH ? null : (view.kinds.find((each) => each.name === painter.tool) ?? usual);
  const actions = h(
    "div.buttons",
    {},
    !view.why_read_only && h("button", { onclick: () => add(view, null) }, "Add tile"),
    h("a.button", { href: addressOf(view.name, "generate") }, "Generate a set"),
    h("button", { onclick: () => lay(view) }, "Trial laying"),
    pager(view.paging),
  );
  const shelf = h("div.shelf", {}, kindsBox(view, kind), actions, misfits(view), gallery(view, tile));
  return [h("div.many-designs.painter", { key: "painter" }, easel(view, tile, kind), shelf), layingDialog(view)];
}
