// The Play tab: the table, and the panel beside it. The server's engine decides everything.
import { h } from "../shared/dom.js";
import { select } from "../shared/parts.js";
import { changing } from "../shared/store.js";
import { decisionBox, dot } from "./decision.js";
import { BY_HAND, match, PERSON, playOnSoon, send, watching } from "./match.js";
import { seating } from "./seating.js";
import { table } from "./table.js";

const PACES = [
  [2200, "Slow"],
  [1200, "Steady"],
  [250, "Quick"],
  [0, "At once"],
  [BY_HAND, "When I say"],
];
let seenVersion = null;

function players(game) {
  const held = ([name, colour]) => h("span.held", { style: `--colour: ${colour}` }, name);
  const row = (seat, index) => {
    const notes = [game.players[index] !== PERSON && "bot", seat.note].filter(Boolean);
    return h(
      "li",
      { "aria-current": index === game.mover && !game.is_over && "true" },
      h("p", {}, dot(game, index), h("b", {}, seat.name), h("span.note", {}, ` ${notes.join(" · ")}`)),
      h("p.holds", {}, seat.holds.map(held)),
    );
  };
  return h("ul.players", { "aria-label": "Players" }, game.seats.map(row));
}

function story(game) {
  const first = game.turns - game.story.length;
  const turns = game.story.map((text, index) => h("li", { key: first + index }, text));
  return h("ol.story", { "aria-label": "What happened" }, turns.reverse());
}

function howToWin({ goal, key }) {
  const entry = ([name, meaning]) => h("p", {}, h("b", {}, `${name}: `), meaning);
  return h("details", { open: true }, h("summary", {}, "How to win"), h("p", {}, goal), key.map(entry));
}

function panel(game) {
  return h(
    "aside.panel",
    {},
    decisionBox(game),
    players(game),
    story(game),
    game.is_outdated &&
      h("p.notice.warning", {}, "The design has changed since this game began. Start a new one to try it."),
    h(
      "div.buttons",
      {},
      select("Bots play", watching.pace, PACES, (pace) => changing(watching, { pace: Number(pace) })()),
      h("button.small", { onclick: changing(match, { isSeating: true }) }, "New game"),
    ),
    howToWin(game),
    game.record && h("p.note", {}, `Each turn is saved in ${game.record}.`),
  );
}

export function playTab(design) {
  if (seenVersion !== design.version && !match.isBusy) {
    seenVersion = design.version;
    send("play");
  }
  const { game } = match;
  if (game === undefined) return [];
  if (!game || match.isSeating) return seating(design);
  playOnSoon(game);
  return [table(game), panel(game)];
}
