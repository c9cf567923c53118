// Describes elements as data, and brings the page in line with them. An element that stays is
// kept, with its focus and its animation. Strings only ever become text.

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, { id: string, props: Props }>} */
const drawn = new WeakMap();

/**
 * `h("p.small", { id: "x" }, "text", child)`. Besides attributes and `on…` handlers, the props
 * are `key` (what makes it the same element), `class` ({ name: isOn }), `vars` (CSS variables)
 * and `lingers` (it stays, with the class `leaving`, until that animation ends).
 * @param {string} selector
 * @param {...(Child | Props)} children
 * @returns {Described}
 */
export function h(selector, ...children) {
  const first = /** @type {Props | undefined} */ (children[0]);
  const hasProps = first?.constructor === Object && !first.selector;
  const rest = /** @type {Child[]} */ (hasProps ? children.slice(1) : children);
  return { selector, props: hasProps ? first : {}, children: rest };
}

/**
 * Makes the children of `parent` match these, keeping each element that stays.
 * @param {Element} parent
 * @param {...Child} children
 */
export function render(parent, ...children) {
  const before = new Map();
  for (const node of parent.childNodes) {
    const known = drawn.get(node);
    if (known) before.set(known.id, node);
  }

  const counts = new Map();
  const nodes = /** @type {unknown[]} */ (children)
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => {
      const described = typeof child === "object" ? /** @type {Described} */ (child) : null;
      const kind = `${described?.selector ?? ""} ${described?.props.key ?? ""}`;
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      const id = `${kind} ${counts.get(kind)}`;
      const node = before.get(id) ?? create(parent, described);
      before.delete(id);
      if (described) update(node, described);
      else if (node.data !== String(child)) node.data = child;
      drawn.set(node, { id, props: described?.props ?? {} });
      return node;
    });
  before.forEach(remove);

  let next = parent.firstChild;
  for (const node of nodes) {
    while (next && !drawn.has(next)) next = next.nextSibling;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Element} parent
 * @param {Described | null} child
 */
function create(parent, child) {
  if (!child) return document.createTextNode("");
  const [tag] = child.selector.split(".");
  return document.createElementNS(tag === "svg" ? SVG : parent.namespaceURI, tag);
}

/**
 * @param {HTMLElement} element
 * @param {Described} described
 */
function update(element, { selector, props, children }) {
  const before = drawn.get(element)?.props ?? {};
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (value === before[name] || ["key", "class", "lingers"].includes(name)) continue;
    if (name === "vars") {
      for (const key in value) element.style.setProperty(`--${key}`, value[key]);
    } else if (name.startsWith("on") || name === "value") Object.assign(element, { [name]: value });
    else if (value == null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  const chosen = Object.keys(props.class ?? {}).filter((name) => props.class[name]);
  const classes = [...selector.split(".").slice(1), ...chosen].join(" ");
  if (classes !== (element.getAttribute("class") ?? "")) element.setAttribute("class", classes);
  render(element, children);
}

/** @param {HTMLElement} node */
async function remove(node) {
  const lingers = drawn.get(node)?.props.lingers;
  drawn.delete(node);
  if (lingers) {
    node.inert = true;
    node.classList.add("leaving");
    await Promise.allSettled(node.getAnimations().map((animation) => animation.finished));
  }
  node.remove();
}
