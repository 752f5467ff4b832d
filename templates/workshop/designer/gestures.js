// Choosing and placing elements by pointer or keys. The page follows at once, and the edit is sent when they are let go.
import { draw, edit, store } from "../shared/store.js";
import { area, around, carried, contains, encloses, moved, resized, snapLines, turned, turnedBy } from "./geometry.js";
import { about, choose, chooseByClick, chosenIn, designer, isChosen, namesOf, remove, shownView } from "./state.js";

const SNAP_PX = 6;
const SLACK_PX = { touch: 8, other: 3 }; // How far a press may wander and still be a click.
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NUDGE_MM = [0.5, 5]; // Without and with Shift.
const NUDGE_DEGREES = [1, 15];

// `held` is a place that is ahead of the true drawing. Its `from` is the choice, and its `view` the card, as last drawn.
export const hand = { held: null, drag: null, hovered: null, redraw: () => {} };
const sending = { waiting: [], isBusy: false, run: null };

export const placeOf = (chosen) => (hand.held?.from.id === chosen.id ? hand.held : chosen);
export const isVacant = (element) => element.is_shown && element.is_empty && element.properties[0].value === "";
const limitOf = (view, { members }) => (members.every(({ kind }) => kind === "text") ? view.size : null);
const gripAt = (target) => target.dataset.grip?.split(" ").map(Number);

// Where one element is now, whether it is held or not.
export function whereIs(element) {
  const { held } = hand;
  const member = held?.from.members.find(({ name }) => name === element.name);
  return member ? carried(member, held.from, held) : element;
}

function hold(view, chosen, place) {
  const last = hand.held?.from.id === chosen.id ? hand.held : { from: chosen, view };
  hand.held = { ...place, from: last.from, view: last.view };
  hand.redraw();
}

// Places that come while one is being saved are merged, so that a held key never builds up a queue.
async function send(view, typing) {
  const places = hand.held.from.members.map((member) => ({ element: member.name, ...whereIs(member) }));
  if (sending.waiting.at(-1)?.details.typing === typing) sending.waiting.pop();
  sending.waiting.push({ details: { ...about(view), places, typing }, since: store.shifts });
  if (sending.isBusy) return;
  sending.isBusy = true;
  let held;
  while (sending.waiting.length) {
    const { details, since } = sending.waiting.shift();
    ({ held } = hand);
    if (since === store.shifts) await edit("place-elements", details, { since });
  }
  sending.isBusy = false;
  const drawing = document.querySelector(".stage .true");
  await drawing?.decode().catch(() => {});
  if (hand.held === held && !hand.drag?.hasMoved) hand.held = null;
  draw();
}

// The smallest is the one that is meant, as a frame or a rim may lie over all the others.
function elementAt(view, point, slack) {
  const under = view.elements.filter((each) => each.is_shown && contains(whereIs(each), point, slack));
  const seen = under.filter((each) => !each.is_empty || each.problem || isVacant(each) || isChosen(each));
  return (seen.length ? seen : under).reduce((best, each) => (!best || area(each) <= area(best) ? each : best), null);
}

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
  const isMeant = isTouch || designer.isFromList || !hit || isChosen(hit) || (chosen && area(chosen) <= 1.05 * area(hit));
  const keepsChosen = grip || isTurning || (isOnChosen && isMeant);
  // A finger drags only what is chosen already, so that it can still scroll the page. So it is with a background.
  const takesHit = !keepsChosen && hit && !isTouch && !event.shiftKey && area(hit) < 0.99 * view.size[0] * view.size[1];
  if (takesHit) choose([hit.name]);
  const taken = keepsChosen || takesHit ? chosenIn(view) : null;
  const slack = SLACK_PX[isTouch ? "touch" : "other"] * scale;
  hand.drag = { taken, hit, grip, isTurning, slack, from: point, start: taken && placeOf(taken), hasMoved: false };
  event.currentTarget.setPointerCapture(event.pointerId);
}

function follow(view, event) {
  const { drag } = hand;
  if (!event.isPrimary) return;
  const { point, scale } = pointAt(view, event);
  if (!drag) return hover(event.target.closest(".grip, .turner") ? null : elementAt(view, point, SNAP_PX * scale)?.name);
  const by = [point[0] - drag.from[0], point[1] - drag.from[1]];
  drag.hasMoved ||= Math.hypot(...by) > drag.slack;
  if (!drag.hasMoved) return;
  if (!drag.taken) {
    drag.lasso = { box: around([drag.from, point].map((corner) => ({ box: [...corner, 0, 0], turn: 0 }))), turn: 0 };
    return hand.redraw();
  }
  const snaps = designer.snaps && !event.altKey;
  const others = view.elements.filter((each) => each.is_shown && !isChosen(each));
  const aids = { lines: snapLines(view, others), reach: snaps ? SNAP_PX * scale : 0 };
  Object.assign(aids, { limit: limitOf(view, drag.taken), keepsShape: event.shiftKey });
  if (drag.isTurning) hold(view, drag.taken, turned(drag.start, drag.from, point, snaps));
  else hold(view, drag.taken, drag.grip ? resized(drag.start, drag.grip, by, aids) : moved(drag.start, by, aids));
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
  if (drag.lasso) choose(namesOf(view.elements.filter((each) => each.is_shown && encloses(drag.lasso, each))), true);
  else if (drag.hasMoved) {
    hold(view, drag.taken, { ...hand.held, guides: [] });
    send(view, crypto.randomUUID());
  } else if (!drag.grip && !drag.isTurning) {
    if (drag.hit) chooseByClick(drag.hit, event);
    else choose([]);
  }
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
  const [chosen, arrow] = [chosenIn(view), ARROWS[event.key]];
  if (event.key === "Escape") return hand.drag ? cancel() : choose([]);
  if (!chosen || hand.drag || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Delete" || event.key === "Backspace") return remove(view, chosen.members);
  if (!arrow) return;
  event.preventDefault();
  const [start, grip, size] = [placeOf(chosen), gripAt(event.target), Number(event.shiftKey)];
  const [by, limit] = [arrow.map((sign) => sign * NUDGE_MM[size]), limitOf(view, chosen)];
  const degrees = (arrow[0] || arrow[1]) * NUDGE_DEGREES[size];
  if (event.target.matches(".turner")) hold(view, chosen, turnedBy(start, degrees));
  else hold(view, chosen, grip ? resized(start, grip, by, { limit }) : moved(start, by, { limit }));
  // A run of presses on one choice is undone in one step.
  if (sending.run?.of !== chosen.id) sending.run = { of: chosen.id, id: crypto.randomUUID() };
  send(view, sending.run.id);
}

export const gestures = (view) => ({
  onpointerdown: (event) => press(view, event),
  onpointermove: (event) => follow(view, event),
  onpointerup: (event) => release(view, event),
  onpointercancel: cancel,
  onpointerleave: () => hover(null),
  onkeydown: key,
  ondblclick: () => [...document.querySelectorAll(".properties textarea")].at(-1)?.focus(),
});
