import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { InMemoryTransport } from "@modelcontextprotocol/server";
import { memoryStorage } from "@pilpack/psi";
import { editPack } from "@pilpack/psi/edit";
import { onTestFinished } from "vitest";
import { createServer } from "../server.js";

export const BIN = join(import.meta.dirname, "../../bin/psi-mcp.js");

async function connected(transport, name, options = {}) {
  const client = new Client({ name, version: "1.2" }, options);
  await client.connect(transport);
  onTestFinished(() => client.close());
  /** A tool's first block of text, and what it says after that. */
  const call = async (name, args = {}) => {
    const { content, isError = false } = await client.callTool({ name, arguments: args });
    return { text: content[0].text, note: content[1]?.text, isError };
  };
  return { client, call };
}

/** The SDK's client, talking to the command. */
export function overStdio(args, options) {
  return fromSettings({ command: process.execPath, args: [BIN, ...args] }, options);
}

/** The SDK's client, talking to the server that some settings start. */
export function fromSettings(settings, options) {
  return connected(new StdioClientTransport(settings), "Test Client", options);
}

/** The SDK's client, talking to a server in this process over a pack in memory. */
export function inMemory(files, name) {
  return serving(editPack(memoryStorage(files, "iris.psi")), name);
}

/** The same over any pack. */
export async function serving(pack, name = "Test Client", options = {}) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await (await createServer(pack, options)).connect(far);
  return { pack, ...(await connected(near, name)) };
}

export const versionIn = ({ note, text }) => /Version: (\w+)/.exec(note ?? text)?.[1];
