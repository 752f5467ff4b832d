// The box that says whose turn it is and what to do, with the choices that are not places on the table.
import { h } from "../shared/dom.js";
import { sentence } from "../shared/parts.js";
import { changing } from "../shared/store.js";
import { deciding, focusNextChoice, match, step, waitsToBeTold } from "./match.js";

const MOST_RINGS = 8;

const nameOf = (game, seat) => game.seats[seat]?.name ?? `Seat ${seat + 1}`;
export const dot = (game, seat) => h("span.dot", { style: `background: ${game.seats[seat]?.colour ?? "gray"}` });

export function clickSpot(spot) {
  const choices = match.game.decision.choices.filter((choice) => choice.spot === spot.id);
  // A move that would cost the player something is named, and made by a second click.
  if (choices.length > 1 || choices[0]?.warning) {
    changing(deciding, { spot: spot.id, refusal: null })();
    focusNextChoice();
  } else step(choices.length ? { action: choices[0].action } : { spot: spot.id });
}

// The ways to lay a piece, of which one is shown. The first that is shown is a legal one.
export function laying(decision) {
  const ways = decision?.choices.filter((choice) => choice.preview) ?? [];
  if (!ways.length) return null;
  const index = ways.findIndex((way) => way.is_legal) + deciding.turning;
  const turn = (by) => changing(deciding, { turning: deciding.turning + by, refusal: null });
  return { way: ways.at(index % ways.length), angle: (index * 360) / ways.length, turn };
}

// Where there are too many places to ring them all, one group of them is ringed at a time.
export function grouping(decision) {
  const choices = decision?.choices ?? [];
  const names = [...new Set(choices.map((choice) => choice.group))];
  if (choices.length <= MOST_RINGS || names.length < 2) return null;
  names.sort((one, other) => one.length - other.length || one.localeCompare(other));
  return { names, ringed: deciding.group ?? names.at(-1) };
}

function groupButtons({ names, ringed }) {
  const button = (name) => {
    const onclick = changing(deciding, { group: name, spot: null, refusal: null });
    return h("button.small", { key: name, onclick, "aria-pressed": name === ringed }, name);
  };
  return h("div.buttons.groups", {}, h("span.note", {}, "Highlight the moves for"), names.map(button));
}

function layButtons({ way, turn }) {
  return [
    h("button", { key: "left", onclick: turn(-1), "data-repeats": true }, "↶ Turn left"),
    h("button", { key: "right", onclick: turn(1), "data-repeats": true }, "Turn right ↷"),
    h(
      "button",
      { key: "lay", class: { primary: way.is_legal }, onclick: () => step({ action: way.action }) },
      way.label,
    ),
  ];
}

// Secret choices come in a new order each time, so that where the pointer rests gives nothing away.
function shuffled(items) {
  const keys = crypto.getRandomValues(new Uint32Array(items.length));
  return [...items.keys()].sort((one, other) => keys[one] - keys[other]).map((index) => items[index]);
}

const atHand = (decision) => decision.choices.filter((choice) => !choice.spot || choice.spot === deciding.spot);

function choiceButtons(game, decision) {
  if (decision.is_secret_from_a_person && !deciding.revealed) {
    const reveal = () => {
      changing(deciding, { revealed: shuffled(decision.choices) })();
      focusNextChoice();
    };
    const label = `I am ${nameOf(game, decision.seat)}, and the others are looking away`;
    return h("button.primary.secret", { onclick: reveal }, label);
  }
  const lay = laying(decision);
  if (lay) return layButtons(lay);
  const button = ({ action, label }) =>
    h("button", { key: action, "data-action": action, onclick: () => step({ action }) }, label);
  return (deciding.revealed ?? atHand(decision)).map(button);
}

function ending(game) {
  const result =
    game.winner === null
      ? "Stalemate: nobody can win from here."
      : [dot(game, game.winner), `${nameOf(game, game.winner)} wins!`];
  return [
    h("h2", { role: "status" }, result),
    h("p", {}, `The game took ${Math.ceil(game.turns / game.players.length)} rounds.`),
    h("div.buttons", {}, h("button.primary", { onclick: changing(match, { isSeating: true }) }, "Play again")),
  ];
}

function betweenTurns(game) {
  return [
    h("h2", {}, dot(game, game.mover), `${nameOf(game, game.mover)} is next`),
    waitsToBeTold(game) && h("div.buttons", {}, h("button.primary", { onclick: () => step() }, "Next turn")),
  ];
}

function asking(game, decision) {
  const [{ refusal }, { seat, prompt }, groups] = [deciding, decision, grouping(decision)];
  const dice = prompt.dice.map((face) => h("span.die", {}, face));
  const ways = decision.choices.filter((choice) => choice.spot === deciding.spot);
  const warnings = [...new Set(atHand(decision).map((choice) => choice.warning))].filter(Boolean);
  const task = ways.length > 1 ? "There is more than one way to get there." : "Make this move, or click another place.";
  return [
    h("h2", {}, dot(game, seat), nameOf(game, seat), h("span.dice", {}, dice)),
    h("p.task", { role: "status" }, deciding.spot ? task : prompt.task),
    warnings.map((warning) => h("p.notice.warning", { role: "alert" }, warning)),
    h("div.buttons", { key: "choices" }, choiceButtons(game, decision)),
    refusal && h("p.notice.error", { role: "alert", title: `Rule ${refusal.rule}` }, sentence(refusal.reason)),
    groups && groupButtons(groups),
    h("p.note", {}, prompt.help),
  ];
}

export function decisionBox(game) {
  if (game.is_over) return h("div.decision.over", {}, ending(game));
  return h("div.decision", {}, game.decision ? asking(game, game.decision) : betweenTurns(game));
}
