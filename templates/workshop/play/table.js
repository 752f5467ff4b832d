// A position on the real art, with the places that the person to move may click.
import { h } from "../shared/dom.js";
import { spotButton } from "../shared/parts.js";
import { changing } from "../shared/store.js";
import { clickSpot, grouping, laying } from "./decision.js";
import { deciding, watching } from "./match.js";

const LEAST_SPAN_MM = 230;
const CLOSE_SPAN_MM = 200;
const MARGIN_MM = 6;
const FILLED_PART = 0.88; // Of a sprite's picture, which has room round the piece.
// In a narrow window, a whole forest or board leaves spaces too small for a finger.
const view = { closeBox: null };

function sprite({ key, address, size: [width, height], x, y, angle, scale }, attributes = {}) {
  const style = `transform: translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;
  const image = h("image", { href: address, x: -width / 2, y: -height / 2, width, height });
  return h("g.sprite", { key, style, ...attributes }, image);
}

const asDisc = (piece) => ({ ...piece, radius: (Math.max(...piece.size) / 2) * FILLED_PART });

// A view box that holds all these discs.
function around(discs, leastSpan) {
  const span = (axis) => {
    const low = Math.min(...discs.map((disc) => disc[axis] - disc.radius)) - MARGIN_MM;
    const high = Math.max(...discs.map((disc) => disc[axis] + disc.radius)) + MARGIN_MM;
    const length = Math.max(high - low, leastSpan);
    return [(low + high - length) / 2, length];
  };
  const [[left, width], [top, height]] = [span("x"), span("y")];
  return `${left} ${top} ${width} ${height}`;
}

// Zoomed in, the view follows the choices, or else the last moves.
function viewBox(game, offered) {
  const whole = around([...game.sprites.map(asDisc), ...offered], LEAST_SPAN_MM);
  const walked = game.trails.flatMap(([, points]) => points.map(([x, y]) => ({ x, y, radius: MARGIN_MM })));
  const wanted = offered.length ? offered : walked;
  if (wanted.length) view.closeBox = around(wanted, CLOSE_SPAN_MM);
  return (watching.isClose && view.closeBox) || whole;
}

// Each spot with its choices. One that is not ringed is still marked, and takes a click.
function places(decision) {
  const groups = grouping(decision);
  return (decision?.spots ?? []).map((spot) => {
    const choices = decision.choices.filter((choice) => choice.spot === spot.id);
    return { ...spot, choices, isRinged: choices.some((choice) => !groups || choice.group === groups.ringed) };
  });
}

// A place that cannot be chosen takes a click too, to say which rule is against it.
function placeButton(place) {
  const { choices, isRinged, x, y, radius } = place;
  const isLegal = choices.length > 0;
  const attributes = {
    role: isLegal ? "button" : null,
    tabindex: isRinged ? 0 : null,
    "aria-label": isLegal ? choices.map((choice) => choice.label).join(", or ") : null,
    class: { legal: isLegal, ringed: isRinged, vacant: place.is_vacant, clicked: place.id === deciding.spot },
  };
  return spotButton(
    place,
    attributes,
    () => clickSpot(place),
    isLegal && !isRinged && h("circle.mark", { cx: x, cy: y, r: Math.min(radius / 3, MARGIN_MM / 2) }),
    isLegal && place.is_vacant && h("text", { x, y }, "+"),
  );
}

function trail([colour, points]) {
  const attributes = { points: points.join(" "), style: `--colour: ${colour}` };
  return [h("polyline.under", attributes), h("polyline.over", attributes)];
}

function tileInHand({ way, angle, turn }) {
  const attributes = { onclick: turn(1), "data-repeats": true, class: { drawn: true, blocked: !way.is_legal } };
  return sprite({ ...way.preview, angle }, attributes);
}

// The table is dimmed but for the rings, which would be lost among so many marks.
function shade(rings) {
  const hole = ({ x, y, radius }) => `M${x - radius} ${y}a1 1 0 0 0 ${2 * radius} 0a1 1 0 0 0 ${-2 * radius} 0`;
  return h("path.shade", { d: `M-9999 -9999H9999V9999H-9999Z${rings.map(hole).join("")}` });
}

// The last turn stays in sight while the next is played.
function caption(game) {
  const told = [game.story.at(-1) ?? game.goal, game.turn_so_far].filter(Boolean);
  const lines = told.map((text, index) => h("p", { key: game.turns + index }, text));
  return h("div.caption", { role: "log" }, lines);
}

export function table(game) {
  if (!game.sprites.length)
    return h("section.table", {}, h("p.empty", {}, "This game has no picture of its table."), caption(game));
  const [spots, lay] = [places(game.decision), laying(game.decision)];
  const offered = lay ? [asDisc(lay.way.preview)] : spots.filter((spot) => spot.isRinged);
  const layer = (name) => game.sprites.filter((piece) => piece.layer === name).map((piece) => sprite(piece));
  const box = viewBox(game, offered);
  const zoom = changing(watching, { isClose: !watching.isClose });
  return h(
    "section.table",
    {},
    // The art is slow to paint, so it has a layer of its own, which a moving pawn leaves alone.
    h("svg.ground", { viewBox: box, "aria-hidden": true }, layer("ground")),
    h(
      "svg.moving",
      { key: "moving", viewBox: box, role: "group", "aria-label": "The table", "data-arrows": true },
      grouping(game.decision) && shade(offered),
      h("g.trails", {}, game.trails.map(trail)),
      h("g.standing", {}, layer("top")),
      h("g", {}, spots.map(placeButton)),
      lay && tileInHand(lay),
    ),
    caption(game),
    h("button.small.zoom", { onclick: zoom, "aria-pressed": watching.isClose }, "Zoom in"),
  );
}
