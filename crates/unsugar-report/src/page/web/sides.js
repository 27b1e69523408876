import { holds, size, smallest } from "./dom.js";

const ORIGINAL = 0;
const UNRAVELLED = 1;

const firstOffset = (ranges) => ranges.reduce((least, [start]) => Math.min(least, start), Infinity);

/** The original and one stage of its unravelling, and the marks that tie the two. */
export class Sides {
  /** `choose` is given a range of the original, and `name` the rule that is pointed at. */
  constructor(panes, { choose, name }) {
    Object.assign(this, { panes, name, text: "", made: [], copied: [], stops: [] });
    panes.forEach((pane, side) =>
      pane.listen({
        point: (range) => this.pointAt(side, range),
        choose: (range) => {
          this.pointAt(side, range);
          if (range && this.pointed) choose(side === ORIGINAL ? range : this.pointed);
        },
        keys: {
          n: () => this.pointAlong(1),
          p: () => this.pointAlong(-1),
          Enter: () => this.pointed && choose(this.pointed),
          Escape: () => this.point(null),
        },
      }),
    );
  }

  /** With `tinted`, it shows what the stage's own rule did. */
  show(original, stage, tinted) {
    const whole = [0, original.text.length];
    this.text = original.text;
    this.copied = stage?.copied ?? [[whole, whole]];
    this.made = (stage?.made ?? []).map(([from, to, rule, construct]) => ({ from, to, rule, sides: [construct, to] }));
    this.panes[UNRAVELLED].show(stage?.code ?? original);
    this.panes[UNRAVELLED].markLines("changed", tinted ? stage.changed : []);
    const own = tinted ? this.madeBy(stage.rules) : [];
    const stops = own.length ? own : this.made.filter((it) => it.rule);
    this.stops = [...new Map(stops.map((it) => [String(it.sides[ORIGINAL]), it])).values()];
    this.stops.sort(({ sides: [a] }, { sides: [b] }) => a[0] - b[0] || b[1] - a[1]);
    this.stop = -1;
    this.panes.forEach((pane, side) => pane.mark("fresh", own.map((it) => it.sides[side])));
    this.point(null);
    this.firstChange = own.length ? own[0].sides : null;
    this.firstChangedLine = tinted ? stage.changed[0] : null;
  }

  /** A rule may only take apart what another made, as `boolean` does the `and` of a chain. */
  madeBy(rules) {
    const own = this.made.filter((it) => rules.includes(it.rule));
    return own.length ? own : this.made.filter((it) => it.rule && this.panes[UNRAVELLED].lineHas("changed", it.to[0]));
  }

  /** Scrolls to the first thing that the stage's rule did. False if nothing is tinted. */
  revealChange() {
    if (this.firstChange) this.panes.forEach((pane, side) => pane.reveal(this.firstChange[side][0]));
    else if (this.firstChangedLine) this.panes[UNRAVELLED].revealLine(this.firstChangedLine);
    return Boolean(this.firstChange || this.firstChangedLine);
  }

  /** Marks a range of the original and all that it became, and scrolls the `revealed` sides there. */
  mark(name, original, revealed = [ORIGINAL, UNRAVELLED]) {
    const made = this.made.filter((it) => original && holds(original, it.from)).map((it) => it.to);
    const ranges = original ? [[original], made.concat(this.copies(ORIGINAL, original))] : [[], []];
    this.panes.forEach((pane, side) => {
      pane.mark(name, ranges[side]);
      if (ranges[side].length && revealed.includes(side)) pane.reveal(firstOffset(ranges[side]));
    });
  }

  /** Where the parts of a range that were copied unchanged stand on the other side. */
  copies(side, [start, end]) {
    return this.copied.flatMap((link) => {
      const part = [Math.max(start, link[side][0]), Math.min(end, link[side][1])];
      return size(part) > 0 ? [part.map((offset) => offset - link[side][0] + link[1 - side][0])] : [];
    });
  }

  point(original, rule, revealed) {
    this.pointed = original;
    this.mark("pointed", original, revealed);
    this.name(rule);
  }

  /** Text that was copied stands for itself; other text, for the construct that was rewritten. */
  pointAt(side, range) {
    if (!range) return this.point(null);
    const around = this.made.filter((it) => it.rule && holds(it.sides[side], range));
    const inner = smallest(around, (it) => it.sides[side]);
    const link = side === ORIGINAL ? inner : around.find((it) => inner.to.join() === it.to.join());
    const [copy] = this.copies(side, range);
    const construct = link?.sides[ORIGINAL];
    const pointAt = (original, rule) => this.point(original, rule, [1 - side]);
    if (link && !(copy && this.text.slice(...construct).includes("\n"))) pointAt(construct, link.rule);
    else if (side === UNRAVELLED) pointAt(copy);
    else pointAt(copy ? range : this.lineAround(range));
  }

  /** For a keyword such as `del`, of which nothing is left. */
  lineAround([start]) {
    const from = this.text.lastIndexOf("\n", start) + 1;
    const [line] = this.text.slice(from).split("\n", 1);
    return [from + line.length - line.trimStart().length, from + line.trimEnd().length];
  }

  /** Points at the next or the previous change, round and round. */
  pointAlong(step) {
    if (!this.stops.length) return;
    this.stop = (Math.max(this.stop + step, -1) + this.stops.length) % this.stops.length;
    const { sides, rule } = this.stops[this.stop];
    this.point(sides[ORIGINAL], rule);
  }
}
