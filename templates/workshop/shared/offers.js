// The buttons of a problem: those that fix it, and those that lead to the control that it concerns.
import { h } from "./dom.js";
import { edit, reload, store } from "./store.js";

const labelled = (name, value) => document.querySelector(`[${name}="${CSS.escape(value)}"]`);

// The field for the longest start of `path` that has one, or else the first field within it.
function fieldAt(path) {
  const fields = [...document.querySelectorAll(".setting [id]")];
  for (let length = path.length; length > 0; length -= 1) {
    const id = `field-${path.slice(0, length).join(".")}`;
    const field = fields.find((each) => each.id === id || each.id.startsWith(`${id}.`));
    if (field) return field;
  }
}

// Goes there as the user would, by pressing the page's own controls.
async function follow({ path, component, design, tool, row, page, panel }) {
  const address = component ? `#design/${encodeURIComponent(component)}${panel && `/${panel}`}` : "#rules";
  if (location.hash !== address) {
    location.hash = address;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  }
  Object.assign(store, { page, showsProblems: false, toast: null });
  await reload();
  const press = (control) => {
    control?.click();
    return control;
  };
  let target = null;
  if (design) target = press(labelled("data-design", design));
  if (tool) target = press(labelled("data-tool", tool));
  else if (design) target = document.querySelector(".easel .spot");
  if (row !== null) target = press(document.querySelector(`td [aria-label$=", row ${row + 1}"]`));
  if (!component) {
    press(labelled("data-form", path[0]) ?? labelled("data-form", ""));
    target = fieldAt(path);
  }
  target?.scrollIntoView({ block: "center" });
  target?.focus();
}

// A tab may add `offers` of its own to a problem, each with a label and a way to `act`.
export const offersFor = (problem) => [...(store.game?.offers?.[problem.id] ?? []), ...(problem.offers ?? [])];

export function offerButtons(problem) {
  const button = ({ label, lead, act, is_the_way }) => {
    const fix = () => edit("fix", { problem: problem.id, label }, { shifts: true });
    const onclick = act ?? (lead ? () => follow(lead) : fix);
    return h("button.small", { key: label, type: "button", onclick, class: { way: is_the_way } }, label);
  };
  const offers = offersFor(problem);
  return offers.length > 0 && h("div.buttons.offers", {}, offers.map(button));
}

export const hintOf = (problem) => (offersFor(problem).some((offer) => offer.replaces_hint) ? "" : problem.hint);
