// The list of a template's elements, the top one first, and the buttons that add more.
import { h } from "../shared/dom.js";
import { flag } from "../shared/parts.js";
import { change, choose, chooseByClick, create, designer, isChosen, remove } from "./state.js";

const SIGNS = {
  text: "M5 6V4h14v2M12 4v16M9 20h6",
  shape: "M4 4h11v11H4zM19 10.5a6 6 0 1 1-8.5 8.5",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.1",
  icon: "m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
};
let dragged = null;

const sign = (kind) =>
  h("svg.sign", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: SIGNS[kind] ?? SIGNS.picture }));

// A section that stays open or shut from one element to the next.
export function fold(title, ...children) {
  const ontoggle = ({ target }) => Object.assign(designer.open, { [title]: target.open });
  return h("details", { key: title, open: designer.open[title], ontoggle }, h("summary", {}, title), children);
}

function adders(view) {
  const add = async (kind) => {
    if (!(await create(view, [kind], "add-element"))) return;
    const field = kind === "text" && document.querySelector(".properties textarea");
    (field || document.querySelector(".stage")).focus();
    if (field) field.select();
  };
  const button = (kind) =>
    h("button", { onclick: () => add(kind), "aria-label": `Add ${kind}` }, sign(kind), h("span", {}, kind));
  return h("div.adders", { "data-arrows": true }, Object.keys(SIGNS).map(button));
}

function list(view, label, elements) {
  const item = (element) => {
    const onkeydown = ({ key, shiftKey }) => {
      if (key === "Delete") remove(view, [element]);
      if (key === "Enter" && !shiftKey) setTimeout(() => document.querySelector(".stage").focus());
    };
    const ondrop = () => {
      if (dragged && dragged !== element.name) change(view, dragged, "order-element", { past: element.name });
    };
    const attributes = {
      key: element.name,
      "aria-pressed": isChosen(element),
      draggable: "true",
      onclick: (event) => chooseByClick(element, event, true),
      onkeydown,
      ondragstart: () => {
        dragged = element.name;
      },
      ondragend: () => {
        dragged = null;
      },
      ondrop,
    };
    const problems = element.is_shown && element.problem ? [element.problem] : [];
    return h("button.layer", attributes, sign(element.kind), h("span", {}, element.name), flag(problems));
  };
  return h("div.list", { role: "group", "aria-label": label, "data-arrows": true }, elements.map(item));
}

function removed(view) {
  const restore = async (name) => (await change(view, name, "restore-element")) && choose([name], true);
  const item = (name) => h("button.layer", { key: name, onclick: () => restore(name) }, `Restore ${name}`);
  return fold("Removed", h("div.list", {}, view.removed.map(item)));
}

export function layers(view) {
  const fromTop = view.elements.toReversed();
  const absent = fromTop.filter((each) => !each.is_shown);
  const present = fromTop.filter((each) => each.is_shown);
  if (absent.some(isChosen)) designer.open["On other cards"] = true;
  return [
    h("section.adding", { "aria-label": "Add" }, h("h4", {}, "Add"), adders(view)),
    h(
      "section.layers",
      { "aria-label": "Elements" },
      h("h4", {}, "On this card"),
      list(view, "On this card", present),
      absent.length > 0 && fold("On other cards", list(view, "On other cards", absent)),
      view.removed.length > 0 && removed(view),
    ),
  ];
}
