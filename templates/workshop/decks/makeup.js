// A component's make-up: the report's charts, the odds of a hand, and the rules that it is held to.
import { h, render } from "../shared/dom.js";
import { counted, notices, sentence } from "../shared/parts.js";
import { remembered } from "../shared/remembered.js";
import { ask, draw, edit, store } from "../shared/store.js";

const USUAL_HAND = 5;
const SIGNS = { "=": "is", "!=": "is not", ">=": "is at least", "<=": "is at most" };
const questions = remembered("questions", {}); // By component.
const latest = { key: null, deck: null, answer: null, problems: [], isWaiting: false };

// The report's own markup and style sheet, in a tree of their own so that the page's styles do not mix with them.
customElements.define(
  "report-charts",
  class extends HTMLElement {
    static observedAttributes = ["elements"];
    attributeChangedCallback(_name, _before, elements) {
      const built = (element) => {
        if (typeof element === "string") return element;
        const [tag, { class: classes = "", ...attributes }, ...children] = element;
        return h([tag, ...classes.split(" ").filter(Boolean)].join("."), attributes, children.map(built));
      };
      const style = h("link", { rel: "stylesheet", href: "report.css" });
      const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
      render(root, [style, h("div.grid", {}, JSON.parse(elements).map(built))]);
    }
  },
);

const charts = (elements) => elements.length > 0 && h("report-charts", { elements: JSON.stringify(elements) });

const newTest = (field) => ({ field: field.name, sign: "=", value: field.values[0] });
const newWant = (view) => ({ least: 1, most: null, tests: [newTest(view.fields[0])] });

// The answer follows both the question and the game.
function keepAnswered(question) {
  const key = JSON.stringify([question, store.game.version]);
  if (key === latest.key) return;
  Object.assign(latest, { key, isWaiting: true }, latest.deck !== question.deck && { answer: null, problems: [] });
  latest.deck = question.deck;
  const show = (answer, problems) => {
    if (key !== latest.key) return;
    Object.assign(latest, { answer, problems, isWaiting: false });
    draw();
  };
  ask("odds", question).then(
    (answer) => show(answer, []),
    (error) => show(null, error.problems ?? []),
  );
}

// Changes a part of the question, which is kept for a reload.
function altering(question, alter) {
  return (value) => {
    alter(value);
    questions[question.deck] = question;
    draw();
  };
}

function menu(label, value, options, set) {
  const all = options.some(([each]) => each === value) ? options : [[value, value], ...options];
  const option = ([each, text]) => h("option", { key: each, value: each }, text);
  return h("select", { value, "aria-label": label, onchange: ({ target }) => set(target.value) }, all.map(option));
}

function number(label, value, min, set, placeholder = null) {
  const oninput = ({ target }) => target.validity.valid && set(target.value === "" ? null : Number(target.value));
  const limits = { min, max: 9999, required: placeholder === null };
  return h("input", { type: "number", "aria-label": label, value: value ?? "", placeholder, oninput, ...limits });
}

function testRow(view, question, want, test) {
  const fieldNamed = (name) => view.fields.find((each) => each.name === name);
  const set = (changes) => altering(question, (value) => Object.assign(test, changes(value)));
  const [setField, setSign, setValue] = [(name) => newTest(fieldNamed(name)), (sign) => ({ sign }), (value) => ({ value })];
  const fields = view.fields.map(({ name }) => [name, name]);
  const values = (fieldNamed(test.field)?.values ?? []).map((value) => [value, value || "(blank)"]);
  const remove = altering(question, () => want.tests.splice(want.tests.indexOf(test), 1));
  return h(
    "div.clause",
    {},
    h("span", {}, test === want.tests[0] ? "whose" : "and whose"),
    menu("Field", test.field, fields, set(setField)),
    menu("Comparison", test.sign, Object.entries(SIGNS), set(setSign)),
    menu("Value", test.value, values, set(setValue)),
    want.tests.length > 1 && h("button.small", { onclick: remove, "aria-label": "Remove this test" }, "×"),
  );
}

function wantBox(view, question, want, index) {
  const set = (key) => altering(question, (value) => Object.assign(want, { [key]: value }));
  const unused = view.fields.find(({ name }) => want.tests.every((test) => test.field !== name));
  const button = (label, onclick, disabled) => h("button.small", { key: label, onclick, disabled }, label);
  const narrow = altering(question, () => want.tests.push(newTest(unused)));
  const remove = altering(question, () => question.wants.splice(index, 1));
  const matching = latest.answer?.matching[index];
  return h(
    "div.want",
    {},
    h(
      "div.clause",
      {},
      index ? "and from" : "from",
      number("At least", want.least, 0, set("least")),
      "to",
      number("At most", want.most, 0, set("most"), "any"),
    ),
    want.tests.map((test) => testRow(view, question, want, test)),
    h(
      "div.buttons",
      {},
      matching !== undefined && [
        h("span.note", {}, `The deck has ${matching} such.`),
        button("Keep this count", () => edit("keep-count", { deck: view.name, want })),
      ],
      unused && button("Narrow it", narrow),
      question.wants.length > 1 && button("Remove", remove),
    ),
  );
}

