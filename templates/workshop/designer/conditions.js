// The pickers for when an element is drawn. A clause is a column and the values that it may have.
import { h } from "../shared/dom.js";
import { menu, shortField } from "./controls.js";
import { change } from "./state.js";

const TESTS = [
  ["filled", "is filled in"],
  ["", "is"],
  ["!=", "is not"],
  [">", "is more than"],
  [">=", "is at least"],
  ["<", "is less than"],
  ["<=", "is at most"],
];
const TITLES = { when: "Show only if", unless: "Hide if" };
const FILLED_IN = ["!="];
const option = ({ name, label }) => [name, label];

function read(values) {
  if (String(values) === String(FILLED_IN)) return { test: "filled", value: "" };
  const [, test, value] = (values.length === 1 && values[0].match(/^(!=|[<>]=?)\s*(.*)$/)) || [];
  return test ? { test, value } : { test: "", value: values.join(", ") };
}

// Commas separate values, unless a card has all of it as one.
function written(test, value, known) {
  if (test === "filled") return FILLED_IN;
  if (test) return [`${test} ${value}`.trim()];
  return known.includes(value) ? [value] : value.split(",").map((each) => each.trim());
}

function clauseRow(view, key, clauses, index, save) {
  const [name, values] = clauses[index];
  const column = view.columns.find((each) => each.name === name) ?? { here: "", values: [] };
  const { test, value } = read(values);
  const set = (...clause) => save(clauses.with(index, clause));
  const setTest = (next) => {
    const first = value || column.here || column.values[0] || "0";
    const needsNumber = /[<>]/.test(next) && Number.isNaN(Number(first));
    set(name, written(next, needsNumber ? "0" : first, column.values));
  };
  const free = view.columns.filter((each) => each.name === name || !clauses.some(([used]) => used === each.name));
  const [label, list] = [`${TITLES[key]} ${name}`, `values-${key}-${index}`];
  const setValue = (typed) => set(name, written(test, typed.trim(), column.values));
  return h(
    "div.clause",
    { key: index },
    menu(
      `${label}: column`,
      name,
      free.map(option),
      (next) => set(next, FILLED_IN),
    ),
    menu(`${label}: test`, test, TESTS, setTest),
    h("button.small", { "aria-label": `Remove: ${label}`, onclick: () => save(clauses.toSpliced(index, 1)) }, "×"),
    test !== "filled" && shortField(`${label}: value`, value, setValue, { list }),
    h(
      "datalist",
      { id: list },
      column.values.map((each) => h("option", { value: each })),
    ),
  );
}

export function condition(view, element, key) {
  const clauses = element[key];
  const save = (changed) => change(view, element.name, "condition", { key, clauses: changed });
  const isAny = key === "unless" && clauses.every(([, values]) => read(values).test === "filled");
  const free = view.columns.filter((each) => !clauses.some(([used]) => used === each.name));
  const options = [["", "Add a column…"], ...free.map(option)];
  return h(
    "div.condition",
    { key },
    h("p", {}, TITLES[key], clauses.length > 1 && (isAny ? " any of these holds" : " all of these hold")),
    clauses.map((_, index) => clauseRow(view, key, clauses, index, save)),
    menu(TITLES[key], "", options, (name) => name && save([...clauses, [name, FILLED_IN]]), { key: "add" }),
  );
}
