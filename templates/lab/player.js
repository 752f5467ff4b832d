"use strict";
// Shows frames that the referee made. It knows no rules, and users' words reach the page only as text.
const byId = (id) => document.getElementById(id);
const replays = [...document.querySelectorAll("script.replay")].map((script) => JSON.parse(script.textContent));
const games = replays.flatMap((replay) => replay.games.map((game) => ({ ...game, replay })));
const LEAST_VIEW = 240, MARGIN = 6, ZOOMED_MARGIN = 24, PLAY_MS = 900, MOST_BUTTONS = 6;
const drawn = new Map();
let game, index, timer;

function element(tag, text = "", colour = "") {
  const made = document.createElement(tag);
  made.textContent = text;
  if (colour) made.style.setProperty("--colour", colour);
  return made;
}

function shape(tag, attributes = {}) {
  const made = document.createElementNS(byId("table").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

function pieceOf(key, piece) {
  return shape("use", { href: `#${byId(`art-${key}`).firstElementChild.lastElementChild.children[piece].id}` });
}

// A frame holds only what changed. Keys that begin with @ are seats, and the rest are sprites.
function tableAt(game, last) {
  const all = Object.assign({}, ...game.frames.slice(0, last + 1).map((frame) => frame.set));
  const entries = Object.entries(all).filter(([, value]) => value);
  return {
    seats: entries.filter(([key]) => key[0] === "@").map(([, seat]) => seat),
    sprites: new Map(entries.filter(([key]) => key[0] !== "@")),
  };
}

function drawSprites(sprites) {
  for (const [key, node] of drawn) {
    if (!sprites.has(key)) {
      node.remove();
      drawn.delete(key);
    }
  }
  for (const [key, [piece, x, y, angle, scale, layer]] of sprites) {
    if (!drawn.has(key)) drawn.set(key, byId(layer).appendChild(shape("g")));
    const node = drawn.get(key);
    if (node.dataset.shows !== String(piece)) node.replaceChildren(pieceOf(game.replay.key, piece));
    node.dataset.shows = piece;
    node.style.transform = `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;
  }
}

function drawTrails(trails) {
  const line = (points, stroke, width) => shape("polyline", { points: points.join(" "), stroke, "stroke-width": width });
  byId("trails").replaceChildren(...trails.flatMap(([colour, points]) => [line(points, "#fff", 5), line(points, colour, 3)]));
}

function cornersOf(game, sprites) {
  return [...sprites.values()].flatMap(([piece, x, y]) => {
    const [width, height] = game.replay.sizes[piece];
    return [x - width / 2, y - height / 2, x + width / 2, y + height / 2];
  });
}

// Points are a flat list: x, y, x, y.
function frameView(svg, points, margin) {
  if (!points.length) return;
  const [[x, width], [y, height]] = [0, 1].map((axis) => {
    const values = points.filter((_, at) => at % 2 === axis);
    const low = Math.min(...values), high = Math.max(...values);
    const size = Math.max(LEAST_VIEW, high - low + 2 * margin);
    return [(low + high - size) / 2, size];
  });
  svg.setAttribute("viewBox", [x, y, width, height].join(" "));
}

// A report is headed by the table as one of its games ended.
function drawCover(svg, game) {
  const { sprites } = tableAt(game, game.frames.length - 1);
  for (const layer of ["ground", "top"]) {
    for (const [piece, x, y, angle, scale] of [...sprites.values()].filter((sprite) => sprite.at(-1) === layer)) {
      const node = svg.appendChild(shape("g", { transform: `translate(${x} ${y}) rotate(${angle}) scale(${scale})` }));
      node.append(pieceOf(game.replay.key, piece));
    }
  }
  frameView(svg, cornersOf(game, sprites), 0);
}

function drawSeats(seats, mover) {
  byId("seats").replaceChildren(...seats.map(([name, colour, holds, note], seat) => {
    const row = element("li"), held = element("div");
    held.append(...holds.map(([thing, its]) => element("span", thing, its)));
    row.append(element("small", note), element("b", `${name} (seat ${seat + 1})`, colour), held);
    row.classList.toggle("moved", seat === mover);
    return row;
  }));
}

function show(wanted) {
  const last = game.frames.length - 1;
  index = Math.max(0, Math.min(last, wanted));
  const frame = game.frames[index], { seats, sprites } = tableAt(game, index), trails = frame.trails ?? [];
  drawSprites(sprites);
  drawTrails(trails);
  if (pressed("zoom") && trails.length) frameView(byId("table"), trails.flatMap(([, line]) => line), ZOOMED_MARGIN);
  else frameView(byId("table"), cornersOf(game, sprites), MARGIN);
  drawSeats(seats, (frame.turn - 1) % game.players);
  const round = Math.ceil(frame.turn / game.players), skipped = frame.turn - index;
  byId("turn").textContent = index ? `Round ${round} · turn ${frame.turn} of ${game.frames[last].turn}` : "Before the first turn";
  byId("text").textContent = (skipped ? `(${skipped} turns are left out here.) ` : "") + frame.text;
  byId("notation").textContent = frame.notation ?? "";
  byId("ending").textContent = index === last ? game.ending : "";
  byId("position").textContent = frame.position ?? "";
  byId("position").hidden = !frame.position;
  byId("table").toggleAttribute("hidden", Boolean(frame.position));
  byId("story").scrollTop = 0;
  byId("slider").value = index;
  if (index === last) setPlaying(false);
}

const pressed = (id) => byId(id).getAttribute("aria-pressed") === "true";

function setPlaying(playing) {
  clearInterval(timer);
  byId("play").setAttribute("aria-pressed", playing);
  if (playing) timer = setInterval(() => show(index + 1), PLAY_MS);
}

function step(wanted) {
  setPlaying(false);
  show(wanted);
}

function choose(chosen) {
  game = games[chosen];
  for (const [at, button] of [...byId("games").children].entries()) button.setAttribute("aria-pressed", at === chosen);
  byId("slider").max = game.frames.length - 1;
  drawSprites(new Map());
  step(0);
}

const moves = { first: () => 0, back: () => index - 1, next: () => index + 1, last: () => Infinity };
const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last" };
for (const [id, move] of Object.entries(moves)) byId(id).onclick = () => step(move());
byId("slider").oninput = (event) => step(Number(event.target.value));
byId("play").onclick = () => {
  if (index === game.frames.length - 1) show(0);
  setPlaying(!pressed("play"));
};
byId("zoom").onclick = () => {
  byId("zoom").setAttribute("aria-pressed", !pressed("zoom"));
  show(index);
};

// Once the replay has been used, it keeps the keys wherever the page is scrolled to. Before, it has them while in sight.
function isForReplay(event) {
  if (event.target.closest?.(".table")) return false;
  const { top, bottom } = byId("player").getBoundingClientRect();
  const inSight = top < innerHeight && bottom > 0;
  return inSight || event.key.startsWith("Arrow") || byId("player").contains(document.activeElement);
}

document.addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey || !isForReplay(event)) return;
  event.preventDefault();
  step(moves[keys[event.key]]());
});
// A few games are buttons. More would push the table off the screen, so they make a list.
const isListed = games.length > MOST_BUTTONS;
byId(isListed ? "games" : "chooser").hidden = true;
byId("chooser").onchange = (event) => choose(event.target.selectedIndex);
games.forEach(({ title }, at) => {
  if (isListed) byId("chooser").append(element("option", title));
  else byId("games").appendChild(element("button", title)).onclick = () => choose(at);
});
for (const ground of document.querySelectorAll("[data-piece]")) ground.append(pieceOf(ground.dataset.replay, ground.dataset.piece));
if (byId("cover")) drawCover(byId("cover"), games[1] ?? games[0]);
choose(0);
