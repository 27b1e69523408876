import { bringIntoView, button, byId, element, fill, holds, note, onKeys, phrase, prose, scrollTo, size, smallest } from "./dom.js";
import { drawTree } from "./tree.js";

const times = (count) => count.toLocaleString("en");

/** The report of `explain`: a list of operations, and how the selected one found its answer. */
export class Explanation {
  constructor({ files, report: { operations, traceback, notes } }, view) {
    Object.assign(this, { files, traceback, view, spots: operations, list: byId("operations") });
    const fatal = operations.findLastIndex((it) => it.fatal);
    this.first = fatal >= 0 ? fatal : Math.max(0, operations.findIndex((it) => it.dispatch.why));
    fill(this.list, operations.map((operation, index) => this.drawOption(operation, index)));
    this.list.hidden = !operations.length;
    fill(byId("notes"), notes.map(note));
    fill(byId("answer"), [note("There is no operation to select.")]);
    fill(byId("answer-title"), ["How it found its answer"]);
    fill(byId("tied-legend"), [element("span", "ran", "an operation in the list")]);
    byId("operations-panel").hidden = false;
    onKeys(this.list, {
      ArrowUp: () => view.select(this.shown - 1),
      ArrowDown: () => view.select(this.shown + 1),
      Home: () => view.select(0),
      End: () => view.select(operations.length - 1),
    });
  }

  markSource(pane, file) {
    pane.mark("ran", this.spots.filter((it) => it.file === file).map((it) => it.range));
  }

  /** The runs of the innermost operation around a range, or else of the first that is inside it. */
  around(file, range) {
    const here = this.spots.filter((it) => it.file === file);
    const found = smallest(here.filter((it) => holds(it.range, range)), (it) => it.range) ?? here.find((it) => holds(range, it.range));
    const runs = here.filter((it) => found && holds(it.range, found.range) && size(it.range) === size(found.range));
    return runs.map((run) => this.spots.indexOf(run));
  }

  show(index) {
    const option = this.list.children[index];
    if (this.shown !== undefined) this.list.children[this.shown].ariaSelected = false;
    this.shown = index;
    option.ariaSelected = true;
    this.list.setAttribute("aria-activedescendant", option.id);
    scrollTo(this.list.parentElement, option);
    fill(byId("answer"), this.drawDetail(this.spots[index]));
    byId("answer").scrollTop = 0;
  }

  textOf({ file, range, dispatch }) {
    return dispatch?.title ?? this.files[file]?.original.text.slice(...range) ?? "";
  }

  drawOption(operation, index) {
    const count = operation.dispatch?.count;
    const option = element(
      "div",
      "",
      element("span", "where", operation.label),
      element("span", "what", this.textOf(operation)),
      element("span", "ending", ...phrase(operation.ending)),
      count > 1 && element("span", "count", `×${times(count)}`),
      operation.fatal && element("span", "fatal", "ended the program"),
    );
    option.onclick = () => {
      this.view.select(index);
      bringIntoView("answer");
    };
    option.setAttribute("role", "option");
    return Object.assign(option, { id: `operation-${index}`, ariaSelected: false });
  }

  drawDetail(operation) {
    const { dispatch, file, line } = operation;
    const repeats = dispatch?.count > 1 && `ran ${times(dispatch.count)} times; the first is shown`;
    const place = file === null ? operation.label : `${this.files[file].name}:${line}`;
    return [
      element("p", "heading", element("b", "", this.textOf(operation)), ...phrase(operation.ending)),
      element("p", "meta", [place, dispatch?.rule, repeats].filter(Boolean).join(" · ")),
      dispatch?.unravelled && element("p", "meta", "unravels to ", element("code", "", dispatch.unravelled)),
      operation.fatal && this.drawTraceback(),
      dispatch?.why && element("p", "cause", ...prose(dispatch.why)),
      dispatch && element("div", "columns", drawTree(dispatch.rows), this.drawFacts(dispatch)),
    ];
  }

  drawTraceback() {
    // A recursion repeats its lines.
    const spots = [...new Map(this.traceback.map((spot) => [spot.label, spot])).values()];
    const lines = (spots.length > 1 ? spots : []).map((spot) => {
      const go = () => {
        this.view.visit(spot);
        bringIntoView("original");
      };
      return element("li", "", button("entry", go, element("span", "where", spot.label), element("code", "", this.textOf(spot))));
    });
    const title = element("p", "", element("span", "fatal", "ended the program"), lines.length && " by way of these lines:");
    return element("div", "traceback", title, lines.length && fill(element("ol", "history"), lines));
  }

  drawFacts({ bytecode, c_functions }) {
    const fact = (title, lines) => (lines.length ? [element("h3", "", title), ...lines.map((line) => element("p", "", line))] : []);
    const facts = [...fact("Bytecode", bytecode), ...fact("Which calls", c_functions)];
    return facts.length && element("div", "facts", ...facts);
  }
}
