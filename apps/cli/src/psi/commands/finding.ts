import { escapeLine } from "@pilpack/core/escape";
import type { SearchOptions } from "@pilpack/psi";
import type { RecallOptions } from "@pilpack/psi/recall";
import type { Command } from "commander";
import { wholeNumber } from "../../terminal/options.js";
import { withExamples } from "../../terminal/program.js";
import { type JsonOption, noteLine, printLines, printPart } from "../output.js";
import { packCommand, packOf } from "../pack.js";

/** Adds `recall` and `search`. */
export function addFinding(program: Command): void {
  const recallCommand = packCommand(program, "recall", "find what best answers a question")
    .argument("<question...>", "a question, or a few words")
    .option("--top <n>", "give this many hits (default: 10)", wholeNumber());
  withSharedOptions(recallCommand).action(recall);
  withExamples(recallCommand, 'psi recall iris.psi "When did I twist my ankle?"');

  const searchCommand = packCommand(
    program,
    "search",
    "find exact text in open sections and messages",
  )
    .argument("<text>", "plain text, not a pattern")
    .option("--match-case", "tell capitals from small letters")
    .option("--last <n>", "of the messages that hold it, only the newest n", wholeNumber());
  withSharedOptions(searchCommand).action(search);
  withExamples(searchCommand, 'psi search iris.psi "tide table" --last 5');
}

function withSharedOptions(command: Command): Command {
  return command
    .option("--since <date>", "only from this year, month, day or time on, such as 2026-11")
    .option("--until <date>", "only up to the end of this one")
    .option("--json", "print one JSON object for each hit");
}

async function recall(
  _path: string,
  words: string[],
  { json, top, ...period }: JsonOption & Omit<RecallOptions, "limit"> & { top?: number },
  command: Command,
): Promise<void> {
  const { recall, describeRecollections } = await import("@pilpack/psi/recall");
  const hits = await recall(await packOf(command), words.join(" "), { ...period, limit: top });
  if (json) await printPart(hits.map((hit) => `${JSON.stringify(hit)}\n`).join(""));
  else printLines(describeRecollections(hits));
  if (hits.length === 0) noteLine("Nothing open holds those words.");
}

async function search(
  _path: string,
  query: string,
  { json, ...options }: JsonOption & SearchOptions,
  command: Command,
): Promise<void> {
  const { describeHit } = await import("@pilpack/psi");
  let found = false;
  for await (const hit of (await packOf(command)).search(query, options)) {
    const { section, line, text, field, timestamp, speaker, message } = hit;
    const ids = { id: message?.id, conversationId: message?.conversationId };
    // A line or a message is shown whole, but an attachment can be a book.
    const isWhole = (field ?? "content") === "content";
    const excerpt = isWhole ? text.replace(/[\r\n\t]+/g, " ") : hit.excerpt;
    const listed = json
      ? JSON.stringify({ section, line, text, field, timestamp, speaker, ...ids })
      : escapeLine(describeHit({ ...hit, excerpt }));
    await printPart(`${listed}\n`);
    found = true;
  }
  if (!found) noteLine("Nothing open holds that text.");
}
