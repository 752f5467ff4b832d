// Placing an element with the pointer or the keys. The page follows at once, and the edit is sent when it is let go.
import { draw, store } from "../shared/store.js";
import { area, contains, moved, resized, snapLines, turned, turnedBy } from "./geometry.js";
import { change, choose, chosenIn, designer, remove, shownView } from "./state.js";

const SNAP_PX = 6;
const SLACK_PX = { touch: 8, other: 3 }; // How far a press may wander and still be a click.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NUDGE_MM = [0.5, 5]; // Without and with Shift.
const NUDGE_DEGREES = [1, 15];

// `held` is the place of an element that is ahead of its true drawing, and `held.from` the element as last drawn.
export const hand = { held: null, drag: null, redraw: () => {} };
const sending = { waiting: [], isBusy: false, run: null };

export const placeOf = (element) => (hand.held?.from.name === element.name ? hand.held : element);
const limitOf = (view, element) => (element.kind === "text" ? view.size : null);
const gripAt = (target) => target.dataset.grip?.split(" ").map(Number);

function hold(element, place) {
  hand.held = { ...place, from: hand.held?.from.name === element.name ? hand.held.from : element };
  hand.redraw();
}

// Places that come while one is being saved are merged, so that a held key never builds up a queue.
async function send(view, element, typing) {
  const { box, turn } = hand.held;
  if (sending.waiting.at(-1)?.details.typing === typing) sending.waiting.pop();
  sending.waiting.push({ view, name: element.name, details: { box, turn, typing }, since: store.shifts });
  if (sending.isBusy) return;
  sending.isBusy = true;
  while (sending.waiting.length) {
    const { view: seen, name, details, since } = sending.waiting.shift();
    if (since === store.shifts) await change(seen, name, "place-element", details, { since });
  }
  sending.isBusy = false;
  const { held } = hand;
  await document
    .querySelector(".stage .true")
    ?.decode()
    .catch(() => {});
  if (hand.held === held && !hand.drag?.hasMoved) hand.held = null;
  draw();
}

// The smallest is the one that is meant, as a frame or a rim may lie over all the others.
function elementAt(view, point, slack) {
  const under = view.elements.filter((each) => each.is_shown && contains(placeOf(each), point, slack));
  const seen = under.filter((each) => !each.is_empty || each.problem || each.name === store.element);
  const candidates = seen.length ? seen : under;
  const smallest = candidates.reduce((best, each) => (!best || area(each) <= area(best) ? each : best), null);
  // The empty box of a picture that is still to be chosen can be picked too.
  const empty = under.find((each) => each.is_empty && isVacant(each) && area(each) < area(smallest));
  return empty ?? smallest;
}

export const isVacant = (element) => element.is_shown && element.is_empty && element.properties[0].value === "";

function pointAt(view, event) {
  const { left, top, width } = event.currentTarget.querySelector(".piece").getBoundingClientRect();
  const scale = view.size[0] / width;
  return { point: [(event.clientX - left) * scale, (event.clientY - top) * scale], scale };
}

function press(view, event) {
  if (event.button !== 0 || !event.isPrimary) return;
  document.activeElement?.blur(); // A field saves its text while its own element is still the chosen one.
  const { point, scale } = pointAt(view, event);
  const [chosen, hit] = [chosenIn(view), elementAt(view, point, SNAP_PX * scale)];
  const [grip, isTurning] = [gripAt(event.target), event.target.matches(".turner")];
  const isTouch = event.pointerType === "touch";
  const isOnChosen = chosen && contains(placeOf(chosen), point, SNAP_PX * scale);
  const keepsChosen = isOnChosen && (isTouch || designer.isFromList || !hit || area(chosen) <= 1.05 * area(hit));
  // A finger drags only what is chosen already, so that it can still scroll the page.
  const element = grip || isTurning || keepsChosen ? chosen : isTouch ? null : hit;
  if (element && element !== chosen) choose(element.name);
  hand.drag = { element, hit, grip, isTurning, from: point, start: element && placeOf(element), hasMoved: false };
  hand.drag.slack = SLACK_PX[isTouch ? "touch" : "other"] * scale;
  event.currentTarget.setPointerCapture(event.pointerId);
}

function follow(view, event) {
  const { drag } = hand;
  if (!event.isPrimary) return;
  const { point, scale } = pointAt(view, event);
  if (!drag) {
    const name = event.target.closest(".grip, .turner") ? null : elementAt(view, point, SNAP_PX * scale)?.name;
    return hover(name);
  }
  const by = [point[0] - drag.from[0], point[1] - drag.from[1]];
  drag.hasMoved ||= Math.hypot(...by) > drag.slack;
  if (!drag.hasMoved || !drag.element) return;
  const snaps = designer.snaps && !event.altKey;
  const aids = { lines: snapLines(view, drag.element), reach: snaps ? SNAP_PX * scale : 0 };
  Object.assign(aids, { limit: limitOf(view, drag.element), keepsShape: event.shiftKey });
  if (drag.isTurning) hold(drag.element, turned(drag.start, drag.from, point, snaps));
  else hold(drag.element, drag.grip ? resized(drag.start, drag.grip, by, aids) : moved(drag.start, by, aids));
}

function hover(name) {
  if (name === hand.hovered) return;
  hand.hovered = name;
  hand.redraw();
}

function release(view, event) {
  const { drag } = hand;
  if (!drag || !event.isPrimary) return;
  hand.drag = null;
  if (drag.hasMoved && drag.element) {
    hold(drag.element, { ...hand.held, guides: [] });
    send(view, drag.element, crypto.randomUUID());
  } else if (!drag.hasMoved && !drag.grip && !drag.isTurning) choose(drag.hit?.name ?? "");
  sending.run = null;
  event.currentTarget.focus({ preventScroll: true });
}

function cancel() {
  if (hand.drag?.hasMoved && !sending.isBusy) hand.held = null;
  hand.drag = null;
  hand.redraw();
}

function key(event) {
  const view = shownView();
  const [element, arrow] = [chosenIn(view), ARROWS[event.key]];
  if (event.key === "Escape") return hand.drag ? cancel() : choose("");
  if (!element || hand.drag || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Delete" || event.key === "Backspace") return remove(view, element);
  if (!arrow) return;
  event.preventDefault();
  const [start, grip, size] = [placeOf(element), gripAt(event.target), Number(event.shiftKey)];
  const [by, limit] = [arrow.map((sign) => sign * NUDGE_MM[size]), limitOf(view, element)];
  if (event.target.matches(".turner")) hold(element, turnedBy(start, (arrow[0] || arrow[1]) * NUDGE_DEGREES[size]));
  else hold(element, grip ? resized(start, grip, by, { limit }) : moved(start, by, { limit }));
  // A run of presses on one element is undone in one step.
  if (sending.run?.name !== element.name) sending.run = { name: element.name, id: crypto.randomUUID() };
  send(view, element, sending.run.id);
}

export const gestures = (view) => ({
  onpointerdown: (event) => press(view, event),
  onpointermove: (event) => follow(view, event),
  onpointerup: (event) => release(view, event),
  onpointercancel: cancel,
  onpointerleave: () => hover(null),
  onkeydown: key,
  ondblclick: () => document.querySelector(".properties :is(textarea, select)")?.focus(),
});
