// Choosing who plays.
import { h } from "../shared/dom.js";
import { notices, numbered, range, select } from "../shared/parts.js";
import { remembered } from "../shared/remembered.js";
import { changing } from "../shared/store.js";
import { match, PERSON, send } from "./match.js";

const USUAL_PLAYERS = 3;
const chosen = remembered("seating", { players: USUAL_PLAYERS, kinds: [PERSON], seed: "" });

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
    placeholder: "Random",
    oninput: ({ target }) => Object.assign(chosen, { seed: target.value }),
  });
  const start = (ends) => send("play/new", { seats, seed: chosen.seed || null, ends });
  const onclick = changing(match, { isSeating: false, asksToEnd: false });
  const label = match.game ? "Back to the game" : "Keep it";
  const back = h("button", { key: "back", onclick, class: { primary: match.asksToEnd } }, label);
  // The server refuses to end an unfinished game until the user has answered this.
  const loss = match.game
    ? "Your last game is not finished. If you end it, you cannot resume it."
    : "A new game replaces the saved one. The records of its turns stay.";
  const end = () => start((match.game ?? match.unopened).moment);
  const question = [
    h("p.notice.warning", { role: "alert" }, loss),
    h("div.buttons", {}, back, h("button", { onclick: end }, match.game ? "End it and start" : "Replace it and start")),
  ];
  return h(
    "section.seating",
    {},
    h("h2", {}, `Play ${design.name}`),
    h(
      "p.note",
      {},
      "Against bots, or with friends at this screen. You don't need to know the rules: each step is explained.",
    ),
    match.unopened && notices(match.unopened.problems, true),
    select("Players", players, numbered(numbers), (number) => changing(chosen, { players: Number(number) })()),
    h("div.pair", {}, seats.map(seat)),
    h("label.field", {}, h("span", {}, "Seed (the same seed gives the same dice)"), seed),
    match.asksToEnd
      ? question
      : h("div.buttons", {}, h("button.primary", { onclick: () => start() }, "Start the game"), match.game && back),
  );
}
