// What the designer is showing, and how its parts ask for edits.
import { draw, edit, reload, store } from "../shared/store.js";

// `isFromList` is whether the element was chosen by name, so that it can be dragged even where others cover it.
export const designer = { isFromList: false, snaps: true, showsGuides: true, open: {} };

export const shownView = () => store.game.component;
export const chosenIn = (view) => view.elements?.find((each) => each.name === store.element) ?? null;
export const addressOf = (deck, ...parts) => `#design/${[deck, ...parts].map(encodeURIComponent).join("/")}`;

// What the parts of an address that follow the deck's name ask for.
export const designedAt = ([side, card, element = ""]) => ({
  side: ["front", "back"].includes(side) ? side : "",
  card: Math.max(0, (Number.parseInt(card, 10) || 1) - 1),
  element: decodeURIComponent(element),
});

// The address keeps the card and the element, for a reload to come back to.
function remember() {
  history.replaceState(null, "", addressOf(shownView().name, store.side, store.card + 1, store.element));
}

export function choose(name, isFromList = false) {
  store.element = name;
  designer.isFromList = isFromList;
  remember();
  draw(true);
}

export function showCard(number) {
  store.card = number;
  remember();
  return reload().then(() => draw(true));
}

export const about = (view, element) => ({ deck: view.name, side: view.side, card: view.card, element });

export const change = (view, element, kind, details = {}, options = {}) =>
  edit(kind, { ...about(view, element), ...details }, options);

// For an edit that makes an element, which is then chosen.
export async function create(view, element, kind) {
  if (!(await change(view, element, kind))) return false;
  const added = shownView().elements?.find(({ name }) => !view.elements.some((each) => each.name === name));
  if (added) choose(added.name, true);
  return Boolean(added);
}

// Nothing is chosen in its place, as the next press would remove that too.
export function remove(view, element) {
  change(view, element.name, "remove-element");
  choose("");
  document.querySelector(".stage")?.focus({ preventScroll: true });
}
