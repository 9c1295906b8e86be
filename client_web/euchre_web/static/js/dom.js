// Building and updating the page. Strings become text nodes, never markup.

const SVG_TAGS = new Set(["svg", "g", "use", "path", "circle"]);

/**
 * An element: `h("p.note", {id: "x"}, "Hello")`. Absent attributes and children are skipped.
 * @param {string} selector @param {Attributes} [attributes] @param {...Child} children
 * @returns {HTMLElement}
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = /** @type {Built} */ (
    SVG_TAGS.has(tag)
      ? document.createElementNS("http://www.w3.org/2000/svg", tag)
      : document.createElement(tag || "div")
  );
  const { is = {}, vars = {}, ...rest } = attributes;
  classes.push(...Object.keys(is).filter((name) => is[name]));
  if (classes.length) element.classList.add(...classes);
  for (const name in vars) element.style.setProperty(`--${name}`, String(vars[name]));
  element.live = {};
  for (const [name, value] of Object.entries(rest)) {
    if (/^(on|key$|value$|checked$)/.test(name)) element.live[name] = value;
    else if (name.startsWith("aria-") ? value != null : value || value === 0) {
      element.setAttribute(name, String(value));
    }
  }
  element.append(...nodes(children));
  return Object.assign(element, element.live);
}

/** @param {Child[]} children @returns {Node[]} */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child instanceof Node) return child;
    return child || child === 0 ? new Text(String(child)) : [];
  });
}

/** @param {Node & Partial<Pick<Built, "key" | "classList">>} node */
const identity = (node) => `${node.nodeName} ${node.key ?? node.classList?.[0]}`;

/**
 * Make `parent` hold `children`, reusing the nodes that are there, so that focus, typing and
 * animations survive a redraw. Nodes match by tag, and by `key` or else first class.
 * @param {Element} parent @param {...Child} children
 */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  const wanted = nodes(children).map((fresh) => {
    const at = spare.findIndex((old) => identity(old) === identity(fresh));
    return at < 0 ? fresh : update(spare.splice(at, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (old === fresh || (old instanceof SVGElement && old.isEqualNode(fresh))) return old;
  if (old instanceof Text) {
    if (old.data !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  const [kept, model] = /** @type {Built[]} */ ([old, fresh]);
  for (const name of kept.getAttributeNames()) {
    if (!model.hasAttribute(name)) kept.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (kept.getAttribute(name) === value) continue;
    // The content security policy forbids style attributes, but not the style object.
    if (name === "style") kept.style.cssText = value;
    else kept.setAttribute(name, value);
  }
  patch(kept, ...model.childNodes);
  const { value, ...rest } = model.live;
  // What someone is in the middle of typing or choosing is left alone.
  const busy = kept === document.activeElement && value === kept.live.value;
  return Object.assign(kept, busy ? rest : model.live, { live: model.live });
}

/** @param {string} selector @param {ParentNode} [within] */
export const find = (selector, within = document) =>
  /** @type {HTMLInputElement} */ (within.querySelector(selector));

/** @param {Child} label @param {Handler} onclick @param {Attributes} [attributes] */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

/** Attributes for the button that most people want. */
export const PRIMARY = { is: { primary: true } };

/** @param {string} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("use", { href: `#${name}` }));

/** @param {string} name @param {string} label @param {Handler} onclick @param {Attributes} [more] */
export const iconButton = (name, label, onclick, more = {}) =>
  button(icon(name), onclick, { key: name, "aria-label": label, title: label, ...more });

/** A form of one text box and a button.
 * @param {Attributes} box @param {string} label
 * @param {(text: string, input: HTMLInputElement) => void} submit
 */
export function oneLineForm(box, label, submit) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const input = find("input", /** @type {Element} */ (event.target));
    submit(input.value.trim(), input);
  };
  const input = h("input", { type: "text", autocomplete: "off", ...box });
  return h("form.line", { onsubmit }, input, h("button.primary", {}, label));
}

/** @param {readonly Child[]} items @param {string} [selector] */
export const list = (items, selector = "ul") =>
  h(selector, {}, ...items.map((item) => h("li", {}, item)));

/** A table whose first row is its heading. @param {Child[][]} rows */
export const grid = ([heads, ...rows]) =>
  h(
    "table",
    {},
    h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", {}, head)))),
    h("tbody", {}, ...rows.map((row) => h("tr", {}, ...row.map((cell) => h("td", {}, cell))))),
  );
