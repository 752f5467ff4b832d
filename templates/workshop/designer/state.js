// What the designer is showing, and how its parts ask for edits.
import { draw, edit, reload, store } from "../shared/store.js";
import { around } from "./geometry.js";

// `isFromList` is whether the choice was made by name, so that it can be dragged even where others cover it.
export const designer = { isFromList: false, snaps: true, showsGuides: true, open: {} };

export const shownView = () => store.game.component;
export const isChosen = ({ name }) => store.elements.includes(name);
export const addressOf = (deck, ...parts) => `#design/${[deck, ...parts].map(encodeURIComponent).join("/")}`;

// Elements that are placed as one. A single element keeps its own box and turn.
export function together(members) {
  const { box, turn } = members.length === 1 ? members[0] : { box: around(members), turn: 0 };
  return { members, box, turn, id: JSON.stringify(members.map(({ name }) => name)) };
}

export function chosenIn(view) {
  const members = view.elements?.filter(isChosen) ?? [];
  return members.length ? together(members) : null;
}

// What the parts of an address that follow the deck's name ask for.
export const designedAt = ([side, card, ...elements]) => ({
  side: ["front", "back"].includes(side) ? side : "",
  card: Math.max(0, (Number.parseInt(card, 10) || 1) - 1),
  elements: elements.map(decodeURIComponent),
});

// The address keeps the card and the choice, for a reload to come back to.
function remember() {
  history.replaceState(null, "", addressOf(shownView().name, store.side, store.card + 1, ...store.elements));
}

export function choose(names, isFromList = false) {
  store.elements = names;
  designer.isFromList = isFromList;
  remember();
  draw(true);
}

// With Shift, a click adds an element to the choice or takes it out.
export function chooseByClick({ name }, { shiftKey }, isFromList = false) {
  const others = shiftKey ? store.elements.filter((each) => each !== name) : [];
  choose(shiftKey && isChosen({ name }) ? others : [...others, name], isFromList);
}

export function showCard(number) {
  store.card = number;
  remember();
  return reload().then(() => draw(true));
}

export const about = (view) => ({ deck: view.name, side: view.side, card: view.card });

export const change = (view, element, kind, details = {}, options = {}) =>
  edit(kind, { ...about(view), element, ...details }, options);

// The same edit for each name, undone in one step.
export function changeEach(view, names, kind, typing = crypto.randomUUID()) {
  return Promise.all(names.map((name) => change(view, name, kind, { typing })));
}

// For edits that make elements, which are then chosen. Resolves to the first of those.
export async function create(view, names, kind, typing) {
  await changeEach(view, names, kind, typing);
  const added = shownView().elements?.filter(({ name }) => !view.elements.some((each) => each.name === name)) ?? [];
  if (added.length) choose(namesOf(added), true);
  return added[0];
}

export const namesOf = (elements) => elements.map(({ name }) => name);
export const copy = (view, elements) => create(view, namesOf(elements), "copy-element");

// Nothing is chosen in their place, as the next press would remove that too.
export function remove(view, elements) {
  changeEach(view, namesOf(elements), "remove-element");
  choose([]);
  document.querySelector(".stage")?.focus({ preventScroll: true });
}
