// Small tools for the document, and for ranges of text, which are [start, end].

export const byId = (id) => document.getElementById(id);

/** What unsugar put into a page. */
export const dataOf = (page) => JSON.parse(page.getElementById("data").textContent);

/** Replaces each character that would hide or reorder text with one that can be seen. */
export function visible(text) {
  return text
    .replace(/[\0-\x08\x0b-\x1f]/g, (control) => String.fromCharCode(0x2400 + control.charCodeAt(0)))
    .replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, "\ufffd");
}

/** The only way into the document: strings become text nodes. */
export function fill(parent, children) {
  const fragment = document.createDocumentFragment();
  for (const child of children) if (child) fragment.append(typeof child === "string" ? visible(child) : child);
  parent.replaceChildren(fragment);
  return parent;
}

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  return fill(node, children);
}

export const button = (className, onclick, ...children) =>
  Object.assign(element("button", className, ...children), { type: "button", onclick });

export const note = (text) => element("p", "note", text);

/** Keeps a line from breaking inside `<Deck #1>`. */
const unbroken = (text) =>
  text.split(/(<\w{1,24} #\d+>)/).map((part, index) => (index % 2 ? element("span", "object", part) : part));
export const phrase = (pieces) => pieces.map(([tone, text]) => element("span", tone, ...unbroken(text)));
export const prose = (pieces) => pieces.map((piece, index) => (index % 2 ? element("code", "", piece) : piece));

export const holds = (outer, inner) => outer[0] <= inner[0] && inner[1] <= outer[1];
export const size = (range) => range[1] - range[0];

/** Of several as small, the last. */
export const smallest = (items, range) =>
  items.reduce((best, item) => (best && size(range(best)) < size(range(item)) ? best : item), null);

/** Scrolls `box`, and nothing around it, until `node` can be seen. */
export function scrollTo(box, node) {
  if (!node) return;
  const [frame, target] = [box.getBoundingClientRect(), node.getBoundingClientRect()];
  if (target.top < frame.top || target.bottom > frame.bottom) {
    box.scrollTop += target.top - frame.top - Math.max(0, frame.height - target.height) / 3;
  }
  if (target.left < frame.left || target.left > frame.right - 40) {
    box.scrollLeft += target.left - frame.left - frame.width / 2;
  }
}

/** On a phone, the panel that a tap changes may be off the screen. */
export const bringIntoView = (id) => byId(id).closest(".panel").scrollIntoView({ block: "nearest" });

export function onKeys(node, actions) {
  node.addEventListener("keydown", (event) => {
    if (!actions[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[event.key]();
  });
}

/** Makes `control` copy what `text` gives. A notebook's frame is refused `navigator.clipboard`. */
export function copiesOnClick(control, text) {
  const label = control.textContent;
  control.addEventListener("click", () => {
    const field = Object.assign(element("textarea", "unseen"), { value: text(), readOnly: true });
    document.body.append(field);
    field.select();
    control.textContent = document.execCommand("copy") ? "Copied" : "Failed";
    field.remove();
    control.focus();
    setTimeout(() => (control.textContent = label), 1500);
  });
}
