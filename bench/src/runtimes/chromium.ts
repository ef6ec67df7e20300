import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { chromium, type Browser } from "playwright-core";
import { chromiumOrSkip } from "../../../scripts/chromium.js";
import { bundle } from "../bundle.js";
import { datasetUrl } from "../shapes/files.js";
import type { Perform } from "./runtime.js";

/** Only an isolated page gets a clock that is finer than 100 µs. */
const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

const NO_CODEGEN = { "Content-Security-Policy": "script-src 'self'" };

/** A browser that performs one task in a new page each time. Nothing, if there is no browser. */
export async function startChromium(
  task: URL,
  codegen: boolean,
): Promise<{ perform: Perform; close: () => Promise<void> } | undefined> {
  const launch = chromiumOrSkip("the benchmark in Chromium");
  if (!launch) return undefined;
  const server = await serve(await bundleTask(task), codegen);
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const browser = await chromium.launch(launch);
  return {
    perform: (request) =>
      visit(browser, `${origin}/?request=${encodeURIComponent(JSON.stringify(request))}`),
    async close() {
      await browser.close();
      server.close();
    },
  };
}

async function visit<Reply>(browser: Browser, url: string): Promise<Reply> {
  const page = await browser.newPage();
  try {
    return await new Promise((resolve, reject) => {
      page.on("console", (message) => {
        if (message.type() === "info") resolve(JSON.parse(message.text()) as Reply);
      });
      page.on("pageerror", reject);
      page.on("crash", () => reject(new Error("The page crashed.")));
      page.goto(url, { waitUntil: "commit" }).catch(reject);
    });
  } finally {
    await page.close();
  }
}

function bundleTask(task: URL): Promise<string> {
  // avsc 5 needs Node's `buffer` and `util`. Their browser ports are here, and read `process.env`.
  const ports = fileURLToPath(new URL("../../node_modules", import.meta.url));
  return bundle({
    input: fileURLToPath(task),
    resolve: { modules: ["node_modules", ports] },
    transform: { define: { "process.env": "{}" } },
  });
}

async function serve(task: string, codegen: boolean): Promise<Server> {
  const page = await readFile(new URL("page.js", import.meta.url));
  const server = createServer((request, response) => {
    const [, route, name] = new URL(request.url!, "http://localhost").pathname.split("/");
    if (route === "data" && name) {
      void readFile(datasetUrl(name)).then((file) => response.end(file));
    } else if (route === "page.js" || route === "task.js") {
      response.writeHead(200, { "Content-Type": "text/javascript" });
      response.end(route === "page.js" ? page : task);
    } else {
      response.writeHead(200, {
        "Content-Type": "text/html",
        ...ISOLATED,
        ...(!codegen && NO_CODEGEN),
      });
      response.end('<script type="module" src="/page.js"></script>');
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.unref();
}
