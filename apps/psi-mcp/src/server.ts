import { McpServer } from "@modelcontextprotocol/server";
import { PsiError } from "@pilpack/psi";
import type { EditablePack } from "@pilpack/psi/edit";
import { explain } from "./answers.js";
import { addReading, bootText } from "./reading.js";
import { version } from "./version.js";
import { addWriting } from "./writing.js";

/** Options of `createServer`. */
export interface ServerOptions {
  /** Offers no tool that writes. Default false. */
  readonly readOnly?: boolean;
}

/** An identity should wake whole, but no model has room for more than this beside a conversation. */
const LONGEST_INSTRUCTIONS = 400_000;

/** Makes a server for one connection to a pack. It reads only through the pack's handle, so seals hold. */
export async function createServer(
  pack: EditablePack,
  { readOnly = false }: ServerOptions = {},
): Promise<McpServer> {
  const instructions = (): Promise<string> =>
    bootText(pack).then(
      (text) =>
        text.length > LONGEST_INSTRUCTIONS
          ? "The boot text is too long to give here. Call the boot tool, and read each page."
          : text,
      (error: unknown) => {
        if (error instanceof PsiError) return `The pack does not boot. ${explain(error)}`;
        throw error;
      },
    );
  const server = new McpServer(
    { name: "psi-mcp", version },
    { instructions: await instructions() },
  );
  server.registerPrompt(
    "boot",
    { title: "Boot the identity", description: "The text that boots this pack's identity." },
    async () => ({
      messages: [{ role: "user", content: { type: "text", text: await instructions() } }],
    }),
  );
  addReading(server, pack);
  if (!readOnly) addWriting(server, pack);
  return server;
}
