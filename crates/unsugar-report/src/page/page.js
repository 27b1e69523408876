"use strict";

const byId = (id) => document.getElementById(id);
const { files, operations, notes } = JSON.parse(byId("data").textContent);
for (const file of files) Object.assign(file, { isLeftOut: !file.stages, stages: file.stages ?? [] });

/** The sides of a link, which is [original range, unravelled range, rule]. */
const ORIGINAL = 0;
const UNRAVELLED = 1;

const state = { file: 0, stage: 0, operation: null, stop: -1 };

/** Replaces each character that would hide or reorder text with one that can be seen. */
function visible(text) {
  return text
    .replace(/[\0-\x08\x0b-\x1f]/g, (control) => String.fromCharCode(0x2400 + control.charCodeAt(0)))
    .replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, "\ufffd");
}

/** The only way into the document: strings become text nodes. */
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const child of children) node.append(typeof child === "string" ? visible(child) : child);
  return node;
}

function fill(parent, children) {
  const fragment = document.createDocumentFragment();
  for (const child of children) fragment.append(child);
  parent.replaceChildren(fragment);
}

/** Keeps a line from breaking inside `<Deck #1>`. */
const unbroken = (text) =>
  text.split(/(<\w{1,24} #\d+>)/).map((part, index) => (index % 2 ? element("span", "object", part) : part));
const phrase = (pieces) => pieces.map(([tone, text]) => element("span", tone, ...unbroken(text)));
const prose = (text) => text.split("`").map((part, index) => element(index % 2 ? "code" : "span", "", part));
const holds = (outer, inner) => outer[0] <= inner[0] && inner[1] <= outer[1];
const size = (range) => range[1] - range[0];
const smallest = (items, range) =>
  items.reduce((best, item) => (best && size(range(best)) < size(range(item)) ? best : item), null);

/** Scrolls `box`, and nothing around it, until `node` can be seen. */
function reveal(box, node) {
  if (!node) return;
  const [frame, target] = [box.getBoundingClientRect(), node.getBoundingClientRect()];
  if (target.top < frame.top || target.bottom > frame.bottom) {
    box.scrollTop += target.top - frame.top - (frame.height - target.height) / 2;
  }
  if (target.left < frame.left || target.left > frame.right - 40) {
    box.scrollLeft += target.left - frame.left - frame.width / 2;
  }
}

/** One side of the code, cut into a span for each token and each gap. */
class Pane {
  constructor(id) {
    this.box = byId(id);
    this.spans = [];
  }

  show({ text, tokens }) {
    const lines = [element("div", "line")];
    this.spans = [];
    this.marked = {};
    const add = (start, end, colour, isGap) => {
      text.slice(start, end).split("\n").forEach((piece, index) => {
        if (index) lines.push(element("div", "line"));
        if (piece) {
          const span = element("span", colour, piece);
          span.range = [start, start + piece.length];
          span.isIndent = isGap && !lines.at(-1).firstChild;
          lines.at(-1).append(span);
          this.spans.push(span);
        }
        start += piece.length + 1;
      });
    };
    let position = 0;
    for (const [start, end, colour] of tokens) {
      add(position, start, "", true);
      add(start, end, colour, false);
      position = end;
    }
    add(position, text.trimEnd().length, "", true);
    fill(this.box, lines);
  }

  /** The index of the first span that ends after `offset`. */
  indexAt(offset) {
    let [low, high] = [0, this.spans.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.spans[middle].range[1] <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Moves the class `name` to the spans in `ranges`, and returns the first of them. */
  mark(name, ranges) {
    for (const span of this.marked[name] ?? []) span.classList.remove(name);
    const spans = ranges.flatMap(([start, end]) => this.spans.slice(this.indexAt(start), this.indexAt(end)));
    this.marked[name] = spans.filter((span) => !span.isIndent);
    for (const span of this.marked[name]) span.classList.add(name);
    return this.marked[name][0];
  }
}

const panes = [new Pane("original"), new Pane("unravelled")];

function currentStage() {
  const { original, stages } = files[state.file];
  const whole = [0, original.text.length];
  return stages[state.stage - 1] ?? { code: original, made: [], copied: [[whole, whole, null]] };
}

const ruleLinks = () => currentStage().made.filter(([original, , rule]) => rule && size(original));

/** Where a range that was copied unchanged stands on the other side. */
function copyOf(side, range) {
  const link = currentStage().copied.find((link) => holds(link[side], range));
  return link && range.map((offset) => offset - link[side][0] + link[1 - side][0]);
}

/** All that a range of the original became. */
function rewritesOf(original) {
  const links = currentStage().made.filter((link) => size(link[ORIGINAL]) && holds(original, link[ORIGINAL]));
  const copy = copyOf(ORIGINAL, original);
  return links.map((link) => link[UNRAVELLED]).concat(copy ? [copy] : []);
}

/** Marks a range of the original and its rewrite, and scrolls the `revealed` sides to them. */
function markBoth(name, original, revealed) {
  const ranges = original ? [[original], rewritesOf(original)] : [[], []];
  panes.forEach((pane, side) => {
    const first = pane.mark(name, ranges[side]);
    if (revealed.includes(side)) reveal(pane.box, first);
  });
}

function point(original, rule, revealed) {
  markBoth("pointed", original, revealed);
  byId("pointed-rule").textContent = rule ? `made by the ${rule} rule` : "";
}

/** Text that was copied stands for itself; other text, for the construct that was rewritten. */
function pointAt(side, span) {
  if (!span?.range || span.isIndent) return point(null, null, []);
  const around = ruleLinks().filter((link) => holds(link[side], span.range));
  const link = smallest(around, (link) => link[side]);
  const copy = copyOf(side, span.range);
  const isExpression = link && !files[state.file].original.text.slice(...link[ORIGINAL]).includes("\n");
  if (link && (isExpression || !copy)) point(link[ORIGINAL], link[2], [1 - side]);
  else point(side === ORIGINAL ? span.range : copy, null, [1 - side]);
}

/** Points at the next or the previous construct that a rule rewrote. */
function pointAlong(step) {
  const stops = [...new Map(ruleLinks().map((link) => [String(link[ORIGINAL]), link])).values()];
  if (!stops.length) return;
  stops.sort(([a], [b]) => a[0] - b[0] || b[1] - a[1]);
  state.stop = Math.max(0, Math.min(stops.length - 1, state.stop + step));
  point(stops[state.stop][ORIGINAL], stops[state.stop][2], [ORIGINAL, UNRAVELLED]);
}

function markSelection(revealed) {
  const operation = operations[state.operation];
  markBoth("selected", operation?.file === state.file ? operation.range : null, revealed);
}

function showStage(stage) {
  const { stages, isLeftOut } = files[state.file];
  Object.assign(state, { stage: Math.max(0, Math.min(stages.length, stage)), stop: -1 });
  const { code, rule, summary } = currentStage();
  panes[UNRAVELLED].show(code);
  point(null, null, []);
  const title = rule ? `${state.stage} of ${stages.length}: ${rule}` : "As written";
  const unchanged = isLeftOut ? "There is too much code to unravel this file." : "No rule changes this file.";
  const hint = stages.length ? "No rule is applied yet." : unchanged;
  fill(byId("stage-summary"), [element("b", "", title), " ", ...prose(summary ?? hint)]);
  Object.assign(byId("stage"), { max: stages.length, value: state.stage, ariaValueText: title });
  byId("previous").ariaDisabled = state.stage === 0;
  byId("next").ariaDisabled = state.stage === stages.length;
  markSelection([UNRAVELLED]);
}

/** Shows a stage, with what its rule made. */
function stepTo(stage) {
  showStage(stage);
  const made = ruleLinks().filter((link) => link[2] === currentStage().rule);
  panes.forEach((pane, side) => reveal(pane.box, pane.mark("fresh", made.map((link) => link[side]))));
}

function showFile(index) {
  state.file = index;
  const file = files[index];
  byId("file").value = index;
  byId("file-name").textContent = files.length > 1 ? "" : visible(file.name);
  document.title = `${file.name} · unsugar explain`;
  panes[ORIGINAL].show(file.original);
  panes[ORIGINAL].mark("ran", operations.filter((it) => it.file === index).map((it) => it.range));
  showStage(file.stages.length);
}

function drawMro({ mro, owner }) {
  const status = (index) => (owner === null || index < owner ? "missed" : index === owner ? "owner" : "unreached");
  const classes = mro.map((name, index) => element("span", status(index), name));
  const chain = element("div", "mro", ...classes.flatMap((node) => [element("i", "", "›"), node]).slice(1));
  chain.role = "img";
  chain.ariaLabel = `MRO: ${mro.join(", ")}; ${owner === null ? "not found" : `found on ${mro[owner]}`}`;
  return chain;
}

function drawTree(rows) {
  const items = rows.map((row) => {
    const isMiss = row.mro.length && row.owner === null && row.phrase.length === 1;
    const words = isMiss ? [["faint", "not found"]] : row.phrase;
    const item = element("li", "", row.label && element("span", "label", row.label), ...phrase(words));
    if (row.mro.length) item.append(drawMro(row));
    if (row.rows.length) item.append(drawTree(row.rows));
    return item;
  });
  return element("ul", "tree", ...items);
}

function drawDetail(operation) {
  const fact = (title, lines) =>
    lines.length ? [element("h3", "", title), ...lines.map((line) => element("p", "", line))] : [];
  const facts = [
    ...fact("Bytecode", operation.bytecode),
    ...fact("Which calls", operation.c_functions),
  ];
  const repeats = operation.count > 1 ? ` · ran ${operation.count.toLocaleString("en")} times; the first is shown` : "";
  return [
    element("p", "heading", element("b", "", operation.title), ...phrase(operation.ending)),
    element("p", "meta", `${files[operation.file].name}:${operation.line} · ${operation.rule}${repeats}`),
    operation.unravelled ? element("p", "meta", "unravels to ", element("code", "", operation.unravelled)) : "",
    operation.why ? element("p", "why", ...prose(operation.why)) : "",
    element("div", "columns", drawTree(operation.rows), facts.length ? element("aside", "facts", ...facts) : ""),
  ];
}

function select(index) {
  const list = byId("operations");
  const option = list.children[index];
  if (!option) return;
  if (state.operation !== null) list.children[state.operation].ariaSelected = false;
  state.operation = index;
  option.ariaSelected = true;
  list.setAttribute("aria-activedescendant", option.id);
  reveal(list.parentElement, option);
  if (operations[index].file !== state.file) showFile(operations[index].file);
  markSelection([ORIGINAL, UNRAVELLED]);
  fill(byId("detail"), drawDetail(operations[index]));
  byId("detail").scrollTop = 0;
}

/** Selects the innermost operation around what is pointed at; again, the next run of it. */
function selectAround(range) {
  const around = operations.filter((it) => it.file === state.file && holds(it.range, range));
  const innermost = smallest(around, (it) => it.range);
  const runs = around.filter((it) => size(it.range) === size(innermost.range));
  const next = runs[(runs.indexOf(operations[state.operation]) + 1) % runs.length];
  select(operations.indexOf(next));
}

function selectPointed() {
  const spans = panes[ORIGINAL].marked.pointed;
  if (spans.length) selectAround([spans[0].range[0], spans.at(-1).range[1]]);
}

function drawOption(operation, index) {
  const file = files.length > 1 ? `${files[operation.file].name.split(/[\\/]/).at(-1)}:` : "";
  const option = element(
    "div",
    "",
    element("span", "where", `${file}${operation.line}`),
    element("span", "what", operation.title, ...phrase(operation.ending)),
    operation.count > 1 ? element("span", "count", `×${operation.count.toLocaleString("en")}`) : "",
  );
  option.setAttribute("role", "option");
  Object.assign(option, { id: `operation-${index}`, ariaSelected: false, onclick: () => select(index) });
  return option;
}

function onKeys(node, actions) {
  node.addEventListener("keydown", (event) => {
    if (!actions[event.key] || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    actions[event.key]();
  });
}

panes.forEach((pane, side) => {
  pane.box.addEventListener("mouseover", (event) => pointAt(side, event.target));
  pane.box.addEventListener("mouseleave", () => point(null, null, []));
  pane.box.addEventListener("click", (event) => {
    pointAt(side, event.target);
    if (side === ORIGINAL && event.target.range) selectAround(event.target.range);
    else selectPointed();
  });
  onKeys(pane.box, {
    ArrowLeft: () => pointAlong(-1),
    ArrowRight: () => pointAlong(1),
    Enter: selectPointed,
    Escape: () => point(null, null, []),
  });
});
onKeys(byId("operations"), {
  ArrowUp: () => select(state.operation - 1),
  ArrowDown: () => select(state.operation + 1),
  Home: () => select(0),
  End: () => select(operations.length - 1),
});
byId("previous").onclick = () => stepTo(state.stage - 1);
byId("next").onclick = () => stepTo(state.stage + 1);
byId("stage").oninput = (event) => stepTo(Number(event.target.value));
byId("file").onchange = (event) => showFile(Number(event.target.value));

fill(byId("file"), files.map((file, index) => new Option(visible(file.name), index)));
byId("file").hidden = files.length < 2;
fill(byId("operations"), operations.map(drawOption));
fill(byId("notes"), notes.map((note) => element("p", "note", note)));
fill(byId("detail"), [element("p", "note", "There is no operation to select.")]);
if (files.length) showFile(0);
select(Math.max(0, operations.findIndex((operation) => operation.why)));
