import type { McpServer } from "@modelcontextprotocol/server";
import type { MessageLine, Pack, Section } from "@pilpack/psi";
import { z } from "zod";
import { answer, READS, Refusal } from "./answers.js";
import { cursor, pageOf, versionOf } from "./pages.js";

/** The text that boots the identity, and what it lacks. */
export async function bootText(pack: Pack): Promise<string> {
  const { identityName = "This identity", text, withheld } = await pack.boot();
  const lacks = withheld.map(({ name, reason }) => `\n[${name} was not booted: ${reason}.]`);
  const empty = `[${identityName} has no boot text yet. list_sections shows what the pack holds.]`;
  return (text.trim() ? text : empty) + lacks.join("");
}

/** Adds the tools that read a pack as it stands. */
export function addReading(server: McpServer, pack: Pack): void {
  server.registerTool(
    "boot",
    {
      title: "Boot the identity",
      description:
        "The sections that boot this pack's identity, in order and as they are now. Call it at " +
        "the start of a conversation, unless you have been given that text and not told to call.",
      inputSchema: z.strictObject({ cursor }),
      annotations: READS,
    },
    (args) => answer(async () => pageOf(await bootText(pack), args.cursor)),
  );

  server.registerTool(
    "list_sections",
    {
      title: "List the sections",
      description: "The identity's name, its sections, and which of them are booted or sealed.",
      inputSchema: z.strictObject({ cursor }),
      annotations: READS,
    },
    (args) => answer(async () => pageOf(await contents(pack), args.cursor)),
  );

  server.registerTool(
    "read_section",
    {
      title: "Read a section",
      description:
        "The text of an open section. Its last page gives the version that revise_section " +
        "takes. A sealed section cannot be read.",
      inputSchema: z.strictObject({
        section: z.string().describe("Its name in list_sections, such as facts.md."),
        cursor,
      }),
      annotations: READS,
    },
    (args) =>
      answer(async () => {
        if (args.section === (await pack.summary()).messagesFile) {
          throw new Refusal("That is the record of messages. Use read_messages, recall or search.");
        }
        const text = await pack.read(args.section);
        return pageOf(text, args.cursor, `End of the section. Version: ${versionOf(text)}`);
      }),
  );

  server.registerTool(
    "read_messages",
    {
      title: "Read messages",
      description:
        "Messages of past conversations, oldest first, as one JSON object to a line: the most " +
        "recent, or those from a line that recall or search gave.",
      inputSchema: z.strictObject({
        count: z.int().min(1).max(500).default(20).describe("How many messages."),
        from_line: z.int().min(1).optional().describe("Where to start; 1 is the oldest."),
        cursor,
      }),
      annotations: READS,
    },
    (args) =>
      answer(async () => {
        const { count, from_line: from } = args;
        const lines =
          from === undefined
            ? (await pack.lastMessages(count)).lines.filter(({ message }) => message)
            : await linesFrom(pack, from, count + 1);
        const next = lines[count]?.number;
        const rest =
          from === undefined
            ? lines.length === count && "For earlier messages, raise count or give from_line."
            : next && `For later messages, call again with from_line ${next}.`;
        const shown = lines.slice(0, count).map(({ text }) => text);
        return pageOf(shown.join("\n") || "There are no such messages.", args.cursor, rest || "");
      }),
  );
}

async function contents(pack: Pack): Promise<string> {
  const { identityName, injectionOrder, messagesFile, messageCount } = await pack.summary();
  const describe = ({ name, state, size }: Section): string => {
    if (state === "sealed") return "sealed: it can be appended to, and never read";
    if (name === messagesFile) return `${messageCount ?? "the"} messages, for read_messages`;
    const kind = size === undefined ? state : `${size} bytes`;
    return injectionOrder.includes(name) ? `${kind}, booted` : kind;
  };
  const sections = await pack.sections();
  const lines = sections.map((section) => `${JSON.stringify(section.name)}: ${describe(section)}`);
  return [`Identity: ${identityName ?? "(no name)"}`, ...lines].join("\n");
}

async function linesFrom(pack: Pack, from: number, count: number): Promise<MessageLine[]> {
  const found: MessageLine[] = [];
  for await (const { lines } of pack.messages()) {
    for (const line of lines) {
      if (line.message && line.number >= from && found.push(line) === count) return found;
    }
  }
  return found;
}
