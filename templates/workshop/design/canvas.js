// Editing a game's own pieces by clicking on their art. The server says where one can click, and what that does.
import { h } from "../shared/dom.js";
import { adder, flag, notices, picture, spotButton } from "../shared/parts.js";
import { ask, changing, draw, edit, store, tell } from "../shared/store.js";

const canvas = { design: null, tool: null, clicked: [], isClose: false, sample: null, deals: 0 };
const lastPictures = new Map(); // For a design that an error has left undrawn.

function pictureOf(design) {
  if (design.picture) lastPictures.set(design.id, design.picture);
  return lastPictures.get(design.id);
}

function click(design, tool, spot) {
  const isTakenBack = canvas.clicked.includes(spot.id);
  canvas.clicked = isTakenBack ? [] : [...canvas.clicked, spot.id];
  if (canvas.clicked.length === tool.clicks) {
    edit("tool", { design: design.id, tool: tool.id, spots: canvas.clicked }, { shifts: tool.renumbers });
    canvas.clicked = [];
  }
  draw();
}

function drawing(design, tool, isReadOnly) {
  const shown = pictureOf(design);
  const reach = (axis) => Math.max(...design.spots.map((spot) => spot[axis] + spot.radius));
  const [width, height] = shown?.size ?? [reach("x"), reach("y")];
  const line = ([[x1, y1], [x2, y2]]) => h("line", { x1, y1, x2, y2 });
  const button = (spot) => {
    const isClicked = canvas.clicked.includes(spot.id);
    const attributes = { class: { vacant: spot.is_vacant, clicked: isClicked }, "aria-pressed": isClicked };
    return spotButton(spot, attributes, () => click(design, tool, spot));
  };
  return h(
    "svg.canvas",
    {
      viewBox: `-1 -1 ${width + 2} ${height + 2}`,
      role: "group",
      "aria-label": design.title,
      "data-arrows": true,
      class: { joining: tool.clicks > 1 },
    },
    shown && h("image", { href: shown.address, width, height, opacity: design.picture ? 1 : 0.4 }),
    h("g.lines", {}, !design.picture && design.lines.map(line)),
    h("g", {}, !isReadOnly && design.spots.map(button)),
  );
}

function toolbox(view, design, selected) {
  const button = (tool) => {
    const use = () => edit("tool", { design: design.id, tool: tool.id, spots: [] });
    const onclick = tool.clicks ? changing(canvas, { tool: tool.id, clicked: [] }) : use;
    return h(
      "button.tool",
      { key: tool.id, "data-tool": tool.id, onclick, "aria-pressed": tool.clicks ? tool === selected : null },
      tool.address && h("img", { src: tool.address, alt: "" }),
      tool.label,
    );
  };
  return [
    h("div.tools", { role: "group", "aria-label": "Tools", "data-arrows": true }, view.tools.map(button)),
    h("p.note", { role: "status" }, canvas.clicked.length ? "Now click the other space." : selected.hint),
  ];
}

function stepper(design, isReadOnly) {
  // Quick clicks each count, though the page has not yet shown the one before.
  const button = (by, word, sign, disabled) => {
    const onclick = () => edit("copies", { design: design.id, by });
    return h("button", { onclick, disabled, "aria-label": `One ${design.id} ${word}`, "data-repeats": true }, sign);
  };
  return h(
    "div.stepper",
    {},
    button(-1, "fewer", "−", isReadOnly || !design.copies),
    h("output", { "aria-label": `Copies of ${design.id}`, "aria-live": "off" }, design.copies),
    button(1, "more", "+", isReadOnly),
  );
}

// The focus goes with it, as that is where the work goes on.
function putOnEasel(design) {
  changing(canvas, { design: design.id, clicked: [] })();
  document.querySelector(".easel").scrollIntoView({ block: "nearest" });
  document.querySelector(".easel .spot")?.focus({ preventScroll: true });
}

