import { Answer } from "./answer.js";
import { bringIntoView, byId, copiesOnClick, element, fill, prose, visible } from "./dom.js";
import { Explanation } from "./explanation.js";
import { Pane } from "./pane.js";
import { Sides } from "./sides.js";

const STYLES = {
  plain: "Written to be read, as the language reference expands it.",
  exact: "Written to behave as the original does, down to its errors.",
};

/** The whole page: which file, style, step and part of the report it shows, and its controls. */
export class View {
  /** A `step` of null is the last one, with nothing tinted. */
  state = { file: 0, style: "plain", step: null, selected: null };
  files = [];

  /** `changed` is told of each state that the reader chooses. */
  constructor(original, changed = () => {}) {
    Object.assign(this, { original, changed, unravelled: new Pane("unravelled") });
    this.sides = new Sides([original, this.unravelled], {
      choose: (range) => this.selectAround(range),
      name: (rule) => fill(byId("pointed-rule"), [rule && `made by the ${rule} rule`]),
    });
    byId("previous").onclick = () => this.go({ step: this.step - 1 });
    byId("next").onclick = () => this.go({ step: this.step + 1 });
    byId("stage").oninput = ({ target }) => this.go({ step: Number(target.value) });
    byId("file").onchange = ({ target }) => this.go({ file: Number(target.value), step: null });
    byId("next-change").onclick = () => this.sides.pointAlong(1);
    for (const control of byId("styles").children) control.onclick = () => this.restyle(control.value);
    copiesOnClick(byId("copy"), () => this.unravelled.text);
  }

  load(data) {
    this.files = data.files;
    this.report = new { why: Answer, explain: Explanation }[data.command](data, this);
    this.drawn = {};
    fill(byId("file"), this.files.map((file, index) => new Option(visible(file.name), index)));
    byId("file").hidden = this.files.length < 2;
    byId("file-name").hidden = this.files.length > 1;
  }

  /** Shows no report and no code. */
  clear() {
    const nothing = { text: "", tokens: [] };
    this.files = [];
    this.original.show({ ...nothing, text: null });
    this.original.markLines("led", []);
    this.sides.show(nothing);
    this.sides.mark("selected", null);
    fill(byId("stage-summary"), []);
  }

  /** Shows a state, with the defaults for whatever it lacks or this page does not have. */
  restore({ file, style, step, selected }) {
    const has = (list, index) => Number.isInteger(index) && index in list;
    if (!has(this.report.spots, selected)) selected = this.report.first;
    if (!has(this.files, file)) file = this.report.spots[selected]?.file ?? 0;
    this.draw({ file, style: Object.hasOwn(STYLES, style) ? style : "plain", step: Number.isInteger(step) ? step : null, selected }, true);
  }

  get stages() {
    return this.files[this.state.file]?.[this.state.style] ?? [];
  }

  get step() {
    return this.state.step ?? this.stages.length;
  }

  go(change) {
    if (!this.files.length) return;
    this.draw({ ...this.state, ...change }, "step" in change);
    this.changed(this.state);
  }

  /** The other style may have no step for some rules, so the step is found by its rule. */
  restyle(style) {
    const { file, step } = this.state;
    const index = this.files[file]?.[style]?.findIndex((it) => it.rules.includes(this.stages[step - 1]?.rules[0]));
    this.go({ style, step: step && (index >= 0 ? index + 1 : null) });
  }

  select(selected) {
    const spot = this.report.spots[selected];
    if (spot) this.go({ selected, ...this.toFile(spot.file) });
  }

  /** Points at a spot, and leaves the selection as it is. */
  visit(spot) {
    this.go(this.toFile(spot.file));
    this.sides.point(spot.range);
  }

  toFile(file) {
    return file === null || file === this.state.file ? {} : { file, step: null };
  }

  /** Selects what the report has for a range of the original; again, the next such thing. */
  selectAround(range) {
    const found = this.report.around(this.state.file, range);
    if (!found.length) return;
    this.select(found[(found.indexOf(this.state.selected) + 1) % found.length]);
    bringIntoView("answer");
  }

  draw(state, prefersChange) {
    this.state = state;
    if (state.step !== null) state.step = Math.max(0, Math.min(this.stages.length, state.step));
    const [file, spot] = [this.files[state.file], this.report.spots[state.selected]];
    const differs = (...keys) => keys.some((key) => state[key] !== this.drawn[key]);
    if (spot && differs("selected")) this.report.show(state.selected);
    if (file && differs("file")) this.drawFile(file);
    if (file && differs("file", "style", "step")) this.drawStage(file);
    const showsChange = prefersChange && this.sides.revealChange();
    this.sides.mark("selected", spot?.file === state.file ? spot.range : null, showsChange ? [] : undefined);
    this.drawn = state;
  }

  drawFile(file) {
    byId("file").value = this.state.file;
    byId("file-name").title = file.name;
    fill(byId("file-name").firstChild, [file.name]);
    this.original.show(file.original);
    this.report.markSource(this.original, this.state.file);
  }

  drawStage(file) {
    const { stages, step, state } = this;
    const stage = stages[step - 1];
    const tinted = stage?.rules.length > 0 && state.step !== null;
    this.sides.show(file.original, stage, tinted);
    const [title, ...summary] = this.describe(file, stage, tinted);
    const warnings = (stage?.warnings ?? []).map((warning) => element("span", "declined", warning));
    fill(byId("stage-summary"), [element("b", "", title), " ", ...summary, ...warnings]);
    Object.assign(byId("stage"), { max: stages.length, value: step, ariaValueText: title });
    byId("previous").ariaDisabled = step === 0;
    byId("next").ariaDisabled = step === stages.length;
    byId("next-change").ariaDisabled = !stage;
    for (const control of byId("styles").children) control.ariaPressed = control.value === state.style;
  }

  describe(file, stage, tinted) {
    if (tinted) return [`${this.step} of ${this.stages.length}: ${stage.rules.join(" and ")}`, ...prose(stage.summary)];
    if (stage) return ["Every rule", stage.rules.length ? STYLES[this.state.style] : "There is too much code to step through, so they are applied at once."];
    if (!file[this.state.style]) return ["As written", "There is too much code to unravel this file, or it is no module by itself."];
    return ["As written", this.stages.length ? "No rule is applied yet." : "No rule changes this file."];
  }
}
