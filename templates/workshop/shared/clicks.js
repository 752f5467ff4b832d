// A double click, a double tap or a held key acts once. By its second click the page may have changed, and something
// else may be under the pointer. Only a control that is marked `data-repeats`, such as a stepper, takes every click.
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 20;
let last = null;

// A field takes every click too, also through its label.
const repeatingAt = (target) =>
  target.closest("[data-repeats], input, textarea, select") ?? target.closest("label")?.control ?? null;

// Not every browser counts taps in `detail`.
function isSecond(click) {
  if (click.detail > 1) return true;
  if (click.pointerType !== "touch" || !last) return false;
  const distance = Math.hypot(click.screenX - last.x, click.screenY - last.y);
  return click.timeStamp - last.time < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

function onClick(click) {
  const repeating = repeatingAt(click.target);
  const wasOnControl = Boolean(click.target.closest("button, .spot"));
  if (isSecond(click) && !(repeating && repeating === last?.repeating)) ignore(click);
  else last = { repeating, wasOnControl, time: click.timeStamp, x: click.screenX, y: click.screenY };
}

// Nor does the second press move the focus, open a menu that has just appeared, or select words beside a control.
function onPress(press) {
  const isAmiss = last?.wasOnControl && !last.repeating;
  if (press.detail > 1 && (isAmiss || repeatingAt(press.target) !== last?.repeating)) press.preventDefault();
}

function onKey(press) {
  const isHeld = press.repeat && (press.key === "Enter" || press.key === " ");
  if (isHeld && press.target.matches("button, .spot") && !press.target.matches("[data-repeats]")) ignore(press);
}

export function actOncePerClick() {
  addEventListener("click", onClick, { capture: true });
  addEventListener("mousedown", onPress, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}
