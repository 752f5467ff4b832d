// The Play tab: seating the players, and the panel beside the table. The server's engine decides everything.
import { h } from "./dom.js";
import { range, select, sentence } from "./parts.js";
import { ask, changing, draw, store, tell } from "./store.js";
import { table } from "./table.js";

const PERSON = "person";
const PACES = [[1800, "Slow"], [1000, "Steady"], [250, "Quick"], [0, "At once"], [-1, "When I say"]];
const USUAL_PLAYERS = 3;
const play = { game: undefined, seats: null, seed: "", isSeating: false, pace: 1000, timer: null, isBusy: false, seenVersion: null };
// What the person to move has done towards a decision. It is forgotten once the game goes on.
const deciding = { moment: null, spot: null, turning: 0, isRevealed: false, refusal: null };

async function send(address, body) {
  if (play.isBusy) return;
  play.isBusy = true;
  document.querySelector(".decision")?.setAttribute("aria-busy", "true");
  const hadFocus = document.activeElement.closest(".table, .decision");
  try {
    const { game, refusal } = await ask(address, body).catch((error) => (error.isOutdated ? ask("play") : Promise.reject(error)));
    if (game?.moment !== deciding.moment) Object.assign(deciding, { moment: game?.moment, spot: null, turning: 0, isRevealed: false });
    Object.assign(play, { game, isSeating: play.isSeating && address !== "play/new" });
    deciding.refusal = refusal;
  } catch (error) {
    play.pace = -1;
    tell(error);
  }
  play.isBusy = false;
  document.querySelector(".decision")?.removeAttribute("aria-busy");
  draw();
  // Whoever plays by keyboard finds the next choice under their fingers.
  const isFocusLost = document.activeElement === document.body || (hadFocus && !document.activeElement.matches(".legal, button"));
  if (isFocusLost && !deciding.refusal) document.querySelector(".spot.legal, .decision button")?.focus({ preventScroll: true });
}

const step = (details = {}) => send("play/step", { moment: play.game.moment, ...details });

function letBotsPlay(game) {
  const isWanted = game && !game.is_over && !game.decision && !play.isSeating && !play.isBusy;
  if (!isWanted || play.timer) return;
  const isPersons = game.players[game.mover] === PERSON;
  if (play.pace < 0 && !isPersons) return;
  const go = () => {
    play.timer = null;
    if (store.tab === "play" && !play.isSeating && !play.game.decision) step();
  };
  play.timer = setTimeout(go, game.turns ? Math.max(play.pace, 0) * (isPersons ? 0.5 : 1) : 0);
}

function seating(game) {
  const numbers = range(...game.players);
  if (!numbers.includes(play.seats?.length)) {
    const players = numbers.includes(USUAL_PLAYERS) ? USUAL_PLAYERS : numbers[0];
    play.seats = range(1, players).map((seat) => (seat === 1 ? PERSON : game.bots[0]));
  }
  const reseat = (seats) => changing(play, { seats })();
  const kinds = [[PERSON, "A person"], ...game.bots.map((bot) => [bot, `Bot: ${bot}`])];
  return h(
    "section.seating",
    {},
    h("h2", {}, `Play ${game.name}`),
    h("p.note", {}, "Against the bots, or with friends at this screen. You need not know the rules: each step is explained."),
    select("Players", play.seats.length, numbers.map((number) => [number, number]), (number) => reseat(range(0, number - 1).map((seat) => play.seats[seat] ?? game.bots[0]))),
    h("div.pair", {}, play.seats.map((kind, seat) => select(`Seat ${seat + 1}`, kind, kinds, (value) => reseat(play.seats.with(seat, value))))),
    h("label.field", {}, h("span", {}, "Seed, to have the same luck again"), h("input", { value: play.seed, type: "number", placeholder: "None: a new game", oninput: ({ target }) => (play.seed = target.value) })),
    h(
      "div.buttons",
      {},
      h("button.primary", { onclick: () => send("play/new", { seats: play.seats, seed: play.seed || null }) }, "Start the game"),
      play.game && h("button", { onclick: changing(play, { isSeating: false }) }, "Back to the game"),
    ),
  );
}

const nameOf = (game, seat) => game.seats[seat]?.name ?? `Seat ${seat + 1}`;
const dot = (game, seat) => h("span.dot", { style: `background: ${game.seats[seat]?.colour ?? "gray"}` });

function clickSpot(spot) {
  const choices = play.game.decision.choices.filter((choice) => choice.spot === spot.id);
  if (choices.length > 1) {
    changing(deciding, { spot: spot.id, refusal: null })();
    document.querySelector(".decision button").focus({ preventScroll: true });
  } else step(choices.length ? { action: choices[0].action } : { spot: spot.id });
}

