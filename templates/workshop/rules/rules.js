// The Rules tab: forms for the house rules, names, theme and dice, as the server makes them from the schema.
import { h } from "../shared/dom.js";
import { adder, flag, notices, withCode } from "../shared/parts.js";
import { remembered } from "../shared/remembered.js";
import { changing, edit, store } from "../shared/store.js";
import { savedAsTyped } from "../shared/typing.js";

const rules = remembered("rules", { form: "rules", choosingIcon: null });

function iconChooser(field, attributes, set) {
  const isOpen = rules.choosingIcon === attributes.id;
  const image = (name) => store.game.icons[name] && h("img", { src: store.game.icons[name], alt: "" });
  const choose = (name) => () => {
    changing(rules, { choosingIcon: null })();
    document.getElementById(attributes.id).focus();
    set(name);
  };
  const option = (name) => {
    const label = name || "(none)";
    const state = { key: name, title: label, "aria-label": label, "aria-pressed": name === field.value };
    return h("button", { ...state, onclick: choose(name) }, image(name) || "–");
  };
  const onclick = changing(rules, { choosingIcon: isOpen ? null : attributes.id });
  return [
    h("button.tool", { ...attributes, onclick, "aria-expanded": isOpen }, image(field.value), field.value || "(none)"),
    isOpen && h("div.icons", { role: "group", "aria-label": "Icons", "data-arrows": true }, field.choices.map(option)),
  ];
}

function control(field, attributes) {
  const set = (value) => edit("setting", { path: field.path, value: String(value) });
  const typed = {
    ...attributes,
    ...savedAsTyped("setting", { path: field.path }, field.value),
    placeholder: field.usual,
  };
  const chosen = { ...attributes, value: field.value, onchange: ({ target }) => set(target.value) };
  const option = (choice) => h("option", { key: choice, value: choice }, choice || "(none)");
  switch (field.kind) {
    case "switch":
      return h("input", {
        ...attributes,
        type: "checkbox",
        checked: field.value === "true",
        onchange: ({ target }) => set(target.checked),
      });
    case "choice":
      return h("select", chosen, field.choices.map(option));
    case "icon":
      return iconChooser(field, attributes, set);
    case "nested":
      return h("input", { ...attributes, disabled: true, placeholder: "Set in the file: edit it there" });
    case "colour":
      return h("input", { ...chosen, type: "color" });
    case "lines":
      return h("textarea", { ...typed, rows: 2 });
    default:
      return h("input", { ...typed, type: field.kind === "number" ? "number" : "text", autocomplete: "off" });
  }
}

function formField(field, showsHelp) {
  const id = `field-${field.path.join(".")}`;
  return h(
    `div.setting.${field.kind}`,
    { key: id },
    h("label", { for: id, title: field.help }, field.label),
    control(field, { id, "aria-invalid": field.problems.some((each) => each.level === "error") }),
    showsHelp && h("p.note", {}, withCode(field.help)),
    notices(field.problems),
  );
}

function group(form, { title, fields, is_own, problems }, index) {
  const name = fields.find((field) => field.path.at(-1) === "name")?.value || title;
  const remove = () => {
    // A deck's cards may be written in the game's own file, and go with it.
    const isMeant = form.key !== "decks" || confirm(`Remove the deck “${name}”, with any cards written in this file?`);
    if (isMeant) edit("remove-entry", { section: form.key, name: title });
  };
  return h(
    "fieldset",
    { key: title, class: { entry: Boolean(title) } },
    title && h("legend", {}, name),
    notices(problems),
    fields.map((field) => formField(field, index === 0)),
    is_own && form.new_entry && h("button.small", { onclick: remove }, `Remove my ${name} from the file`),
  );
}

// The new entry is brought into view, with whatever it still needs.
async function addEntry(section, name) {
  const before = [...document.querySelectorAll("fieldset.entry")];
  const isAdded = await edit("add-entry", { section, name });
  const added = [...document.querySelectorAll("fieldset.entry")].find((each) => !before.includes(each));
  added?.scrollIntoView({ block: "center" });
  added?.querySelector("button, input")?.focus({ preventScroll: true });
  return isAdded;
}

export function rulesTab({ forms }) {
  if (!forms) return [];
  const chosen = forms.find((form) => form.key === rules.form) ?? forms[0];
  const problemsOf = (form) => form.groups.flatMap((each) => [each, ...each.fields]).flatMap((each) => each.problems);
  const link = (form) =>
    h(
      "button",
      {
        key: form.key,
        "data-form": form.key,
        onclick: changing(rules, { form: form.key }),
        "aria-current": form === chosen && "true",
      },
      h("span", {}, form.title),
      flag(problemsOf(form)),
    );
  return [
    h("aside.rail", {}, h("nav", { "aria-label": "Settings", "data-arrows": true }, forms.map(link))),
    h(
      "section.bench",
      { key: chosen.key },
      h(
        "div.heading",
        {},
        h("h2", {}, chosen.title),
        chosen.help !== `${chosen.title}.` && h("p.note", {}, withCode(chosen.help)),
      ),
      h(
        "div.settings",
        {},
        chosen.groups.map((each, index) => group(chosen, each, index)),
      ),
      chosen.new_entry && adder("Add", "Name of a new one", (name) => addEntry(chosen.key, name)),
    ),
  ];
}