function keeper(question, { floor }) {
  const onsubmit = (event) => {
    event.preventDefault();
    const { sign, percent } = event.target.elements;
    edit("keep-chance", { question, sign: sign.value, percent: Number(percent.value) });
  };
  // Its key gives each new answer a new field, and leaves alone what is typed in the meantime.
  const percent = { key: floor, name: "percent", type: "number", min: 0, max: 100, step: "any", placeholder: floor };
  const fill = ({ currentTarget: { form } }) => {
    form.elements.percent.value ||= form.elements.sign.value === ">=" ? floor : Math.min(100, floor + 1);
  };
  return h(
    "form.clause",
    { onsubmit },
    "It should stay",
    h(
      "select",
      { name: "sign", "aria-label": "Limit" },
      h("option", { value: ">=" }, "at least"),
      h("option", { value: "<=" }, "at most"),
    ),
    h("input", { ...percent, "aria-label": "Percent" }),
    "%",
    h("button.primary", { onclick: fill }, "Keep as a rule"),
  );
}

function odds(view) {
  const question = questions[view.name] ?? {
    deck: view.name,
    draw: Math.min(USUAL_HAND, Math.ceil(view.copies / 3)),
    wants: [newWant(view)],
  };
  keepAnswered(question);
  const { answer } = latest;
  const setDraw = altering(question, (value) => Object.assign(question, { draw: value }));
  const addWant = altering(question, () => question.wants.push(newWant(view)));
  return h(
    "section.easel.odds",
    { key: "odds", "aria-label": "Odds" },
    h(
      "div.controls",
      {},
      h("h3", {}, "Odds"),
      h("div.clause", {}, "Draw", number("Number drawn", question.draw, 1, setDraw), "and hope for"),
      question.wants.map((want, index) => wantBox(view, question, want, index)),
      h("div.buttons", {}, h("button.small", { onclick: addWant }, "Hope for more")),
    ),
    h(
      "div.controls",
      { "aria-busy": latest.isWaiting },
      h("p.answer", { role: "status" }, answer && [h("b", {}, answer.chance), ` ${answer.words}.`]),
      notices(latest.problems),
      answer && [keeper(question, answer), charts(answer.charts)],
    ),
  );
}

function rules(view) {
  const rule = ({ index, words, outcome, found, problems }) => {
    const onclick = () => edit("remove-rule", { index }, { shifts: true });
    return h(
      "li",
      { key: `${index} ${words}` },
      h("p", {}, sentence(words), " ", h("b", { class: { met: outcome === "holds" } }, outcome, found && `: ${found}`)),
      h("button.small", { onclick, "aria-label": `Remove the rule: ${words}` }, "Remove"),
      notices(problems),
    );
  };
  return h(
    "section.easel.kept",
    { key: "rules", "aria-label": "Rules about its make-up" },
    h("h3", {}, view.rules.length ? counted(view.rules.length, "rule") : "No rules yet"),
    view.rules.length > 0
      ? h("ul", {}, view.rules.map(rule))
      : h("p.note", {}, "Keep a count or a chance as a rule, and you are warned when a change breaks it."),
  );
}

// The patterns of edges that no tile has. A click adds such a tile.
function missing(view) {
  const pattern = ([edges, wedges]) => {
    const [label, onclick] = [`Add a tile: ${edges}`, () => edit("add-tile", { deck: view.name, edges })];
    const drawn = wedges.map(([points, fill]) => h("polygon", { points, fill }));
    return h("button", { key: edges, onclick, title: label, "aria-label": label }, h("svg", { viewBox: "-12 -12 24 24" }, drawn));
  };
  return h(
    "section.easel.missing",
    { key: "missing" },
    h("h3", {}, "Patterns"),
    h("p.note", {}, view.on_missing, view.missing.length > 0 && " Click one to add it."),
    h("div.buttons", { "data-arrows": true }, view.missing.map(pattern)),
  );
}

export function makeup(view) {
  const drawn = [charts(view.charts), view.on_missing && missing(view)].filter(Boolean);
  return h(
    "div.makeup",
    { key: "makeup" },
    drawn.length > 0 && h("div.controls", { key: "charts" }, drawn),
    h("div.controls", { key: "questions" }, view.copies > 0 && odds(view), rules(view)),
  );
}
