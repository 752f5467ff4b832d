// The first screen: choose a bundled game, and name a copy.
import { h } from "../shared/dom.js";
import { ask, changing, reload, tell } from "../shared/store.js";

const start = { chosen: null };

export function startScreen({ games, suggested, folder }) {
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
