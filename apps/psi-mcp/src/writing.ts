import { posix } from "node:path";
import type { McpServer } from "@modelcontextprotocol/server";
import { PsiError } from "@pilpack/psi";
import type { EditablePack } from "@pilpack/psi/edit";
import { z } from "zod";
import { Refusal } from "./answers.js";
import { writerFor } from "./custody.js";
import { removingKeys } from "./keys.js";
import { versionOf } from "./pages.js";
import { recorder, RECORDING } from "./recording.js";

const adds = {
  readOnlyHint: false,
  destructiveHint: false,
  idempotentHint: false,
  openWorldHint: false,
};

const REVISION = z.strictObject({
  section: z.string().describe("An open section that exists."),
  text: z.string().describe("The new text: of the passage if one is given, or else of it all."),
  passage: z
    .string()
    .min(1)
    .optional()
    .describe("The exact words to replace; they must occur once."),
  version: z.string().optional().describe("From read_section. Needed unless a passage is given."),
});

/** Adds the tools that change the pack. None can unseal, remove or share. */
export function addWriting(server: McpServer, pack: EditablePack): void {
  const write = writerFor(server, pack);
  const record = recorder();

  server.registerTool(
    "revise_section",
    {
      title: "Revise a section",
      description:
        "Replaces one passage of an open section, or all of its text. It is refused if that would " +
        "overwrite a change that you have not seen. The earlier text is kept in the history.",
      inputSchema: REVISION,
      annotations: { ...adds, destructiveHint: true },
    },
    (args, context) =>
      write(context, (pack) =>
        removingKeys((keyless) => revise(pack, { ...args, text: keyless(args.text) })),
      ),
  );

  server.registerTool(
    "append_section",
    {
      title: "Add to a section",
      description:
        "Adds lines to the end of any section. A sealed one takes them blind: they can never be " +
        "read back. A name that is not in the pack makes a new section, which is open.",
      inputSchema: z.strictObject({
        section: z.string().describe("Its name in list_sections, or a new name such as notes.md."),
        text: z.string().min(1),
      }),
      annotations: adds,
    },
    ({ section, text }, context) =>
      write(context, (pack) => removingKeys((keyless) => append(pack, section, keyless(text)))),
  );

  server.registerTool(
    "record_messages",
    {
      title: "Record messages",
      description:
        "Adds messages of this conversation to the pack's record, in order and dated now. " +
        "Give each one word for word. A call that you repeat adds nothing twice.",
      inputSchema: RECORDING,
      annotations: adds,
    },
    (args, context) =>
      write(context, (pack) =>
        removingKeys((keyless) => {
          const messages = args.messages.map((each) => ({
            ...each,
            content: keyless(each.content),
          }));
          return record(pack, { ...args, messages });
        }),
      ),
  );
}

async function append(pack: EditablePack, section: string, text: string): Promise<string> {
  await checkIsProse(pack, section);
  await pack.append(section, text.endsWith("\n") ? text : `${text}\n`, { onNewLine: true });
  return `Added to ${JSON.stringify(section)}.`;
}

async function revise(pack: EditablePack, args: z.infer<typeof REVISION>): Promise<string> {
  const { section, passage, version } = args;
  const name = JSON.stringify(section);
  await checkIsProse(pack, section);
  const old = await pack.read(section).catch((error: unknown) => {
    if (!(error instanceof PsiError) || !["sealed", "not-found"].includes(error.code)) throw error;
    throw new Refusal(`${error.message} It cannot be revised, but append_section can add to it.`);
  });
  if (version === undefined ? passage === undefined : version !== versionOf(old)) {
    const cause = version === undefined ? "No version was given" : `${name} has changed since then`;
    throw new Refusal(
      `${cause}, so nothing was written. Read all of it with read_section, and call again ` +
        "with a text that keeps what is there now, and with the version from its last page.",
    );
  }

  // A model writes LF, whatever it has read.
  const asInFile = (text: string): string =>
    old.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text;
  let text = asInFile(args.text);
  if (passage !== undefined) {
    const words = old.includes(passage) ? passage : asInFile(passage);
    const at = old.indexOf(words);
    if (at < 0) throw new Refusal(`${name} has no such passage. Read it again, and quote exactly.`);
    if (at !== old.lastIndexOf(words)) {
      throw new Refusal(
        `${name} has that passage more than once. Quote more of what is around it.`,
      );
    }
    text = old.slice(0, at) + text + old.slice(at + words.length);
  }
  if (!text.trim()) {
    throw new Refusal(`That would empty ${name}. Ask the person who keeps the pack to remove it.`);
  }
  await pack.write(section, text, { replacing: old });
  // After a passage alone, the rest may hold a change that was not seen.
  const next = version === undefined ? "" : ` Version: ${versionOf(text)}`;
  return `Revised ${name}. The earlier text is in the history.${next}`;
}

/** Keeps free text out of the messages, and out of the dotfiles that other programs obey. */
async function checkIsProse(pack: EditablePack, section: string): Promise<void> {
  const plain = (name: string): string =>
    posix.normalize(name.normalize("NFKC").replaceAll("\\", "/")).toLowerCase().trim();
  const { messagesFile = "messages.jsonl" } = await pack.summary();
  if (plain(section).startsWith(plain(messagesFile))) {
    throw new Refusal("That is the record of messages. Add to it with record_messages.");
  }
  if (/(^|\/)\./.test(plain(section))) {
    throw new Refusal("No section's name begins with a dot. Call list_sections for the names.");
  }
}
