import { element, phrase } from "./dom.js";

function drawMro({ mro, owner }) {
  const status = (index) => (owner === null || index < owner ? "missed" : index === owner ? "owner" : "unreached");
  const classes = mro.map((name, index) => element("span", status(index), name));
  const chain = element("div", "mro", ...classes.flatMap((node) => [element("i", "", "›"), node]).slice(1));
  chain.role = "img";
  chain.ariaLabel = `MRO: ${mro.join(", ")}; ${owner === null ? "not found" : `found on ${mro[owner]}`}`;
  return chain;
}

/** The steps of a dispatch. */
export function drawTree(rows) {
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
