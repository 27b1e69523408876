import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { highlightTree, tagHighlighter, tags } from "@lezer/highlight";

/** The classes that the page colours code by. */
const colours = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: [tags.string, tags.escape], class: "s" },
  { tag: tags.number, class: "n" },
  { tag: tags.comment, class: "c" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], class: "d" },
]);

/** Code as a pane takes it. */
export function coloured(text) {
  const tokens = [];
  highlightTree(pythonLanguage.parser.parse(text), colours, (...token) => tokens.push(token));
  return { text, tokens };
}

const setMarks = StateEffect.define();

/** Decorations by their class. They belong to a run, so an edit removes them. */
const marks = StateField.define({
  create: () => ({}),
  update(before, { docChanged, effects }) {
    const changes = effects.filter((effect) => effect.is(setMarks)).map((effect) => effect.value);
    return docChanged ? {} : changes.length ? Object.assign({}, before, ...changes) : before;
  },
  provide: (field) => EditorView.decorations.from(field, (all) => Decoration.set(Object.values(all).flat(), true)),
});

/** The program's editor. To the view it is a pane, for as long as its text is the one that ran. */
export class Editor {
  shown = null;

  /** `ask` is given a line's number, and whether the click may only have been to place the cursor. */
  constructor(box, { run, ask, edited }) {
    const lineAt = (offset) => this.view.state.doc.lineAt(offset).number;
    const cursor = () => this.view.state.selection.main;
    const handled = (action) => (...given) => (action(...given), true);
    this.view = new EditorView({
      parent: box,
      extensions: [
        keymap.of([
          { key: "Mod-Enter", run: handled(() => run()) },
          { key: "Alt-Enter", run: handled(() => ask(lineAt(cursor().head))) },
          indentWithTab,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        lineNumbers({ domEventHandlers: { click: handled((_, line) => ask(lineAt(line.from))) } }),
        EditorView.domEventHandlers({ click: () => void (cursor().empty && ask(lineAt(cursor().head), true)) }),
        EditorView.updateListener.of((update) => update.docChanged && edited()),
        EditorView.contentAttributes.of({ "aria-label": "Program", tabindex: "0" }),
        [python(), indentUnit.of("    "), indentOnInput(), syntaxHighlighting(colours)],
        [history(), highlightSpecialChars(), marks],
      ],
    });
    // The editor takes the focus in its place.
    box.removeAttribute("tabindex");
  }

  get text() {
    return this.view.state.doc.toString();
  }

  set text(insert) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert }, selection: { anchor: 0 }, scrollIntoView: true });
  }

  get isAsItRan() {
    return this.text === this.shown;
  }

  /** Marks a syntax error, or with `null` removes the mark. Python counts from 1, in characters. */
  markError(error) {
    const { doc } = this.view.state;
    const offset = ([number, column]) => {
      const line = doc.line(Math.max(1, Math.min(doc.lines, number)));
      return line.from + [...line.text].slice(0, Math.max(0, column - 1)).join("").length;
    };
    const diagnostics = (error ? [error] : []).map(({ start, end, message }) => {
      const from = offset(start);
      return { from, to: Math.max(from, offset(end)), severity: "error", message };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
    if (error) this.view.dispatch({ effects: EditorView.scrollIntoView(diagnostics[0].from) });
  }

  show({ text }) {
    this.shown = text;
  }

  listen({ point }) {
    let latest;
    const pointAt = (offset) => {
      if (offset !== latest) point(offset === null ? null : [offset, offset + 1]);
      latest = offset;
    };
    this.view.contentDOM.addEventListener("mouseleave", () => pointAt(null));
    this.view.contentDOM.addEventListener("mousemove", (event) => {
      const offset = this.isAsItRan && !event.buttons ? this.view.posAtCoords(event) : null;
      const isUnder = (at) => {
        const box = at >= 0 && this.view.coordsForChar(at);
        return box && box.left <= event.x && event.x <= box.right && this.shown[at].trim();
      };
      pointAt((offset === null ? [] : [offset, offset - 1]).find(isUnder) ?? null);
    });
  }

  mark(name, ranges) {
    this.decorate(name, () => ranges.filter(([from, to]) => from < to).map((range) => Decoration.mark({ class: name }).range(...range)));
  }

  markLines(name, numbers) {
    this.decorate(name, () => numbers.map((number) => Decoration.line({ class: name }).range(this.view.state.doc.line(number).from)));
  }

  reveal(offset) {
    if (!this.isAsItRan) return;
    // The editor's own way would scroll the whole page too.
    const [line, box] = [this.view.lineBlockAt(offset), this.view.scrollDOM];
    if (line.top < box.scrollTop || line.bottom > box.scrollTop + box.clientHeight) box.scrollTop = line.top - box.clientHeight / 3;
  }

  decorate(name, decorations) {
    this.view.dispatch({ effects: setMarks.of({ [name]: this.isAsItRan ? decorations() : [] }) });
  }
}
