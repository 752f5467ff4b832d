// What the page knows, and how it learns more from the server. Every address is relative, and so carries the secret.
const POLL_MS = 150;
const TOAST_MS = 7000;

// `outsideEdits` counts the times that the game was changed by something other than this page.
export const store = {
  game: null,
  outsideEdits: 0,
  tab: "design",
  component: "",
  page: 0,
  toast: null,
  isOffline: false,
};

let drawPage = () => {};
let waiting = 0;
let queue = Promise.resolve();
let toastTimer;

export const draw = (overTyping = false) => drawPage(overTyping);
export const drawWith = (drawer) => (drawPage = drawer);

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

// A message that `stays` is there until it is closed.
export function tell(error, { stays = false } = {}) {
  const problem = error.problems?.[0] ?? { message: "the workshop does not answer", hint: "is it still running?" };
  store.toast = { ...problem, stays };
  clearTimeout(toastTimer);
  if (!stays) toastTimer = setTimeout(changing(store, { toast: null }), TOAST_MS);
  draw();
}

// One request at a time, so that each edit builds on the one before it.
function inTurn(work) {
  waiting += 1;
  queue = queue
    .then(work)
    .catch(tell)
    .finally(() => (waiting -= 1));
  return queue;
}

async function load(overTyping = false) {
  const looking = { component: store.component, page: store.page, forms: store.tab === "rules" };
  store.game = await ask(`game?${new URLSearchParams(looking)}`);
  draw(overTyping);
}

export const reload = () => inTurn(load);

// Resolves to whether the edit was made. One that was meant for a game that has since been edited elsewhere is dropped.
export function edit(kind, details = {}, { file, since = store.outsideEdits } = {}) {
  return inTurn(async () => {
    const version = since === store.outsideEdits ? store.game.version : -1;
    try {
      if (file) await ask(`edit/${kind}?${new URLSearchParams({ ...details, version })}`, file);
      else await ask(`edit/${kind}`, { ...details, version });
    } catch (error) {
      if (error.isOutdated) store.outsideEdits += 1;
      await load(true);
      throw error;
    }
    if (!store.toast?.stays) store.toast = null;
    await load(kind === "undo" || kind === "redo");
    return true;
  });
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
      store.outsideEdits += 1;
      await inTurn(() => load(true));
    } else if (wasOffline !== store.isOffline) draw();
  }
  setTimeout(follow, store.isOffline || document.hidden ? 10 * POLL_MS : POLL_MS);
}
