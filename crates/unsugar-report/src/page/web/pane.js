import { byId, element, fill, onKeys, scrollTo } from "./dom.js";

/** Code to read, cut into a span for each token and each gap. */
export class Pane {
  constructor(id) {
    this.box = byId(id);
    this.show({ text: "", tokens: [] });
    document.addEventListener("copy", (event) => this.copySelection(event));
  }

  show({ text, tokens }) {
    Object.assign(this, { text, lines: [element("div", "line")], spans: [], marked: {} });
    const add = (start, end, colour, isGap) => {
      text.slice(start, end).split("\n").forEach((piece, index) => {
        if (index) {
          this.lines.at(-1).append("\n");
          this.lines.push(element("div", "line"));
        }
        if (piece) {
          const span = element("span", colour, piece);
          if (!isGap || this.lines.at(-1).firstChild) {
            span.range = [start, start + piece.length];
            this.spans.push(span);
          }
          this.lines.at(-1).append(span);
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
    fill(this.box, this.lines);
  }

  /** `point` and `choose` are given the range under the pointer, if there is one. */
  listen({ point, choose, keys }) {
    this.box.addEventListener("mouseover", (event) => point(event.target.range));
    this.box.addEventListener("mouseleave", () => point(null));
    this.box.addEventListener("click", (event) => getSelection().isCollapsed && choose(event.target.range));
    onKeys(this.box, keys);
  }

  /** Moves the class `name` to the text in `ranges`, without its indentation. */
  mark(name, ranges) {
    this.move(name, ranges.flatMap(([start, end]) => this.spans.slice(this.indexAt(start), this.indexAt(end))));
  }

  markLines(name, numbers) {
    this.move(name, numbers.flatMap((number) => this.lines[number - 1] ?? []));
  }

  lineHas(name, offset) {
    return this.spans[this.indexAt(offset)]?.parentElement.classList.contains(name);
  }

  reveal(offset) {
    scrollTo(this.box, this.spans[this.indexAt(offset)]);
  }

  revealLine(number) {
    this.box.scrollLeft = 0;
    scrollTo(this.box, this.lines[number - 1]);
  }

  move(name, nodes) {
    for (const node of this.marked[name] ?? []) node.classList.remove(name);
    for (const node of (this.marked[name] = nodes)) node.classList.add(name);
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

  /** A browser would copy what it shows, which has its own line breaks and stand-ins. */
  copySelection(event) {
    const selected = getSelection().rangeCount ? getSelection().getRangeAt(0) : null;
    if (!selected || selected.collapsed || !this.box.contains(selected.commonAncestorContainer)) return;
    const before = new Range();
    before.setStart(this.box, 0);
    before.setEnd(selected.startContainer, selected.startOffset);
    const start = String(before).length;
    event.clipboardData.setData("text/plain", this.text.slice(start, start + String(selected).length));
    event.preventDefault();
  }
}
