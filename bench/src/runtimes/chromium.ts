import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { chromium, type Browser } from "playwright-core";
import { chromiumOrSkip } from "../../../scripts/chromium.js";
import { bundle } from "../bundle.js";
import type { Cell } from "../cells/heat.js";
import { datasetUrl } from "../shapes/files.js";
import type { Engine } from "./runtime.js";

/** Only an isolated page gets a clock that is finer than 100 µs. */
const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/** A new page, in a process of its own, for each plan. Nothing, if there is no browser. */
export async function startChromium(): Promise<Engine | undefined> {
  const launch = chromiumOrSkip("the benchmark in Chromium");
  if (!launch) return undefined;
  const server = await serve();
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const browser = await chromium.launch(launch);
  return {
    measure(plan) {
      const query = new URLSearchParams({ plan: JSON.stringify(plan) }).toString();
      return visit(browser, `${origin}/${plan.codegen ? "open" : "strict"}?${query}`);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

async function visit(browser: Browser, url: string): Promise<Cell[]> {
  const page = await browser.newPage();
  try {
    return await new Promise((resolve, reject) => {
      page.on("console", (message) => {
        if (message.type() === "info") resolve(JSON.parse(message.text()) as Cell[]);
      });
      page.on("pageerror", reject);
      page.on("crash", () => reject(new Error("The page crashed.")));
      page.goto(url, { waitUntil: "commit" }).catch(reject);
    });
  } finally {
    await page.close();
  }
}

async function serve(): Promise<Server> {
  const script = await bundle({
    input: fileURLToPath(new URL("page.js", import.meta.url)),
    // avsc 5 needs Node's `buffer` and `util`. The browser port of the latter reads `process.env`.
    resolve: {
      modules: ["node_modules", fileURLToPath(new URL("../../node_modules", import.meta.url))],
    },
    transform: { define: { "process.env": "{}" } },
  });
  const server = createServer((request, response) => {
    const [, route, name] = new URL(request.url!, "http://localhost").pathname.split("/");
    if (route === "data" && name) {
      void readFile(datasetUrl(name)).then((file) => response.end(file));
    } else if (route === "page.js") {
      response.writeHead(200, { "Content-Type": "text/javascript; charset=utf-8" }).end(script);
    } else {
      const policy = route === "strict" && { "Content-Security-Policy": "script-src 'self'" };
      response.writeHead(200, { "Content-Type": "text/html", ...ISOLATED, ...policy });
      response.end('<script type="module" src="/page.js"></script>');
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.unref();
}
