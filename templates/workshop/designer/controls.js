// The picker for each kind of value. It is given the property, and a `target` that has its value and saves a new one.
import { chooser, PICTURES } from "../bringing/bring.js";
import { h, render } from "../shared/dom.js";
import { draw, edit } from "../shared/store.js";
import { ARROWS } from "./gestures.js";
import { shownView } from "./state.js";

const FONTS = ".ttf,.otf,.woff,.woff2,.ttc,.otc";
const FOCUS_STEP = 0.05;
// `point` is a focus that is ahead of the picture, on the card and element that `owner` names.
const aim = { owner: null, point: null };

// `options` are pairs of a value and its label. A value that is none of them is shown as it is.
export function menu(label, value, options, save, more = {}) {
  const all = options.some(([each]) => each === value) ? options : [...options, [value, value]];
  return h(
    "select",
    { value, "aria-label": label, onchange: ({ target }) => save(target.value), ...more },
    all.map(([each, text]) => h("option", { key: each, value: each }, text)),
  );
}

// Saved on Enter or on leaving it, since the start of a length is another length. Refused text stays, in red.
export function shortField(label, value, save, more = {}) {
  const settle = (field, isSaved) => {
    field.isUnsaved = !isSaved;
    field.toggleAttribute("data-refused", !isSaved);
  };
  return h("input", {
    value,
    "aria-label": label,
    autocomplete: "off",
    oninput: ({ target }) => Object.assign(target, { isUnsaved: true }),
    onchange: async ({ target }) => {
      const typed = target.value;
      const isSaved = await save(typed);
      if (target.value !== typed) return;
      settle(target, isSaved);
      draw(document.activeElement === target && isSaved);
    },
    onblur: ({ target }) => target.value === value && settle(target, true),
    onkeydown: ({ key, target }) => {
      if (key !== "Escape") return;
      target.value = value;
      settle(target, true);
    },
    ...more,
  });
}

const plain = (choices) => choices.map((each) => [each, each]);

function colour({ key, label, choices, swatch }, { value, save }, _view, { kind }) {
  const unset = key === "colour" && kind !== "shape" ? "automatic" : "none";
  const picker = { type: "color", value: swatch ?? "#ffffff", "aria-label": label, class: { unset: !swatch } };
  return h(
    "div.colour",
    {},
    h("input", { ...picker, onchange: ({ target }) => save(target.value) }),
    menu(`${label} by name`, value, [["", unset], ...plain(choices)], save),
  );
}

function icon({ label }, { value, save }, view) {
  const button = (name) =>
    h(
      "button",
      { key: name, title: name, "aria-pressed": name === value, onclick: () => save(name) },
      h("img", { src: view.icons[name], alt: name, loading: "lazy", width: 28, height: 28 }),
    );
  const names = Object.keys(view.icons).sort();
  return h("div.icon-grid", { role: "group", "aria-label": label, "data-arrows": true }, names.map(button));
}

const fileButton = (label, accept, take) =>
  chooser(label, accept, ([file]) => file && take(file), { multiple: false, isSmall: true });

function picture({ label }, { value, save, upload }, _view, element) {
  // A name that is made from columns, such as art/{id}.png, is changed as text.
  if (value.includes("{") && element.fields.length) return shortField(label, value, save);
  const name = h("span.note", {}, value.split("/").at(-1) || "Or drop one on the card.");
  return h("div.file", {}, fileButton("Choose…", PICTURES, upload), name);
}

const choice = ({ label, choices, usual }, { value, save }) => menu(label, value || usual, plain(choices), save);

function font(property, target, _view, element) {
  const add = async (file) => {
    const typing = crypto.randomUUID(); // The font and its first use are undone together.
    if (!(await edit("font", { name: file.name, typing }, { file }))) return;
    const { properties } = shownView().elements.find(({ name }) => name === element.name);
    const families = properties.find(({ key }) => key === property.key).choices;
    target.save(families.filter((each) => !property.choices.includes(each))[0], typing);
  };
  return h("div.file", {}, choice(property, target), fileButton("Add…", FONTS, add));
}

function focus({ label }, { value, save }, view, element) {
  const whole = element.whole_picture;
  if (!whole) return shortField(label, value, save, { placeholder: "50% 50%" });
  const owner = `${view.card} ${element.name}`;
  const current = () => (aim.owner === owner && aim.point) || whole.focus;
  const parts = () => [
    h("img", { src: whole.address, alt: "", draggable: "false" }),
    h("span", { style: `left:${100 * current()[0]}%;top:${100 * current()[1]}%` }),
  ];
  const show = (pad, point) => {
    Object.assign(aim, { owner, point: point.map((share) => Math.max(0, Math.min(1, share))) });
    render(pad, parts());
  };
  const send = async () => {
    const { point } = aim;
    await save(point.map((share) => `${Math.round(100 * share)}%`).join(" "));
    if (aim.point === point) aim.point = null;
    draw();
  };
  const follow = ({ currentTarget: pad, clientX, clientY, pointerId }) => {
    const { left, top, width, height } = pad.getBoundingClientRect();
    if (pad.hasPointerCapture(pointerId)) show(pad, [(clientX - left) / width, (clientY - top) / height]);
  };
  const attributes = {
    tabindex: 0,
    role: "application",
    "aria-label": `${label}: click the part to keep in view, or use the arrow keys`,
    style: `--aspect:${whole.aspect}`,
    onpointerdown: (event) => {
      event.currentTarget.setPointerCapture(event.pointerId);
      follow(event);
    },
    onpointermove: follow,
    onpointerup: () => aim.point && send(),
    onkeydown: (event) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      show(
        event.target,
        current().map((share, axis) => share + step[axis] * FOCUS_STEP),
      );
    },
    onkeyup: ({ key }) => ARROWS[key] && aim.point && send(),
  };
  return h("div.focus", attributes, parts());
}

export const CONTROLS = {
  colour,
  icon,
  picture,
  focus,
  choice,
  font,
  short: ({ label, usual }, { value, save }) => shortField(label, value, save, { placeholder: usual }),
  nested: () => h("span.note", {}, "A list, which is kept as it is"),
  switch: ({ label }, { value, save }) =>
    h("input", {
      type: "checkbox",
      "aria-label": label,
      checked: value === "true",
      onchange: ({ target }) => save(String(target.checked)),
    }),
};
