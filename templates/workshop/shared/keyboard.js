// Tab stops once in a group that is marked `data-arrows`, and the arrow keys move within it. No bar hides the focus.
const MEMBERS = "button:enabled, a[href], .spot[tabindex]";
const CHOSEN = "[aria-pressed=true], [aria-current]";
const BARS = "header, header nav, .problems, .table, .naming";
const GAP_PX = 10;

const membersOf = (group) => [...group.querySelectorAll(MEMBERS)];

// For after each redraw. The stop is the member that has the focus, or else the chosen one.
export function keepOneTabStop() {
  for (const group of document.querySelectorAll("[data-arrows]")) {
    const members = membersOf(group);
    const focused = members.find((each) => each === document.activeElement);
    const stop = focused ?? members.find((each) => each.matches(CHOSEN)) ?? members[0];
    for (const each of members) each.tabIndex = each === stop ? 0 : -1;
  }
}

// The nearest member above (-1) or below (1). One that is to the side counts as further away.
function nearest(members, from, direction) {
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = middle(from);
  const ahead = members
    .map((member) => ({ member, at: middle(member) }))
    .filter(({ at }) => (at[1] - y) * direction > GAP_PX);
  const distance = ({ at }) => Math.hypot(2 * (at[0] - x), at[1] - y);
  return ahead.sort((one, other) => distance(one) - distance(other))[0]?.member;
}

function onKey(press) {
  const group = press.target.closest?.("[data-arrows]");
  const members = group ? membersOf(group) : [];
  const index = members.indexOf(press.target);
  if (index < 0 || press.altKey || press.ctrlKey || press.metaKey) return;
  const moves = {
    ArrowRight: () => members[(index + 1) % members.length],
    ArrowLeft: () => members.at(index - 1),
    ArrowDown: () => nearest(members, press.target, 1),
    ArrowUp: () => nearest(members, press.target, -1),
    Home: () => members[0],
    End: () => members.at(-1),
  };
  if (!moves[press.key]) return;
  press.preventDefault();
  moves[press.key]()?.focus();
}

// A browser scrolls the focus into the window, but knows nothing of the bars that lie over it.
function uncover(target) {
  if (target !== document.activeElement || target.closest(`${BARS}, dialog, .toast`)) return;
  const box = target.getBoundingClientRect();
  let [top, bottom] = [0, innerHeight];
  for (const bar of document.querySelectorAll(BARS)) {
    const edges = bar.getBoundingClientRect();
    if (!["sticky", "fixed"].includes(getComputedStyle(bar).position)) continue;
    if (edges.top < innerHeight / 2) top = Math.max(top, edges.bottom);
    else bottom = Math.min(bottom, edges.top);
  }
  if (box.top < top) scrollBy(0, box.top - top - GAP_PX);
  else if (box.bottom > bottom) scrollBy(0, Math.min(box.bottom - bottom + GAP_PX, box.top - top));
}

export function moveByKeyboard() {
  // A page that moved under a pointer would spoil its click.
  let lastInput = null;
  const note = ({ type }) => {
    lastInput = type;
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, note, { capture: true });
  addEventListener("keydown", onKey);
  addEventListener("focusin", ({ target }) => {
    keepOneTabStop();
    if (lastInput === "keydown") requestAnimationFrame(() => uncover(target));
  });
}
