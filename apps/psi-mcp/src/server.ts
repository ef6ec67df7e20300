import { McpServer } from "@modelcontextprotocol/server";
import type { EditablePack } from "@pilpack/psi/edit";
import { addFinding } from "./finding.js";
import { bootPrompt, instructionsOf } from "./instructions.js";
import { addReading } from "./reading.js";
import { version } from "./version.js";
import { addWriting } from "./writing.js";

/** Options of `createServer`. */
export interface ServerOptions {
  /** Offers no tool that writes. Default false. */
  readonly readOnly?: boolean;
}

/** Makes a server for one connection to a pack. It reads only through the pack's handle, so seals hold. */
export async function createServer(
  pack: EditablePack,
  { readOnly = false }: ServerOptions = {},
): Promise<McpServer> {
  const server = new McpServer(
    { name: "psi-mcp", version },
    { instructions: await instructionsOf(pack, readOnly) },
  );
  server.registerPrompt(
    "boot",
    { title: "Boot the identity", description: "The text that boots this pack's identity." },
    async () => ({
      messages: [{ role: "user", content: { type: "text", text: await bootPrompt(pack) } }],
    }),
  );
  addReading(server, pack);
  addFinding(server, pack);
  if (!readOnly) addWriting(server, pack);
  return server;
}
