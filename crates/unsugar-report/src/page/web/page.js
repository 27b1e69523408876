// Starts a report's page, and keeps its view in the address.

import { dataOf } from "./dom.js";
import { Pane } from "./pane.js";
import { View } from "./view.js";

function stateInAddress() {
  const fields = [...new URLSearchParams(location.hash.slice(1))];
  return Object.fromEntries(fields.map(([key, text]) => [key, /^\d+$/.test(text) ? Number(text) : text]));
}

function keepInAddress(state) {
  // A notebook's frame has no address of its own.
  if (location.protocol === "about:") return;
  const fields = Object.entries(state).filter(([, value]) => value !== null);
  history.replaceState(null, "", `#${new URLSearchParams(fields)}`);
}

const data = dataOf(document);
const view = new View(new Pane("original"), keepInAddress);
view.load(data);
view.restore(stateInAddress());
addEventListener("hashchange", () => view.restore(stateInAddress()));
document.title = [data.files[0]?.name, document.title].filter(Boolean).join(" · ");
