// Describing elements, and changing the page to match. Elements are kept where they can be, and so are focus and
// scrolling. Text only ever becomes a text node, so nothing that a user wrote is read as HTML.
const SVG = "http://www.w3.org/2000/svg";

// h("button.primary", { onclick }, "Save"). Children that are false or null are left out.
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const more = Object.entries(attributes.class ?? {})
    .filter(([, on]) => on)
    .map(([name]) => name);
  const shown = children.flat(Infinity).filter((child) => child || child === 0);
  return {
    tag,
    attributes: { ...attributes, class: [...classes, ...more].join(" ") || null },
    children: shown.map((child) => (typeof child === "object" ? child : { tag: "#text", text: String(child) })),
  };
}

// A field that is being typed in keeps its text, unless `overTyping`.
export function render(parent, children, overTyping = false) {
  const spare = new Map();
  for (const node of parent.childNodes) spare.set(node.identity, [...(spare.get(node.identity) ?? []), node]);
  const focused = [...parent.childNodes].find((node) => node.contains(document.activeElement));
  const nodes = children.map((child) => {
    const key = child.attributes?.key ?? "";
    // A text area that is being typed in is not swapped for an input when its last line break goes.
    const isTypedIn = child.tag === "input" && focused?.identity === `textarea/${key}`;
    const identity = isTypedIn ? focused.identity : `${child.tag}/${key}`;
    return spare.get(identity)?.shift() ?? Object.assign(create(child.tag, parent), { identity });
  });
  for (const unused of [...spare.values()].flat()) unused.remove();
  nodes.forEach((node, index) => {
    // An element loses the focus when it is moved, so the others move round the one that has it.
    while (node === focused && parent.childNodes[index] !== node) parent.append(parent.childNodes[index]);
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    update(node, children[index], overTyping);
  });
}

function create(tag, parent) {
  if (tag === "#text") return document.createTextNode("");
  const isDrawn = tag === "svg" || parent.namespaceURI === SVG;
  return isDrawn ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function update(node, wanted, overTyping) {
  if (wanted.tag === "#text") {
    if (node.data !== wanted.text) node.data = wanted.text;
    return;
  }
  const { key, value, checked, ...attributes } = wanted.attributes;
  const before = node.shownAttributes ?? {};
  for (const name of Object.keys({ ...before, ...attributes })) {
    if (attributes[name] !== before[name]) setAttribute(node, name, attributes[name]);
  }
  node.shownAttributes = attributes;
  render(node, wanted.children, overTyping);
  if (checked !== undefined) node.checked = checked;
  const isTyping = node === document.activeElement && wanted.tag !== "select" && !overTyping;
  if (value !== undefined && !isTyping && !node.isUnsaved && node.value !== String(value)) node.value = value;
  if (value !== undefined && wanted.tag === "option") node.value = value;
}

function setAttribute(node, name, value) {
  const isAriaFlag = name.startsWith("aria-") && name !== "aria-current" && typeof value === "boolean";
  // A handler's result is dropped, as `false` would cancel the event.
  if (name.startsWith("on")) node[name] = value ? (event) => void value(event) : null;
  else if (name === "style") node.style.cssText = value ?? "";
  else if (isAriaFlag) node.setAttribute(name, String(value));
  else if (value === false || value === null || value === undefined) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}
