// The first screen: open a game in this folder, bring in cards, or choose a bundled game and name a copy.
import { bring, busyNote, chooser, PICTURES, TABLES } from "../bringing/bring.js";
import { h } from "../shared/dom.js";
import { ask, changing, reload, tell } from "../shared/store.js";

const start = { chosen: null };

function ownGames(games) {
  const button = ({ file, title, changed }) => {
    const day = new Date(changed * 1000).toLocaleDateString("en-GB", { dateStyle: "medium" });
    const onclick = () => ask("open", { file }).then(reload, tell);
    const about = h("span.note", {}, `${file.replace("/game.yaml", "")}, changed ${day}`);
    return h("button", { key: file, type: "button", onclick }, h("strong", {}, title), about);
  };
  const list = h("div.own-games", { role: "group", "aria-label": "Your games", "data-arrows": true }, games.map(button));
  return [h("h2", {}, "Open one of your games"), list, h("h2", {}, "Or start a new one")];
}

function ownCards() {
  const words = "Drop a spreadsheet or some pictures anywhere on this page, or paste rows from a spreadsheet.";
  return h(
    "div.dropzone",
    {},
    busyNote() || h("p", {}, h("strong", {}, "Have your cards already?"), words),
    chooser("Choose files…", `${TABLES},${PICTURES}`, bring),
  );
}

export function startScreen({ games, own_games, suggested, folder }) {
  const chosen = games.find((game) => game.id === (start.chosen ?? suggested)) ?? games[0];
  const usualName = chosen.id === "custom" ? "My game" : `My ${chosen.title}`;
  const onsubmit = (event) => {
    event.preventDefault();
    ask("start", { game: chosen.id, name: event.target.elements.name.value || usualName }).then(reload, tell);
  };
  const card = (game) =>
    h(
      "label.game",
      { key: game.id },
      h("input", {
        type: "radio",
        name: "game",
        checked: game === chosen,
        onchange: changing(start, { chosen: game.id }),
      }),
      h("img", { src: game.address, alt: "" }),
      h("strong", {}, game.title),
      h("span", {}, game.about),
    );
  return h(
    "form.start",
    { onsubmit },
    h(
      "div.welcome",
      {},
      h("img.logo", { src: "icon.svg", alt: "" }),
      h("h1", {}, "Tilepress workshop"),
      h("p", {}, "Choose a game to start from. Then change it, test it, play it and print it."),
    ),
    own_games.length > 0 && ownGames(own_games),
    ownCards(),
    h("div.games", { role: "radiogroup", "aria-label": "Start from" }, games.map(card)),
    h(
      "div.naming",
      {},
      h(
        "label.field",
        {},
        h("span", {}, "Name your game"),
        h("input", { name: "name", placeholder: usualName, maxlength: 100, autocomplete: "off" }),
      ),
      h("button.primary", {}, "Start designing"),
      h("p.note", {}, `It gets a folder of its own in ${folder}.`),
    ),
  );
}
