// The game in play as the server last showed it, and the requests that move it on.
import { remembered } from "../shared/remembered.js";
import { ask, draw, store, tell } from "../shared/store.js";

export const PERSON = "person";
export const BY_HAND = -1; // The pace at which each bot waits to be told.
const LETTERS_A_PAUSE = 80; // A longer turn takes longer to read.
const POLL_MS = 500;

export const watching = remembered("watching", { pace: 1200, isClose: false });

// `game` is undefined until the server has been asked, and null if there is none. `unopened` says why a saved one
// cannot be opened. A page `isFollowing` while another one plays, and then leaves the bots' turns to that.
export const match = {
  game: undefined,
  isSeating: false,
  asksToEnd: false,
  unopened: null,
  isFollowing: false,
  timer: null,
  isBusy: false,
  hasFailed: false,
};

// What the person to move has done towards a decision. It is forgotten once the game goes on.
const UNDECIDED = { spot: null, group: null, turning: 0, revealed: null, refusal: null };
export const deciding = { ...UNDECIDED };

export async function send(address, body) {
  if (match.isBusy) return;
  match.isBusy = true;
  document.querySelector(".decision")?.setAttribute("aria-busy", "true");
  const hadFocus = Boolean(document.activeElement.closest(".table, .decision"));
  try {
    const { game, unopened, refusal, wasOutdated } = await ask(address, body).catch(catchUp);
    if (address === "play/new") Object.assign(match, { isSeating: Boolean(wasOutdated), asksToEnd: wasOutdated });
    if (game?.moment !== match.game?.moment) Object.assign(deciding, UNDECIDED);
    Object.assign(match, { game, unopened, hasFailed: false });
    if (body) match.isFollowing = Boolean(wasOutdated);
    deciding.refusal = refusal;
  } catch (error) {
    match.hasFailed = true;
    tell(error);
  }
  match.isBusy = false;
  document.querySelector(".decision")?.removeAttribute("aria-busy");
  draw();
  if (!deciding.refusal && (hadFocus || document.activeElement === document.body)) focusNextChoice();
}

// The server has another game, or another position, than this page showed.
async function catchUp(error) {
  if (!error.isOutdated) throw error;
  return { ...(await ask("play")), wasOutdated: true };
}

async function followOtherPages() {
  const shown = match.game;
  if (store.tab === "play" && shown !== undefined && !match.isBusy && !store.isOffline) {
    const moment = await ask("play/moment").catch(() => null);
    if (moment && moment !== shown?.moment && shown === match.game && !match.isBusy) {
      match.isFollowing = true;
      await send("play");
    }
  }
  setTimeout(followOtherPages, POLL_MS);
}
followOtherPages();

// Moves the focus to the next choice, for people who play by keyboard.
export function focusNextChoice() {
  const onTable = deciding.spot ? null : document.querySelector(".spot.ringed");
  (onTable ?? document.querySelector(".decision button"))?.focus({ preventScroll: true });
}

export const step = (details = {}) => send("play/step", { moment: match.game.moment, ...details });

const isPersonsTurn = (game) => game.players[game.mover] === PERSON;
const isBetweenTurns = (game) => Boolean(game) && !game.is_over && !game.decision;
export const waitsToBeTold = (game) =>
  match.hasFailed || match.isFollowing || (watching.pace === BY_HAND && !isPersonsTurn(game));

// Begins the next turn, after time to read the last one.
export function playOnSoon(game) {
  if (!isBetweenTurns(game) || waitsToBeTold(game) || match.isBusy || match.timer) return;
  const pauses = game.turns ? Math.max(1, game.story.at(-1).length / LETTERS_A_PAUSE) : 0;
  const playOn = () => {
    match.timer = null;
    if (store.tab === "play" && !match.isSeating && isBetweenTurns(match.game) && !match.isFollowing) step();
  };
  match.timer = setTimeout(playOn, pauses * Math.max(watching.pace, 0));
}
