// Designing a deck's front or back by hand, on one of its cards at a time.
import { h } from "../shared/dom.js";
import { counted, notices } from "../shared/parts.js";
import { changing, edit, say, store } from "../shared/store.js";
import { menu } from "./controls.js";
import { layers } from "./layers.js";
import { properties, targetOf } from "./properties.js";
import { stage } from "./stage.js";
import { choose, create, designer, isChosen, showCard, shownView } from "./state.js";

function stepper({ cards, card }) {
  const step = (label, sign, by) => {
    const onclick = () => showCard((Math.min(store.card, cards.length - 1) + by + cards.length) % cards.length);
    return h("button.small", { onclick, "aria-label": label, title: label, "data-repeats": true }, sign);
  };
  const option = ({ name, problem }, index) => [String(index), `${index + 1}. ${name}${problem ? ` (${problem})` : ""}`];
  return h(
    "div.cards",
    {},
    step("Previous card", "‹", -1),
    menu("Card", String(card), cards.map(option), (index) => showCard(Number(index))),
    step("Next card", "›", 1),
  );
}

// It leads to the next such card, and chooses the element at fault.
function faultyCards({ cards, card }) {
  const faulty = cards.flatMap(({ problem }, index) => (problem ? [index] : []));
  if (!faulty.length) return null;
  const [one, many] = faulty.every((index) => cards[index].problem === "overflows")
    ? ["overflows", "overflow"]
    : ["has a problem", "have problems"];
  const onclick = async () => {
    await showCard(faulty.find((index) => index > card) ?? faulty[0]);
    const element = shownView().elements?.find((each) => each.is_shown && each.problem);
    if (element) choose([element.name], true);
  };
  const label = `${counted(faulty.length, "card")} ${faulty.length === 1 ? one : many}`;
  return h("button.small.faulty", { onclick, "data-repeats": true }, label);
}

const toggle = (label, checked, set) =>
  h("label.switch", {}, h("input", { type: "checkbox", checked, onchange: ({ target }) => set(target.checked) }), label);

const setDeck = (view, key, value) => edit("setting", { path: ["decks", view.name, key], value: String(value) });

function switches(view) {
  const shown = (label, key) => toggle(label, designer[key], (isOn) => changing(designer, { [key]: isOn })());
  return h(
    "div.switches",
    {},
    shown("Guides", "showsGuides"),
    shown("Snap", "snaps"),
    view.side === "back" && toggle("A back for each card", !view.is_shared, (on) => setDeck(view, "back_per_card", on)),
  );
}

// A picture that is dropped on the card goes to the chosen picture, or else to the card's first, or to a new one.
async function dropPicture(view, event) {
  const [file, typing] = [event.dataTransfer.files[0], crypto.randomUUID()];
  if (!file) return;
  event.preventDefault();
  event.stopPropagation();
  const pictures = view.elements.filter((each) => each.kind === "picture");
  const element = pictures.find(isChosen) ?? pictures[0] ?? (await create(view, ["picture"], "add-element", typing));
  const target = element && targetOf(shownView(), element, element.properties[0]);
  // It must not quietly take the place of every card's own picture.
  if (element?.fields.length && !target.home) say({ message: "this card's row names its picture", hint: "change it there" });
  else target?.upload(file, typing);
}

export function cardDesigner(view) {
  if (view.problems) return notices(view.problems, true);
  if (view.is_blank) {
    const add = h("button.primary", { onclick: () => setDeck(view, "back", "back") }, "Give them a back");
    return h("div.empty", {}, h("p", {}, "These pieces have no back."), add);
  }
  return h(
    "div.designer",
    {},
    h("div.bar", {}, !view.is_shared && [stepper(view), faultyCards(view)], switches(view)),
    layers(view),
    h("div.board", { ondrop: (event) => dropPicture(view, event) }, stage(view)),
    properties(view),
  );
}