// The ways to lay a piece, of which one is shown. The first that is shown is a legal one.
function laying(decision) {
  const ways = decision?.choices.filter((choice) => choice.preview) ?? [];
  if (!ways.length) return null;
  const index = ways.findIndex((way) => way.is_legal) + deciding.turning;
  const way = ways[((index % ways.length) + ways.length) % ways.length];
  const turn = (by) => changing(deciding, { turning: deciding.turning + by, refusal: null });
  return { way, angle: (index * 360) / ways.length, turn };
}

function decisionButtons(game, decision) {
  if (decision.is_secret_from_a_person && !deciding.isRevealed) {
    const name = nameOf(game, decision.seat);
    return h("button.primary.secret", { onclick: changing(deciding, { isRevealed: true }) }, `I am ${name}, and the others are looking away`);
  }
  const button = (choice) => h("button", { key: choice.action, "data-action": choice.action, onclick: () => step({ action: choice.action }) }, choice.label);
  const lay = laying(decision);
  if (!lay) return decision.choices.filter((choice) => (choice.spot ? choice.spot === deciding.spot : true)).map(button);
  return [
    h("button", { key: "left", onclick: lay.turn(-1) }, "↶ Turn left"),
    h("button", { key: "right", onclick: lay.turn(1) }, "Turn right ↷"),
    h("button", { key: "lay", class: { primary: lay.way.is_legal }, onclick: () => step({ action: lay.way.action }) }, lay.way.label),
  ];
}

function status(game) {
  const { decision } = game;
  if (game.is_over) {
    const ending = game.winner === null ? "Stalemate: nobody can win from here." : [dot(game, game.winner), `${nameOf(game, game.winner)} wins!`];
    return [h("h2", { role: "status" }, ending), h("div.buttons", {}, h("button.primary", { onclick: changing(play, { isSeating: true }) }, "Play again"))];
  }
  if (!decision) {
    const isHeld = play.pace < 0 && game.players[game.mover] !== PERSON;
    return [h("h2", {}, dot(game, game.mover), `${nameOf(game, game.mover)} is about to roll`), isHeld && h("div.buttons", {}, h("button.primary", { onclick: () => step() }, "Next turn"))];
  }
  const { refusal } = deciding;
  return [
    h("h2", {}, dot(game, decision.seat), nameOf(game, decision.seat), h("span.dice", {}, decision.prompt.dice.map((face) => h("span.die", {}, face)))),
    h("p.task", { role: "status" }, deciding.spot ? "There is more than one way to get there." : decision.prompt.task),
    h("div.buttons", {}, decisionButtons(game, decision)),
    refusal && h("p.notice.error", { role: "alert" }, h("b", {}, `Rule ${refusal.rule}: `), sentence(refusal.reason)),
    h("p.note", {}, decision.prompt.help),
  ];
}

function players(game) {
  const row = (seat, index) =>
    h(
      "li",
      { "aria-current": index === game.mover && !game.is_over && "true" },
      h("p", {}, dot(game, index), h("b", {}, seat.name), h("span.note", {}, ` ${[game.players[index] !== PERSON && "bot", seat.note].filter(Boolean).join(" · ")}`)),
      h("p.holds", {}, seat.holds.map(([name, colour]) => h("span.held", { style: `--colour: ${colour}` }, name))),
    );
  return h("ul.players", { "aria-label": "Players" }, game.seats.map(row));
}

function panel(game) {
  const story = game.story.map((text, index) => h("li", { key: game.turns - game.story.length + index }, text)).reverse();
  return h(
    "aside.panel",
    {},
    h("div.decision", { class: { over: game.is_over } }, status(game)),
    players(game),
    h("ol.story", { "aria-label": "What happened", "aria-live": "polite" }, story),
    h("details", { open: true }, h("summary", {}, "How to win"), h("p", {}, game.goal), game.key.map(([name, meaning]) => h("p", {}, h("b", {}, `${name}: `), meaning))),
    game.is_outdated && h("p.notice.warning", {}, "The design has changed since this game began. It goes on by the old one, which its record also needs."),
    h(
      "div.buttons",
      {},
      select("Bots play", play.pace, PACES, (pace) => changing(play, { pace: Number(pace) })()),
      h("button.small", { onclick: changing(play, { isSeating: true }) }, "New game"),
    ),
    game.record && h("p.note", {}, `Each turn is saved in ${game.record}.`),
  );
}

export function playTab(design) {
  if (play.seenVersion !== design.version && !play.isBusy) {
    play.seenVersion = design.version;
    send("play");
  }
  const { game } = play;
  if (game === undefined) return [];
  if (!game || play.isSeating) return seating(design);
  letBotsPlay(game);
  return [table(game, laying(game.decision), deciding.spot, clickSpot), panel(game)];
}
