// Small parts that several tabs use.
import { h } from "./dom.js";
import { hintOf, offerButtons } from "./offers.js";

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
export const numbered = (numbers) => numbers.map((number) => [number, number]);
export const worst = (problems) => ["error", "warning"].find((level) => problems.some((each) => each.level === level));

// Messages put keys and commands between backticks.
export const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));

export function notice(problem, withPlace = false) {
  return h(
    `div.notice.${problem.level}`,
    {},
    withPlace && problem.place && h("p.place", {}, problem.place),
    h("p", {}, withCode(sentence(problem.message))),
    withPlace && problem.excerpt && h("pre", {}, problem.excerpt),
    hintOf(problem) && h("p.hint", {}, withCode(sentence(problem.hint))),
    problem.also && h("p.place", {}, problem.also),
    offerButtons(problem),
  );
}

export const notices = (problems, withPlace = false) => problems.map((problem) => notice(problem, withPlace));

export function flag(problems) {
  const level = worst(problems);
  return level && h(`span.flag.${level}`, { role: "img", "aria-label": `has ${level}s` }, "!");
}

export function picture(shown, alt = shown.caption) {
  const [width, height] = shown.size.map((side) => Math.round(side * 4));
  return h("img", { src: shown.address, alt, width, height, loading: "lazy", draggable: "false" });
}

// Pictures with their captions. A click opens one at full size.
export function figures(pictures) {
  return pictures.map((shown) =>
    h(
      "figure",
      { key: shown.link },
      h("a", { href: shown.link, target: "_blank" }, picture(shown)),
      h("figcaption", {}, shown.caption, shown.copies > 0 && h("b", {}, ` × ${shown.copies}`)),
    ),
  );
}

export const pieces = (pictures) => h("div.pieces", {}, figures(pictures));
export const differs = ({ count, expected }) => expected !== null && expected !== count;

export function countList(counts) {
  const item = (each) =>
    h(
      "li",
      { class: { differs: differs(each) } },
      h("b", {}, each.count),
      ` ${each.title}`,
      differs(each) && `, where ${each.expected} are expected`,
    );
  return h("ul.counts", {}, counts.map(item));
}

// `options` are pairs of a value and its label.
export function select(label, value, options, onchange) {
  return h(
    "label.field",
    {},
    h("span", {}, label),
    h(
      "select",
      { value, "aria-label": label, onchange: ({ target }) => onchange(target.value) },
      options.map(([each, text]) => h("option", { key: each, value: each }, text)),
    ),
  );
}

// A name to type, and a button that adds what it names.
export function adder(label, placeholder, add) {
  const onsubmit = async (event) => {
    event.preventDefault();
    const form = event.target;
    const { value } = form.elements.name;
    if ((await add(value)) && form.elements.name.value === value) form.reset();
  };
  return h(
    "form.adder",
    { onsubmit },
    h("input", { name: "name", placeholder, "aria-label": placeholder, required: true, autocomplete: "off" }),
    h("button", {}, label),
  );
}

// A round place on a drawing, which works as a button does.
export function spotButton(spot, attributes, act, ...children) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    act();
  };
  return h(
    "g.spot",
    {
      key: spot.id,
      role: "button",
      tabindex: 0,
      "aria-label": spot.label,
      "data-spot": spot.id,
      onclick: act,
      onkeydown,
      ...attributes,
    },
    h("title", {}, attributes["aria-label"] ?? spot.label),
    h("circle.halo", { cx: spot.x, cy: spot.y, r: spot.radius }),
    h("circle.ring", { cx: spot.x, cy: spot.y, r: spot.radius }),
    children,
  );
}
