import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { build } from "rolldown";
import { chromiumOrSkip } from "../../../scripts/chromium.js";

/** Nothing listens here: the page's requests are all answered by `inNewBrowser`. */
const ORIGIN = "http://localhost";

/** Only an isolated page gets a clock that is finer than 100 µs. */
const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/**
 * As `inNewProcess`, in a new Chromium. The page may import any module by its path on disk.
 * Gives nothing if there is no browser.
 */
export async function inNewBrowser<Request, Result>(
  module: string,
  exported: (request: Request) => Promise<Result>,
  request: Request,
  { noCodegen = false },
): Promise<Result | undefined> {
  const launch = chromiumOrSkip("the benchmark in Chromium");
  if (!launch) return undefined;
  // The page starts the work itself: code that a debugger starts is exempt from the page's policy.
  const files: Record<string, string> = {
    "/": '<script type="module" src="/start.js"></script>',
    "/request": JSON.stringify(request),
    "/start.js": `import { ${exported.name} as call } from "${new URL(module).pathname}";
      console.info(JSON.stringify(await call(await (await fetch("/request")).json())));`,
  };
  const headers = {
    ...ISOLATED,
    ...(noCodegen && { "Content-Security-Policy": "script-src 'self'" }),
  };
  const browser = await chromium.launch(launch);
  try {
    const page = await browser.newPage();
    await page.route("**", async (route) => {
      const path = new URL(route.request().url()).pathname;
      const contentType = path === "/" ? "text/html" : "text/javascript; charset=utf-8";
      await route.fulfill({ headers, contentType, body: files[path] ?? (await bundle(path)) });
    });
    return await new Promise((resolve, reject) => {
      page.on("console", (message) => {
        if (message.type() === "info") resolve(JSON.parse(message.text()) as Result);
      });
      page.on("pageerror", reject);
      page.on("crash", () => reject(new Error("The page crashed.")));
      page.goto(ORIGIN, { waitUntil: "commit" }).catch(reject);
    });
  } finally {
    await browser.close();
  }
}

async function bundle(path: string): Promise<string> {
  // avsc needs Node's `buffer` and `util`. Their browser ports are here, and read `process.env`.
  const ports = fileURLToPath(new URL("../../node_modules", import.meta.url));
  const { output } = await build({
    input: fileURLToPath(`file://${path}`),
    platform: "browser",
    resolve: { modules: ["node_modules", ports] },
    transform: { define: { "process.env": "{}" } },
    write: false,
  });
  return output[0].code;
}
