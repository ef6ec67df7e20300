import { type Remote, wrap } from "comlink";

/**
 * Starts the module at `url` as a worker, and gives what it exposes. A worker that is started from
 * its own address takes no policy from the page's tag; one that is started from a blob inherits it.
 */
export function startWorker<Api>(url: string): Remote<Api> {
  const source = `import ${JSON.stringify(new URL(url, document.baseURI).href)};`;
  const blob = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(blob, { type: "module" });
  worker.addEventListener("error", () =>
    reportError(new Error("A part of the playground could not be loaded. Reload the page.")),
  );
  return wrap(worker);
}
