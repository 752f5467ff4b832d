// The game in play as the server last showed it, and the requests that move it on.
import { ask, draw, store, tell } from "../shared/store.js";

export const PERSON = "person";
export const BY_HAND = -1; // The pace at which each bot waits to be told.
const LETTERS_A_PAUSE = 80; // A longer turn takes longer to read.

// `game` is undefined until the server has been asked, and null if there is none.
export const match = {
  game: undefined,
  isSeating: false,
  asksToEnd: false,
  pace: 1200,
  timer: null,
  isBusy: false,
  hasFailed: false,
};

// What the person to move has done towards a decision. It is forgotten once the game goes on.
const UNDECIDED = { spot: null, group: null, turning: 0, isRevealed: false, refusal: null };
export const deciding = { ...UNDECIDED };

export async function send(address, body) {
  if (match.isBusy) return;
  match.isBusy = true;
  document.querySelector(".decision")?.setAttribute("aria-busy", "true");
  const hadFocus = Boolean(document.activeElement.closest(".table, .decision"));
  try {
    const { game, refusal, wasOutdated } = await ask(address, body).catch(catchUp);
    if (address === "play/new") Object.assign(match, { isSeating: Boolean(wasOutdated), asksToEnd: wasOutdated });
    if (game?.moment !== match.game?.moment) Object.assign(deciding, UNDECIDED);
    Object.assign(match, { game, hasFailed: false });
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

// Moves the focus to the next choice, for people who play by keyboard.
export function focusNextChoice() {
  const onTable = deciding.spot ? null : document.querySelector(".spot[tabindex]");
  (onTable ?? document.querySelector(".decision button"))?.focus({ preventScroll: true });
}

export const step = (details = {}) => send("play/step", { moment: match.game.moment, ...details });

const isPersonsTurn = (game) => game.players[game.mover] === PERSON;
const isBetweenTurns = (game) => Boolean(game) && !game.is_over && !game.decision;
export const waitsToBeTold = (game) => match.hasFailed || (match.pace === BY_HAND && !isPersonsTurn(game));

// Begins the next turn, after time to read the last one.
export function playOnSoon(game) {
  if (!isBetweenTurns(game) || waitsToBeTold(game) || match.isBusy || match.timer) return;
  const pauses = game.turns ? Math.max(1, game.story.at(-1).length / LETTERS_A_PAUSE) : 0;
  const playOn = () => {
    match.timer = null;
    if (store.tab === "play" && !match.isSeating && isBetweenTurns(match.game)) step();
  };
  match.timer = setTimeout(playOn, pauses * Math.max(match.pace, 0));
}
