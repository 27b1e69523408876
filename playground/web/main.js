// The page of `why`, with an editor in the place of the original.

import { bringIntoView, byId, copiesOnClick, dataOf, element, fill, note, visible } from "page/dom.js";
import { Pane } from "page/pane.js";
import { View } from "page/view.js";
import { coloured, Editor } from "./editor.js";
import { Halted, Overflowed, Runner } from "./runner.js";

const TARGETS = ["3.8", "3.9", "3.10", "3.11", "3.12", "3.13"];
/** Python's own recursion limit, and one that a browser's stack has room for by every route. */
const RECURSION_LIMITS = [1000, 60];

const say = (text) => fill(byId("status"), [text]);
const asProblem = (error) => ({ problem: error.message });
const editor = new Editor(byId("original"), { run: runAndShow, ask, edited });
const view = new View(editor);
const backported = new Pane("backported");
const runner = new Runner({ progress, output });
/** The latest run, while it goes on. */
let running = null;

function progress(share) {
  Object.assign(byId("progress"), { value: share, hidden: share === 1 });
  if (running) say(share === 1 ? "Running…" : "Loading Python…");
}

function output(text, stream) {
  const [box, tone] = [byId("output"), stream === "stderr" ? "error" : "plain"];
  if (box.lastChild?.className !== tone) box.append(element("span", tone));
  box.lastChild.append(visible(text));
}

function showPage(page, state) {
  view.load(dataOf(new DOMParser().parseFromString(page, "text/html")));
  view.restore({ style: view.state.style, ...state });
}

function showInsteadOfAnswer(paragraph) {
  view.clear();
  fill(byId("answer"), [paragraph]);
}

/** An overflow ends the worker, so the program gets one more try, in which Python stops it first. */
async function outcomeOf(source, line) {
  for (const limit of RECURSION_LIMITS) {
    byId("output").replaceChildren();
    try {
      return { ...(await runner.call("run", source, limit, line)), limit };
    } catch (error) {
      if (!(error instanceof Halted)) throw error;
      if (!(error instanceof Overflowed) || limit === RECURSION_LIMITS.at(-1)) return { problem: error.message };
    }
  }
}

async function run(line) {
  if (running) runner.stop(new Halted());
  say(runner.isReady ? "Running…" : "Loading Python…");
  byId("stop").ariaDisabled = false;
  editor.markError(null);
  const source = editor.text;
  const own = (running = outcomeOf(source, line));
  const { page, problem, syntax, limit, seconds } = await own;
  if (running !== own) return;
  running = null;
  byId("stop").ariaDisabled = true;
  byId("output").scrollTop = byId("output").scrollHeight;
  if (page) showPage(page);
  else showInsteadOfAnswer(Object.assign(element("p", "problem", problem), { role: "alert" }));
  if (syntax && editor.text === source) editor.markError(syntax);
  const lowered = limit < RECURSION_LIMITS[0] && `The browser's stack overflowed, so it ran again with a recursion limit of ${limit}.`;
  say(problem ? "" : lowered || `Answered in ${seconds.toFixed(2)} s.`);
  backport();
}

async function runAndShow() {
  await run();
  bringIntoView("answer");
}

async function ask(line, mayBeEditing) {
  if (running || !editor.isAsItRan) return mayBeEditing || running || say("Press Run, and then ask about a line.");
  const { page, problem, needsRun } = await runner.call("ask", line).catch(asProblem);
  if (running) return;
  if (needsRun) return mayBeEditing ? say("Too long to keep whole. Click a line's number to run it again for that line.") : run(line);
  say(problem ?? `Answered for line ${line}.`);
  if (page) showPage(page, { step: view.state.step });
  if (page && !mayBeEditing) bringIntoView("answer");
}

async function backport() {
  const target = byId("target").value;
  byId("backported-panel").hidden = !target;
  byId("unravelled-panel").hidden = Boolean(target);
  if (!target) return;
  const source = editor.text;
  const { code, problem, warnings = [] } = await runner.call("backport", source, target).catch(asProblem);
  const summary = problem ? element("span", "error", problem) : code === source ? "Nothing needs to change." : "Only what it lacks is changed.";
  fill(byId("backported-summary"), [element("b", "", `Python ${target}`), " ", summary, ...warnings.map((it) => element("span", "declined", it))]);
  backported.show(coloured(code ?? ""));
  // The helpers that it needs come first, and the reader is after the program.
  backported.revealLine(Math.max(1, backported.lines.length - source.trimEnd().split("\n").length + 1));
}

/** The draft outlives a reload. A link that no longer gives this program leaves the address. */
function edited() {
  const { text } = editor;
  history.replaceState({ draft: text }, "", sharedProgram() === text ? null : location.pathname + location.search);
  byId("examples").value = EXAMPLES.findIndex((example) => example.source === text);
  if (editor.shown !== null && !running) say(editor.isAsItRan ? "" : "Edited since the run that is shown.");
}

function sharedProgram() {
  if (!location.hash.startsWith("#code=")) return null;
  // Unlike `decodeURIComponent`, this makes what it can of a link that was cut short.
  const text = new URLSearchParams(location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)).get("code");
  return text.replace(/\r\n?/g, "\n");
}

function shareLink() {
  // Chat programs and Markdown end a link at some of the characters that need no encoding.
  const encoded = encodeURIComponent(editor.text.toWellFormed()).replace(/[!'()*]/g, (it) => `%${it.charCodeAt(0).toString(16).toUpperCase()}`);
  history.replaceState(history.state, "", `#code=${encoded}`);
  say("The address now holds the program.");
  return location.href;
}

/** Someone else's program, or one that may have hung the tab, runs only when asked to. */
function openUnrun(source) {
  running = null;
  runner.stop(new Halted());
  byId("stop").ariaDisabled = true;
  byId("output").replaceChildren();
  showInsteadOfAnswer(note("Press Run to run this program."));
  editor.text = source;
  say("");
}

function openExample(index) {
  editor.text = EXAMPLES[index].source;
  run();
}

const heading = Object.assign(new Option("Examples", -1), { disabled: true });
fill(byId("examples"), [heading, ...EXAMPLES.map(({ title }, index) => new Option(title, index))]);
fill(byId("target"), [new Option("No back-port", ""), ...TARGETS.map((it) => new Option(`Back-port to ${it}`, it))]);
fill(byId("original-title"), ["Program"]);
fill(byId("hint"), ["click a line to ask about it, or press Alt+Enter"]);
byId("run").onclick = runAndShow;
byId("stop").onclick = () => running && runner.stop(new Halted("The program was stopped."));
byId("examples").onchange = ({ target }) => openExample(target.value);
byId("target").onchange = () => backport().then(() => byId("target").value && bringIntoView("backported"));
copiesOnClick(byId("share"), shareLink);
copiesOnClick(byId("copy-backported"), () => backported.text);
addEventListener("hashchange", () => sharedProgram() !== null && openUnrun(sharedProgram()));

const earlier = sharedProgram() ?? history.state?.draft;
const example = sharedProgram() === null ? EXAMPLES.findIndex(({ source }) => source === (earlier ?? source)) : -1;
showInsteadOfAnswer(note("The answer will be here."));
if (example >= 0) openExample(example);
else openUnrun(earlier);
