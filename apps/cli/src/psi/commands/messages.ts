import type { Messages } from "@pilpack/psi";
import type { EditablePack } from "@pilpack/psi/edit";
import { type Command, Option } from "commander";
import { DataError } from "../../terminal/exit.js";
import { wholeNumber } from "../../terminal/options.js";
import { withExamples } from "../../terminal/program.js";
import { readAddition } from "../input.js";
import { counted, type JsonOption, noteLine, printPart } from "../output.js";
import { packCommand, packOf } from "../pack.js";

interface Options extends JsonOption {
  readonly last?: number;
  readonly add?: "user" | "identity";
  readonly recount?: boolean;
}

/** Bad lines after this many are only counted. */
const MOST_NOTED = 10;

/** Adds `messages`. */
export function addMessages(program: Command): void {
  const add = new Option("--add <speaker>", "append stdin as one message")
    .choices(["user", "identity"])
    .conflicts(["last", "json", "recount"]);
  const recount = new Option("--recount", "set messageCount to what the file holds");
  const command = packCommand(program, "messages", "print the conversation record, or add to it")
    .option("--last <n>", "only the last n, without reading the rest", wholeNumber())
    .option("--json", "print each message's line as it is stored")
    .addOption(add)
    .addOption(recount.conflicts(["last", "json"]))
    .action(messages);
  withExamples(
    command,
    "psi messages iris.psi --last 20",
    'echo "Good morning." | psi messages iris.psi --add user',
  );
}

async function messages(_path: string, options: Options, command: Command): Promise<void> {
  const pack = await packOf(command);
  if (options.add) {
    const content = (await readAddition(command)).replace(/\r?\n$/, "");
    await pack.appendMessages([{ isUser: options.add === "user", content }]);
  } else if (options.recount) {
    await pack.recountMessages();
    const { messageCount } = await pack.summary();
    if (messageCount === undefined) noteLine("There are no open messages to count.");
    else noteLine(`The pack holds ${counted(messageCount, "message")}.`);
  } else await printMessages(pack, options);
}

async function printMessages(pack: EditablePack, { last, json }: Options): Promise<void> {
  const { identityName = "identity", messagesFile } = await pack.summary();
  if (messagesFile === undefined) noteLine("The manifest names no messagesFile.");
  const batches: AsyncIterable<Messages> | Messages[] =
    last === undefined ? pack.messages() : [await pack.lastMessages(last)];
  const transcribe = (await import("../transcript.js")).transcriber(identityName);
  let [good, bad] = [0, 0];
  for await (const { messages, lines, badLines } of batches) {
    good += messages.length;
    const shown = lines.map(({ text, message }) =>
      message ? `${json ? text : (transcribe(message) ?? text)}\n` : "",
    );
    await printPart(shown.join(""));
    for (const line of badLines) {
      const where = line < 0 ? `${-line} from the end` : line;
      if (++bad <= MOST_NOTED) {
        noteLine(`Line ${where} is not a whole JSON object, and was skipped.`);
      }
    }
  }
  if (bad > MOST_NOTED) noteLine(`${counted(bad, "line")} were skipped in all.`);
  if (bad > 0 && good === 0) {
    throw new DataError(
      "No line is a message. The file must be UTF-8, with one JSON object to a line " +
        "(not a JSON array), and its lines must end in LF or CRLF.",
    );
  }
}
