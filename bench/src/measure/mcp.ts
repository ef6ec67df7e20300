import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { REPORT_MEMORY } from "./process.js";

const SERVER = fileURLToPath(
  new URL("bin/psi-mcp.js", import.meta.resolve("@pilpack/psi-mcp/package.json")),
);

/** Calls a tool, and gives its text and how long the answer took to come. */
export type Call = (tool: string, args: object) => Promise<{ text: string; nanoseconds: number }>;

interface Reply {
  result: { content: { text: string }[]; isError?: boolean };
}

/** Lends a connection to a new `psi-mcp`, and gives the most memory that it had resident. */
export async function withServer(
  pack: string,
  use: (call: Call) => Promise<void>,
): Promise<number> {
  const child = spawn(
    process.execPath,
    [...process.execArgv, "--import", REPORT_MEMORY, SERVER, pack],
    {
      stdio: ["pipe", "pipe", "inherit", "pipe"],
    },
  );
  const memory = text(child.stdio[3] as Readable);
  const replies = createInterface({ input: child.stdout! })[Symbol.asyncIterator]();
  let id = 0;
  const ask = async (method: string, params: object): Promise<Reply> => {
    child.stdin!.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params })}\n`);
    return JSON.parse((await replies.next()).value as string) as Reply;
  };
  try {
    const clientInfo = { name: "bench", version: "1" };
    await ask("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
    await use(async (name, args) => {
      const start = performance.now();
      const { content, isError } = (await ask("tools/call", { name, arguments: args })).result;
      assert.ok(!isError, content[0]!.text);
      return { text: content[0]!.text, nanoseconds: (performance.now() - start) * 1e6 };
    });
  } finally {
    child.stdin!.end();
  }
  await once(child, "close");
  return parseInt(await memory);
}
