const SECONDS = 10;
const CHARACTERS = 50_000;

/** A call ended without a result. The message is for the reader. */
export class Halted extends Error {}

/** The browser's stack ran out before Python's recursion limit did. */
export class Overflowed extends Halted {}

/** Calls the functions of program.py in a worker, one at a time, and replaces a worker that fails. */
export class Runner {
  waiting = [];
  current = null;

  /** `progress` is given the share that has loaded, and `output` a text and its stream. */
  constructor(listeners) {
    this.listeners = listeners;
    this.start();
  }

  start() {
    // A worker from a file has only the policy in that file's headers. A blob inherits the page's.
    const address = JSON.stringify(new URL("worker.js", location).href);
    const source = `import(${address}).catch((error) => postMessage({ failure: String(error) }))`;
    this.worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.isReady = false;
  }

  call(name, ...given) {
    if (!this.worker) this.start();
    return new Promise((resolve, reject) => {
      this.waiting.push({ message: { name, given }, resolve, reject, printed: 0 });
      this.next();
    });
  }

  /** Ends every call. Only ending its worker can interrupt one that has begun. */
  stop(reason) {
    if (this.current) {
      this.discardWorker();
      this.start();
    }
    for (const call of [this.finish(), ...this.waiting.splice(0)]) call?.reject(reason);
  }

  discardWorker() {
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = null;
  }

  next() {
    if (!this.isReady || this.current || !this.waiting.length) return;
    this.current = this.waiting.shift();
    const tooLong = new Halted(`The program was stopped after ${SECONDS} seconds. Does it have a loop that never ends?`);
    this.timer = setTimeout(() => this.stop(tooLong), SECONDS * 1000);
    this.started = performance.now();
    this.worker.postMessage(this.current.message);
  }

  finish() {
    const call = this.current;
    clearTimeout(this.timer);
    this.current = null;
    return call;
  }

  receive({ progress, ready, output, stream, result, failure }) {
    if (progress) this.listeners.progress(progress);
    if (ready) this.isReady = true;
    if (output && this.current) this.print(output, stream);
    if (result) this.finish()?.resolve({ ...result, seconds: (performance.now() - this.started) / 1000 });
    if (failure) this.fail(failure);
    this.next();
  }

  print(text, stream) {
    this.listeners.output(text.slice(0, CHARACTERS - this.current.printed), stream);
    this.current.printed += text.length;
    if (this.current.printed <= CHARACTERS) return;
    this.stop(new Halted(`The program was stopped after it had printed ${CHARACTERS.toLocaleString("en")} characters.`));
  }

  fail(failure) {
    if (!this.isReady) {
      this.discardWorker();
      this.stop(new Halted(`Python did not load: ${failure}`));
    } else if (/call stack|too much recursion/.test(failure)) {
      this.stop(new Overflowed("The program recursed, or is nested, more deeply than a browser allows."));
    } else {
      this.stop(new Halted(`Python itself stopped: ${failure}`));
    }
  }
}
