// Moving, resizing and turning a box, with snapping. A place is { box: [x, y, width, height], turn }, in mm and degrees.
const STEP = 0.1;
const SMALLEST = 1;
const TURN_STEP = 15;
const TURN_REACH = 4;
const AXES = [0, 1];

const stepped = (length) => Math.round(length / STEP) * STEP;
const middle = ([x, y, width, height]) => [x + width / 2, y + height / 2];
const marksOf = (box, axis) => [0, 0.5, 1].map((share) => box[axis] + share * box[axis + 2]);
export const area = ({ box }) => box[2] * box[3];

function rotated([x, y], degrees) {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((degrees * Math.PI) / 180));
  return [x * cos - y * sin, x * sin + y * cos];
}

// The upright box round a turned one.
function bounds({ box, turn }) {
  const [cos, sin] = rotated([1, 0], turn).map(Math.abs);
  const [width, height] = [box[2] * cos + box[3] * sin, box[2] * sin + box[3] * cos];
  const [x, y] = middle(box);
  return [x - width / 2, y - height / 2, width, height];
}

export function around(places) {
  const boxes = places.map(bounds);
  const start = AXES.map((axis) => Math.min(...boxes.map((box) => box[axis])));
  return [...start, ...AXES.map((axis) => Math.max(...boxes.map((box) => box[axis] + box[axis + 2])) - start[axis])];
}

export const encloses = (outer, inner) => area({ box: around([outer, inner]) }) <= area(outer) + 1e-6;

// Where a member of a group goes when the group goes from one place to another.
export function carried(member, from, to) {
  const scale = AXES.map((axis) => (from.box[axis + 2] ? to.box[axis + 2] / from.box[axis + 2] : 1));
  const offset = AXES.map((axis) => (middle(member.box)[axis] - middle(from.box)[axis]) * scale[axis]);
  const size = AXES.map((axis) => member.box[axis + 2] * scale[axis]);
  const corner = AXES.map((axis) => middle(to.box)[axis] + rotated(offset, to.turn)[axis] - size[axis] / 2);
  const place = { box: [...corner, ...size], turn: member.turn };
  return to.turn === from.turn ? place : turnedBy(place, to.turn - from.turn);
}

export function contains({ box, turn }, point, slack) {
  const centre = middle(box);
  const within = rotated([point[0] - centre[0], point[1] - centre[1]], -turn);
  return AXES.every((axis) => Math.abs(within[axis]) <= Math.max(box[axis + 2] / 2, slack));
}

// For each axis, where the card, its safe zone and the other elements have their edges and middles.
export function snapLines(view, others) {
  const boxes = [[0, 0, ...view.size], view.safe, [...view.centre, 0, 0], ...others.map(bounds)];
  return AXES.map((axis) => boxes.flatMap((box) => marksOf(box, axis)));
}

// The least shift that brings one of the marks onto a line, if one is within reach.
function snap(marks, lines, reach) {
  let best = null;
  for (const line of lines) {
    for (const mark of marks) {
      const shift = line - mark;
      if (Math.abs(shift) < (best ? Math.abs(best.shift) - 1e-6 : reach)) best = { shift, line };
    }
  }
  return best;
}

// `limit` is the size of a card that the box may not leave.
export function moved(start, by, { lines = [[], []], reach = 0, limit = null } = {}) {
  const [box, outer, guides] = [[...start.box], bounds(start), []];
  for (const axis of AXES) {
    const marks = marksOf(outer, axis).map((mark) => mark + by[axis]);
    const found = snap(marks, lines[axis], reach);
    let shift = found ? by[axis] + found.shift : stepped(by[axis]);
    if (limit) shift = Math.max(-outer[axis], Math.min(shift, limit[axis] - outer[axis] - outer[axis + 2]));
    box[axis] += shift;
    guides[axis] = found?.line;
  }
  return { box, turn: start.turn, guides };
}

// `grip` says which side is pulled on each axis: -1, 0 or 1. The opposite side stays where it is.
export function resized(start, grip, by, { lines = [[], []], reach = 0, limit = null, keepsShape = false } = {}) {
  const [pull, old, guides] = [rotated(by, -start.turn), start.box.slice(2), []];
  const size = AXES.map((axis) => {
    if (!grip[axis] || !old[axis]) return old[axis];
    let shift = stepped(pull[axis]);
    if (!start.turn) {
      const edge = start.box[axis] + (grip[axis] > 0 ? old[axis] : 0);
      const found = !keepsShape && snap([edge + pull[axis]], lines[axis], reach);
      if (found) [shift, guides[axis]] = [found.line - edge, found.line];
      if (limit) shift = Math.max(-edge, Math.min(shift, limit[axis] - edge));
    }
    return Math.max(SMALLEST, old[axis] + grip[axis] * shift);
  });
  if (keepsShape && grip[0] && grip[1] && old[0] && old[1]) {
    const scale = Math.min(size[0] / old[0], size[1] / old[1]);
    for (const axis of AXES) size[axis] = old[axis] * scale;
  }
  const growth = AXES.map((axis) => (grip[axis] * (size[axis] - old[axis])) / 2);
  const [centre, shift] = [middle(start.box), rotated(growth, start.turn)];
  const corner = AXES.map((axis) => centre[axis] + shift[axis] - size[axis] / 2);
  return { box: [...corner, ...size], turn: start.turn, guides };
}

export const turnedBy = (start, degrees) => ({ box: start.box, turn: ((start.turn + degrees + 900) % 360) - 180 });

export function turned(start, from, to, snaps) {
  const [x, y] = middle(start.box);
  const bearing = (point) => (Math.atan2(point[1] - y, point[0] - x) * 180) / Math.PI;
  const { turn } = turnedBy(start, bearing(to) - bearing(from));
  const nearest = Math.round(turn / TURN_STEP) * TURN_STEP;
  return { box: start.box, turn: snaps && Math.abs(nearest - turn) < TURN_REACH ? nearest : Math.round(turn) };
}
