// The card itself, with its guides and the frame round the chosen element.
import { h, render } from "../shared/dom.js";
import { gestures, hand, isVacant, placeOf, whereIs } from "./gestures.js";
import { chosenIn, designer, isChosen, shownView } from "./state.js";

const SIDES = [-1, 0, 1];
const GRIPS = SIDES.flatMap((down) => SIDES.map((across) => [across, down])).filter(([x, y]) => x || y);
const percent = (share) => `${100 * share}%`;
const tenths = (length) => Number(length.toFixed(1));

function at(view, { box, turn }) {
  const [left, top, width, height] = box.map((length, index) => percent(length / view.size[index % 2]));
  return `left:${left};top:${top};width:${width};height:${height};rotate:${turn ?? 0}deg`;
}

const withBleed = ({ size, bleed }) => [-bleed, -bleed, size[0] + 2 * bleed, size[1] + 2 * bleed];
const outline = (points) => `M${points.join("L")}Z`;

// An element's last drawing, brought to where it is held. Words and pictures are not stretched on the way.
function following(view, from) {
  const [whole, { box, turn }] = [withBleed(view), whereIs(from)];
  const middle = (of, axis) => of[axis] + of[axis + 2] / 2;
  const origin = [0, 1].map((axis) => percent((middle(from.box, axis) - whole[axis]) / whole[axis + 2]));
  const shift = [0, 1].map((axis) => percent((middle(box, axis) - middle(from.box, axis)) / whole[axis + 2]));
  const stretch = [2, 3].map((side) => (from.box[side] ? box[side] / from.box[side] : 1));
  const scale = { text: 1, shape: stretch }[from.kind] ?? Math.min(...stretch);
  const transform = `translate(${shift}) rotate(${turn}deg) scale(${scale}) rotate(${-from.turn}deg)`;
  return `transform-origin:${origin.join(" ")};transform:${transform}`;
}

// While something is held, a stack of the elements' own drawings takes the place of the true one.
function drawings(view) {
  const whole = withBleed(view);
  const inWhole = (point) => point.map((length, axis) => percent((length - whole[axis]) / whole[axis + 2])).join(" ");
  const stack = (hand.held?.view ?? view).elements.filter((each) => !each.is_empty);
  const loaded = [...document.querySelectorAll(".stage .alone")].filter((each) => each.complete && each.naturalWidth);
  const follows = Boolean(hand.held) && stack.every(({ alone }) => loaded.some(({ src }) => src.endsWith(alone)));
  const alone = (each) => {
    const style = follows && following(view, each);
    return h("img.alone", { key: each.alone, src: each.alone, alt: "", hidden: !follows, style, onload: redraw });
  };
  return h(
    "div.drawings",
    { style: `${at(view, { box: whole })};clip-path:polygon(${view.bleed_line.map(inWhole)})` },
    h("img.true", { key: "true", src: view.picture, alt: view.cards[view.card].name, hidden: follows }),
    (hand.held || hand.hovered || chosenIn(view)) && stack.map(alone),
  );
}

function guides(view) {
  const whole = withBleed(view);
  const [x, y, width, height] = whole;
  const [across, down] = hand.held?.guides ?? [];
  const outside = `M${x - 1},${y - 1}h${width + 2}v${height + 2}h${-width - 2}Z`;
  return h(
    "svg.guides",
    { viewBox: whole.join(" "), style: at(view, { box: whole }), "aria-hidden": true },
    h("path.veil", { d: outside + outline(view.cut_line), class: { whole: !designer.showsGuides } }),
    h("path.cut", { d: outline(view.cut_line), class: { faint: !designer.showsGuides } }),
    designer.showsGuides && h("path.safe", { d: outline(view.safe_line) }),
    across !== undefined && h("path.snapped", { key: "across", d: `M${across},${y}v${height}` }),
    down !== undefined && h("path.snapped", { key: "down", d: `M${x},${down}h${width}` }),
  );
}

function frame(view, chosen) {
  const place = placeOf(chosen);
  const [x, y, width, height] = place.box;
  // A line has no grips across it. The last grip is the one that the keyboard reaches.
  const grips = GRIPS.filter(([across, down]) => (width || !across) && (height || !down));
  const reachable = (label) => ({ tabindex: 0, role: "button", "aria-label": label, title: label });
  const grip = (sides) =>
    h("span.grip", {
      key: String(sides),
      "data-grip": sides.join(" "),
      class: { side: sides.includes(0) && grips.length > 2 },
      style: `left:${50 + 50 * sides[0]}%;top:${50 + 50 * sides[1]}%;--x:${sides[0]};--y:${sides[1]}`,
      ...(sides === grips.at(-1) && reachable("Resize")),
    });
  const { drag } = hand;
  const measure = `${tenths(width)} × ${tenths(height)} mm at ${tenths(x)}, ${tenths(y)}`;
  return [
    h(
      "div.box.chosen",
      { key: "chosen", style: at(view, place) },
      grips.map(grip),
      h("span.turner", { key: "turner", ...reachable("Turn") }),
    ),
    h("output.measure", { key: "measure" }, hand.held && (drag?.isTurning ? `${place.turn}°` : measure)),
  ];
}

function piece(view) {
  const [chosen, lasso] = [chosenIn(view), hand.drag?.lasso];
  const standsOut = (each) => each.problem || isVacant(each) || (each.name === hand.hovered && !hand.drag);
  const marked = view.elements.filter((each) => isChosen(each) || (each.is_shown && standsOut(each)));
  const mark = (each) =>
    h("div.box", {
      key: `mark ${each.name}`,
      style: at(view, whereIs(each)),
      class: { faulty: each.problem, absent: isVacant(each) || !each.is_shown },
    });
  return [
    drawings(view),
    guides(view),
    marked.map(mark),
    lasso && h("div.box.absent", { key: "lasso", style: at(view, lasso) }),
    chosen && frame(view, chosen),
  ]
    .flat()
    .filter(Boolean);
}

// While something is dragged, only the card is drawn again.
function redraw() {
  const node = document.querySelector(".stage .piece");
  if (node && shownView().elements) render(node, piece(shownView()));
}
hand.redraw = redraw;

export function stage(view) {
  const [chosen, [width, height]] = [chosenIn(view), view.size];
  const help = chosen ? "Arrow keys move what is chosen, and Delete removes it" : "Choose an element from the list";
  const shape = `--aspect:${width / height};--share:${Math.min(width, height) / (Math.min(width, height) + 2 * view.bleed)}`;
  return h(
    "div.stage",
    { tabindex: 0, role: "application", "aria-label": `The card. ${help}.`, style: shape, ...gestures(view) },
    h("div.piece", {}, piece(view)),
  );
}
