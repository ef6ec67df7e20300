import { join } from "node:path";
import { chromium } from "playwright-core";
import { build } from "rolldown";

/** The chunks that a bundler for browsers makes of some code in a project, the entry first. */
export async function bundle(project, code) {
  await project.write("entry.js", code);
  const input = join(project.folder, "entry.js");
  return (await build({ input, platform: "browser", write: false })).output;
}

/** Runs a bundle as a worker in Chromium, where no code may be compiled, and gives its answer to each message. */
export async function answersOfWorker(launch, chunks, messages) {
  const browser = await chromium.launch(launch);
  try {
    const page = await browser.newPage();
    // Nothing listens at this origin: every request is answered here.
    await page.route("**", (route) => {
      const chunk = chunks.find(({ fileName }) => route.request().url().endsWith(`/${fileName}`));
      const headers = { "Content-Security-Policy": "script-src 'self'" };
      const contentType = chunk ? "text/javascript; charset=utf-8" : "text/html";
      return route.fulfill({ headers, contentType, body: chunk?.code ?? "" });
    });
    await page.goto("http://localhost/");
    const answers = [];
    for (const message of messages) answers.push(await page.evaluate(askNewWorker, message));
    return answers;
  } finally {
    await browser.close();
  }
}

function askNewWorker(message) {
  const worker = new Worker("/entry.js", { type: "module" });
  worker.postMessage(message);
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (error) => resolve(error.message);
  });
}
