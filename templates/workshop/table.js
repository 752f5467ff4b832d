// A position on the real art, with the places that the person to move may click.
import { h } from "./dom.js";
import { spotButton } from "./parts.js";
import { changing } from "./store.js";

const LEAST_SPAN_MM = 230;
const CLOSE_SPAN_MM = 200;
const MARGIN_MM = 6;
// In a narrow window, a whole forest or board leaves spaces too small for a finger.
const view = { isClose: false };

function sprite({ key, address, size: [width, height], x, y, angle, scale }, attributes = {}) {
  const style = `transform: translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;
  return h("g.sprite", { key, style, ...attributes }, h("image", { href: address, x: -width / 2, y: -height / 2, width, height }));
}

function around(things, leastSpan) {
  const span = (axis) => {
    const low = Math.min(...things.map((thing) => thing[axis] - thing.radius)) - MARGIN_MM;
    const high = Math.max(...things.map((thing) => thing[axis] + thing.radius)) + MARGIN_MM;
    const length = Math.max(high - low, leastSpan);
    return [(low + high - length) / 2, length];
  };
  const [[left, width], [top, height]] = [span("x"), span("y")];
  return `${left} ${top} ${width} ${height}`;
}

export function table(game, laying, chosenSpot, clickSpot) {
  const { decision } = game;
  if (!game.sprites.length) return h("section.table", {}, h("p.empty", {}, "This game has no picture of its table."));
  const choicesAt = (spot) => decision.choices.filter((choice) => choice.spot === spot.id);
  const spots = decision?.spots ?? [];
  const legal = spots.filter((spot) => choicesAt(spot).length);
  const extent = (piece) => ({ ...piece, radius: (Math.max(...piece.size) / 2) * 0.88 });
  const drawn = laying ? [extent(laying.way.preview)] : [];
  const wanted = [...legal, ...drawn];
  const viewBox = view.isClose && wanted.length ? around(wanted, CLOSE_SPAN_MM) : around([...game.sprites.map(extent), ...wanted], LEAST_SPAN_MM);

  const button = (spot) => {
    const labels = choicesAt(spot).map((choice) => choice.label);
    // A place that cannot be chosen still takes a click, to say which rule is against it.
    const reading = labels.length ? { "aria-label": labels.join(", or ") } : { tabindex: null, role: null, "aria-label": null };
    const attributes = { ...reading, class: { legal: labels.length > 0, vacant: spot.is_vacant, clicked: spot.id === chosenSpot } };
    return spotButton(spot, attributes, () => clickSpot(spot), spot.is_vacant && labels.length > 0 && h("text", { x: spot.x, y: spot.y }, "+"));
  };
  const layer = (name) => game.sprites.filter((piece) => piece.layer === name).map((piece) => sprite(piece));
  const trail = ([colour, points]) => ["under", "over"].map((part) => h(`polyline.${part}`, { points: points.join(" "), style: `--colour: ${colour}` }));
  const preview = laying && sprite({ ...laying.way.preview, angle: laying.angle }, { onclick: laying.turn(1), class: { drawn: true, blocked: !laying.way.is_legal } });
  return h(
    "section.table",
    {},
    h(
      "svg",
      { viewBox, role: "group", "aria-label": "The table" },
      h("g", {}, layer("ground")),
      h("g.trails", {}, game.trails.map(trail)),
      h("g.standing", {}, layer("top")),
      h("g", {}, spots.map(button)),
      preview,
    ),
    h("button.small.zoom", { onclick: changing(view, { isClose: !view.isClose }), "aria-pressed": view.isClose }, "Close up"),
  );
}
