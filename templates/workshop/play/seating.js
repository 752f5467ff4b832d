// Choosing who plays.
import { h } from "../shared/dom.js";
import { numbered, range, select } from "../shared/parts.js";
import { changing } from "../shared/store.js";
import { match, PERSON, send } from "./match.js";

const USUAL_PLAYERS = 3;
const chosen = { players: USUAL_PLAYERS, kinds: [PERSON], seed: "" };

export function seating(design) {
  const numbers = range(...design.players);
  const players = numbers.includes(chosen.players) ? chosen.players : numbers[0];
  const seats = range(0, players - 1).map((seat) => chosen.kinds[seat] ?? design.bots[0]);
  const kinds = [[PERSON, "A person"], ...design.bots.map((bot) => [bot, `Bot: ${bot}`])];
  const seat = (kind, index) =>
    select(`Seat ${index + 1}`, kind, kinds, (value) => changing(chosen, { kinds: seats.with(index, value) })());
  const seed = h("input", {
    value: chosen.seed,
    type: "number",
    placeholder: "None: a new game",
    oninput: ({ target }) => (chosen.seed = target.value),
  });
  const start = () => send("play/new", { seats, seed: chosen.seed || null });
  return h(
    "section.seating",
    {},
    h("h2", {}, `Play ${design.name}`),
    h(
      "p.note",
      {},
      "Against bots, or with friends at this screen. You need not know the rules: each step is explained.",
    ),
    select("Players", players, numbered(numbers), (number) => changing(chosen, { players: Number(number) })()),
    h("div.pair", {}, seats.map(seat)),
    h("label.field", {}, h("span", {}, "Seed, to have the same luck again"), seed),
    h(
      "div.buttons",
      {},
      h("button.primary", { onclick: start }, "Start the game"),
      match.game && h("button", { onclick: changing(match, { isSeating: false }) }, "Back to the game"),
    ),
  );
}
