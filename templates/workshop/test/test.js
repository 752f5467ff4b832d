// The Test tab: bots play the game beside the one that it extends.
import { h } from "../shared/dom.js";
import { notices, numbered, range, select, sentence, withCode } from "../shared/parts.js";
import { remembered } from "../shared/remembered.js";
import { ask, changing, draw, tell } from "../shared/store.js";

const POLL_MS = 250;
const USUAL_PLAYERS = 4;
const SIZES = [
  [200, "200: a first look"],
  [1000, "1,000"],
  [5000, "5,000: small differences"],
  [20000, "20,000"],
];
const BOTS = [
  ["usual", "One sensible style"],
  ["panel", "Every style of play"],
];
const PAGES = { comparison: "Comparison", report: "Report and replays" };
const test = { run: undefined, timer: null };
const chosen = remembered("test", { players: null, games: 1000, bots: "usual", page: null });

async function follow(address = "test", body) {
  clearTimeout(test.timer);
  try {
    test.run = (await ask(address, body)).run;
  } catch (error) {
    tell(error);
  }
  if (test.run?.state === "running") test.timer = setTimeout(follow, POLL_MS);
  draw();
}

// A finding, with the styles of play for which it holds if they were tried.
const withScope = (text, scope) => [text, scope && h("small.scope", {}, sentence(scope))];

function differences(base, changes) {
  const row = ({ title, before, after, verdict, scope }) => {
    const cells = [before, after, withScope(sentence(verdict), scope)].map((text) => h("td", {}, text));
    return h("tr", {}, h("th", { scope: "row" }, title), cells);
  };
  const head = h("tr", {}, h("td"), h("th", {}, base), h("th", {}, "Yours"), h("td"));
  return h("div.rows", {}, h("table", {}, h("thead", {}, head), h("tbody", {}, changes.map(row))));
}

function verdict({ headline, base, changes, unclear, findings, advice, offers, not_played }) {
  const items = findings.map(({ text, scope }) => h("li", {}, withScope(text, scope)));
  return h(
    "div.verdict",
    {},
    h("h2", {}, headline),
    not_played && h("p.notice.warning", {}, withCode(not_played)),
    h("ul", {}, items),
    changes.length > 0 && differences(base, changes),
    unclear && h("p.note", {}, unclear),
    notices(advice.map((problem) => ({ ...problem, offers: offers[problem.id] }))),
  );
}

function results(run, game) {
  if (run.state === "running") {
    return h(
      "div.running",
      {},
      h("h2", {}, "The bots are playing"),
      h("progress", { max: run.total, value: run.played, "aria-label": "Games played" }),
      h("p.note", {}, `${run.played.toLocaleString("en")} of ${run.total.toLocaleString("en")} games`),
    );
  }
  if (run.state !== "done")
    return run.state === "cancelled"
      ? h("p.empty", { role: "status" }, "The test was cancelled.")
      : notices(run.problems, true);
  const page = run.pages.includes(chosen.page) ? chosen.page : run.pages.at(-1);
  const address = `test/${page}.html?run=${run.id}`;
  return [
    run.version !== game.version && h("p.notice.warning", {}, "The game has changed since this test."),
    verdict(run.verdict),
    h(
      "div.buttons",
      {},
      run.pages.map((name) =>
        h("button.tool", { onclick: changing(chosen, { page: name }), "aria-pressed": name === page }, PAGES[name]),
      ),
      h("a", { href: address, target: "_blank" }, "Open in a new tab"),
    ),
    h("iframe", { key: address, src: address, title: PAGES[page] }),
  ];
}

export function testTab(game) {
  if (test.run === undefined) {
    test.run = null;
    follow();
  }
  const seats = range(...game.players);
  const players = [chosen.players, USUAL_PLAYERS, seats.at(-1)].find((number) => seats.includes(number));
  const isRunning = test.run?.state === "running";
  const start = () => follow("test/start", { players, games: chosen.games, panel: chosen.bots === "panel" });
  const cancel = () => follow("test/cancel", {});
  const about = game.extends
    ? `Bots play your game and ${game.extends} with the same dice, and say what your changes do.`
    : "Bots play your game, and say how it goes.";
  return [
    h(
      "aside.options",
      {},
      h("h2", {}, "Test"),
      h("p.note", {}, about),
      select("Players", players, numbered(seats), (value) => changing(chosen, { players: Number(value) })()),
      select("Games", chosen.games, SIZES, (value) => changing(chosen, { games: Number(value) })()),
      select("Bots", chosen.bots, BOTS, (bots) => changing(chosen, { bots })()),
      h(
        "button",
        { class: { primary: !isRunning }, onclick: isRunning ? cancel : start },
        isRunning ? "Cancel" : "Run the test",
      ),
    ),
    h(
      "section.bench",
      {},
      test.run
        ? results(test.run, game)
        : h("p.empty", {}, "Is it fair? How long does it take? Can it always be won? Run a test to see."),
    ),
  ];
}
