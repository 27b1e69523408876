import { bringIntoView, button, byId, element, fill, holds, note, phrase, prose, scrollTo } from "./dom.js";
import { drawTree } from "./tree.js";

function folded([subject, rows], open) {
  const summary = element("summary", "", "How ", ...prose(subject), " found its answer");
  return Object.assign(element("details", "", summary, drawTree(rows)), { open });
}

/** The report of `why`: a question, its causes and its history, each tied to a spot in the source. */
export class Answer {
  first = 0;
  spots = [];
  links = [];

  constructor({ report }, view) {
    const link = (className, spot, ...children) => {
      const index = this.spots.push(spot) - 1;
      const choose = () => {
        view.select(index);
        bringIntoView("original");
      };
      const where = element("span", "where", spot.label);
      const node = spot.file === null ? element("span", className, where, ...children) : button(className, choose, where, ...children);
      this.links.push(node);
      return node;
    };
    const line = (className, { spot, source, deed }) =>
      link(className, spot, element("code", "", source), element("span", "deed", ...phrase(deed)));
    const question = line("question", report.question);
    const causes = report.causes.flatMap(({ spot, sentence, rows }, index) => [
      element("h3", "", index ? "Also" : "Because"),
      element("div", "cause", element("p", "", ...prose(sentence), " ", link("place", spot)), rows.length && folded([["it"], rows], !index)),
    ]);
    const history = report.history.map((entry) => {
      const isAsked = entry.spot.label === report.question.spot.label;
      return element("li", "", line("entry", entry), entry.dispatch && !isAsked && folded(entry.dispatch, false));
    });
    const { dispatch } = report.question;
    fill(byId("answer"), [
      question,
      ...(causes.length ? causes : [note(report.without_a_cause)]),
      dispatch && !report.causes.some((cause) => cause.rows.length) && folded(dispatch, true),
      history.length && element("h3", "", "History"),
      history.length && fill(element("ol", "history"), history),
      ...report.notes.map(note),
    ]);
    byId("answer").scrollTop = 0;
    fill(byId("tied-legend"), [element("span", "led", "a line of the answer")]);
  }

  markSource(pane, file) {
    pane.markLines("led", this.spots.filter((spot) => spot.file === file).map((spot) => spot.line));
  }

  /** The indexes of the spots that a click on a range of the source goes through. */
  around(file, range) {
    return [...this.spots.keys()].filter((index) => this.spots[index].file === file && holds(this.spots[index].range, range));
  }

  show(index) {
    this.links.forEach((link, other) => (link.ariaCurrent = other === index ? "true" : null));
    scrollTo(byId("answer"), this.links[index]);
  }
}
