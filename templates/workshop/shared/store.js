// What the page knows, and how it learns more from the server. Every address is relative, and so carries the secret.
const POLL_MS = 150;
const TOAST_MS = 7000;

// `outsideEdits` counts the changes to the game that this page did not make. `shifts` counts those, and also the
// page's own changes that may have given a row's or a space's number to another.
export const store = {
  game: null,
  outsideEdits: 0,
  shifts: 0,
  tab: "design",
  component: "",
  page: 0,
  panel: "", // A view of the component as a whole, such as its make-up.
  side: "", // With `card` and `elements`, what is being designed by hand.
  card: 0,
  elements: [],
  showsProblems: false,
  toast: null,
  unsavedTexts: [],
  isOffline: false,
};

let drawPage = () => {};
let waiting = 0;
let unsavedEdits = 0;
let queue = Promise.resolve();
let toastTimer;

export const draw = (overTyping = false) => drawPage(overTyping);

export function drawWith(drawer) {
  drawPage = drawer;
}

// For a handler that only changes what is shown.
export const changing = (state, changes) => () => {
  Object.assign(state, changes);
  draw();
};

export class Refusal extends Error {
  constructor(problems, isOutdated) {
    super(problems[0].message);
    Object.assign(this, { problems, isOutdated });
  }
}

// A GET without a body; a POST of JSON or of a file with one.
export async function ask(address, body) {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(address, body === undefined ? {} : { method: "POST", body: content });
  if (response.ok) return response.json();
  const isJson = response.headers.get("Content-Type") === "application/json";
  const problems = isJson ? (await response.json()).problems : [{ level: "error", message: await response.text() }];
  throw new Refusal(problems, response.status === 409);
}

export function say(problem) {
  store.toast = problem;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(changing(store, { toast: null }), TOAST_MS);
  draw();
}

export function tell(error) {
  say(error.problems?.[0] ?? { message: "the workshop is not responding", hint: "is it still running?" });
}

// One request at a time, so that each edit builds on the one before it.
function inTurn(work) {
  waiting += 1;
  queue = queue
    .then(work)
    .catch(tell)
    .finally(() => {
      waiting -= 1;
    });
  return queue;
}

async function load({ isShifted = false, isFromOutside = false } = {}) {
  const looking = { component: store.component, page: store.page, forms: store.tab === "rules" };
  if (store.panel) looking.panel = store.panel;
  if (store.side) Object.assign(looking, { side: store.side, card: store.card });
  store.game = await ask(`game?${new URLSearchParams(looking)}`);
  if (isFromOutside) store.outsideEdits += 1;
  if (isShifted || isFromOutside) store.shifts += 1;
  draw(isShifted || isFromOutside);
}

export const reload = () => inTurn(() => load());
export const hasUnsavedEdits = () => unsavedEdits > 0;

// Resolves to whether the edit was made. It is refused if things have shifted `since` the user saw what it is about.
// An edit that `shifts` things says so.
export async function edit(kind, details = {}, { file, shifts = false, since = store.shifts } = {}) {
  unsavedEdits += 1;
  const isMade = await inTurn(async () => {
    const isCurrent = since === store.shifts;
    const asked = { ...details, version: isCurrent ? store.game.version : -1 };
    let answer;
    try {
      answer = await (file ? ask(`edit/${kind}?${new URLSearchParams(asked)}`, file) : ask(`edit/${kind}`, asked));
    } catch (error) {
      await load({ isFromOutside: error.isOutdated && isCurrent });
      draw(true);
      throw error;
    }
    store.toast = null;
    await load({ isShifted: shifts });
    // What is undone may be out of sight, so the server names it.
    if (answer) say({ message: `${kind === "undo" ? "undid" : "redid"} the change to ${answer}` });
    return true;
  });
  unsavedEdits -= 1;
  return isMade;
}

// Asks again and again, as a browser keeps only six streams open to one server.
export async function follow() {
  if (!waiting) {
    const [wasOffline, shown] = [store.isOffline, store.game];
    const version = await ask("version").catch(() => null);
    store.isOffline = version === null;
    // A server that was started again counts its versions from the start.
    const isOutdated = wasOffline || version !== shown?.version;
    if (!store.isOffline && !waiting && shown === store.game && isOutdated) {
      await inTurn(() => load({ isFromOutside: true }));
    } else if (wasOffline !== store.isOffline) draw();
  }
  setTimeout(follow, store.isOffline || document.hidden ? 10 * POLL_MS : POLL_MS);
}
