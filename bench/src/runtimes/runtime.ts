import { selects } from "../suite.js";
import { inNode } from "./node.js";

/** A JavaScript engine, with code generation allowed or forbidden. */
export interface Runtime {
  name: string;
  engine: "node" | "chromium";
  codegen: boolean;
}

/** Performs a task in a new process or page, where nothing that ran before can slow it. */
export type Perform = <Reply>(request: unknown) => Promise<Reply>;

/** Everywhere that calls are timed. */
export const RUNTIMES: Runtime[] = [
  { name: "node", engine: "node", codegen: true },
  { name: "node-no-codegen", engine: "node", codegen: false },
  { name: "chromium", engine: "chromium", codegen: true },
  { name: "chromium-no-codegen", engine: "chromium", codegen: false },
];

/** Readies a task in each selected runtime in turn. Chromium is skipped if there is none. */
export async function* runtimesFor(
  task: URL,
  filter: string[],
): AsyncGenerator<[Runtime, Perform]> {
  for (const runtime of RUNTIMES.filter(({ name }) => selects(filter, name))) {
    if (runtime.engine === "node") {
      yield [runtime, (request) => inNode(task, request, runtime.codegen)];
      continue;
    }
    const browser = await (await import("./chromium.js")).startChromium(task, runtime.codegen);
    if (!browser) continue;
    try {
      yield [runtime, browser.perform];
    } finally {
      await browser.close();
    }
  }
}
