import {
  type CallToolResult,
  CLIENT_INFO_META_KEY,
  type Implementation,
  type McpServer,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { PsiError } from "@pilpack/psi";
import type { EditablePack } from "@pilpack/psi/edit";
import { answer } from "./answers.js";

/** Runs a change, on a handle that calls it off if its request is cancelled, and gives its result. */
export type Writer = (
  context: ServerContext,
  change: (pack: EditablePack) => Promise<string>,
) => Promise<CallToolResult>;

/** Runs a connection's changes in the order asked. The first that succeeds is noted in CUSTODY.md. */
export function writerFor(server: McpServer, pack: EditablePack): Writer {
  let isNoted = false;
  let last: Promise<unknown> = Promise.resolve();
  const run: Writer = (context, change) =>
    answer(async () => {
      const done = await change(pack.withSignal(context.mcpReq.signal));
      try {
        if (!isNoted)
          await pack.recordCustody(`Written to over MCP by ${clientOf(server, context)}.`);
        isNoted = true;
        return done;
      } catch (error) {
        if (!(error instanceof PsiError)) throw error;
        // The change stands. As an error, this would invite the model to make it again.
        return `${done} CUSTODY.md could not be added to, so tell the pack's keeper: ${error.message}`;
      }
    });
  return (context, change) => {
    const result = last.then(() => run(context, change));
    last = result.catch(() => undefined);
    return result;
  };
}

/** The client's own name for itself, made safe for one line of the ledger. */
function clientOf({ server }: McpServer, { mcpReq }: ServerContext): string {
  const envelope: Record<string, Implementation | undefined> = { ...mcpReq.envelope };
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Clients from before 2026 give their name only when they connect.
  const client = envelope[CLIENT_INFO_META_KEY] ?? server.getClientVersion();
  if (!client) return "a client that gave no name";
  const name = `${client.name} ${client.version}`.slice(0, 100).replace(/[\p{C}\s]+/gu, " ");
  return JSON.stringify(name.trim());
}
