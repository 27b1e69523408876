// Loads Python and the extension, then answers the runner's calls.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const here = new URL(".", import.meta.url).href;
const plainFetch = fetch;
let loaded = 0;

/** Reports progress towards the build's DOWNLOAD_BYTES. */
async function countingFetch(address) {
  const response = await plainFetch(address);
  if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      loaded += chunk.length;
      postMessage({ progress: (0.9 * loaded) / DOWNLOAD_BYTES });
      stream.enqueue(chunk);
    },
  });
  // Not every file server knows this type, and only the one file that needs it minds.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

function writer(stream) {
  const decoder = new TextDecoder();
  const write = (bytes) => {
    postMessage({ output: decoder.decode(bytes, { stream: true }), stream });
    return bytes.length;
  };
  // So that each line is sent as it is printed.
  return { write, isatty: true };
}

globalThis.fetch = countingFetch;
const [python, archive] = await Promise.all([
  loadPyodide({ indexURL: here, createPyodideModule, env: { NO_COLOR: "1" } }),
  fetch(`${here}unsugar.zip`).then((response) => response.arrayBuffer()),
]);
globalThis.fetch = plainFetch;
python.unpackArchive(archive, "zip", { extractDir: python.runPython("__import__('site').getsitepackages()[0]") });
python.setStdin({ stdin: () => null });
python.setStdout(writer("stdout"));
python.setStderr(writer("stderr"));
const program = python.pyimport("unsugar_playground");

onmessage = ({ data: { name, given } }) => {
  try {
    postMessage({ result: JSON.parse(program[name](...given)) });
  } catch (error) {
    postMessage({ failure: String(error).trim().split("\n").at(-1) });
  }
};
postMessage({ progress: 1, ready: true });