function gallery(view, chosen) {
  const choose = (design) => () => putOnEasel(design);
  const card = (design) =>
    h(
      "div.stocked",
      { key: design.id, class: { dropped: !design.copies } },
      h(
        "button.choose",
        {
          onclick: choose(design),
          "data-design": design.id,
          "aria-pressed": design === chosen,
          "aria-label": `Edit ${design.id}`,
        },
        pictureOf(design) ? picture(pictureOf(design), "") : h("span.blank"),
        h("span", {}, design.title),
        flag(design.problems),
      ),
      stepper(design, Boolean(view.why_read_only)),
    );
  return h("div.designs", { role: "group", "aria-label": "Designs", "data-arrows": true }, view.designs.map(card));
}

async function add(name, like) {
  const before = store.game.component.designs.map((design) => design.id);
  const isAdded = await edit("add-design", { name, like });
  const added = store.game.component.designs?.find((design) => !before.includes(design.id));
  if (isAdded && added) {
    canvas.tool = null;
    putOnEasel(added);
  }
  return isAdded;
}

function copyName(view, design) {
  let number = 2;
  while (view.designs.some((other) => other.id === `${design.id}-${number}`)) number += 1;
  return `${design.id}-${number}`;
}

function deal() {
  canvas.deals += 1;
  ask("sample", { seed: canvas.deals }).then((sample) => {
    changing(canvas, { sample })();
    const dialog = document.querySelector("dialog.sample");
    if (!dialog.open) dialog.showModal();
  }, tell);
}

function sampleDialog() {
  return h(
    "dialog.sample",
    { "aria-label": "A sample forest" },
    canvas.sample && h("img", { src: canvas.sample.address, alt: canvas.sample.caption }),
    h(
      "form.buttons",
      { method: "dialog" },
      h("p.note", {}, "The table after bots have played four rounds."),
      h("button", { type: "button", onclick: deal }, "Deal again"),
      h("button.primary", {}, "Close"),
    ),
  );
}

function title(view, design) {
  const copy = () => add(copyName(view, design), design.id);
  const drop = () => edit("drop-design", { design: design.id });
  const buttons = [
    h("button.small", { onclick: copy }, "Copy"),
    h("button.small", { onclick: drop, disabled: !design.copies }, "Drop"),
  ];
  return h("div.buttons", {}, h("h3", {}, design.title), !view.why_read_only && buttons);
}

// A board's spaces are too small for a finger in a narrow window, so it can be enlarged and scrolled.
function zoomButton() {
  const onclick = changing(canvas, { isClose: !canvas.isClose });
  return h("button.small", { onclick, "aria-pressed": canvas.isClose }, "Zoom in");
}

function easel(view, design) {
  // No other design takes the place of one that has gone, as the next click would change it.
  if (!design) return h("div.easel", {}, h("p.empty", {}, `“${canvas.design}” is gone. Choose a design to edit.`));
  const tool = view.tools.find((each) => each.id === canvas.tool) ?? view.tools[0];
  const tools = view.why_read_only ? h("p.notice.note", {}, view.why_read_only) : toolbox(view, design, tool);
  return h(
    "div.easel",
    {},
    view.can_add && title(view, design),
    h("div.frame", { class: { close: canvas.isClose } }, drawing(design, tool, Boolean(view.why_read_only))),
    h("div.controls", {}, tools, !view.can_add && zoomButton(), notices(design.problems)),
  );
}

export function canvasEditor(view) {
  const { designs } = view;
  const naming = !view.why_read_only && adder("Add design", "A new design's name", add);
  // At first, show an ordinary tile rather than the starting one.
  canvas.design ??= (designs.find((each) => each.copies > 1) ?? designs[0])?.id;
  if (!canvas.design) return naming;
  const design = designs.find((each) => each.id === canvas.design);
  if (!view.can_add) return h("div.one-design", {}, easel(view, design));
  const actions = h("div.buttons", {}, naming, h("button", { onclick: deal }, "Deal a sample forest"));
  const shelf = h("div.shelf", {}, gallery(view, design), actions);
  return [h("div.many-designs", {}, easel(view, design), shelf), sampleDialog()];
}
