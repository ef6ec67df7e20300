import { isUtf8 } from "node:buffer";
import type { Command } from "commander";
import { DataError } from "../terminal/exit.js";
import { note } from "../terminal/print.js";
import { optionsOf } from "./pack.js";

/** All of stdin as text, exactly as it came. No error quotes it: it may be bound for a seal. */
export async function readInput(command: Command): Promise<string> {
  const { textBytes } = (await optionsOf(command)).limits;
  if (process.stdin.isTTY) note("Type the text, then Ctrl-D on a line of its own.");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if ((size += chunk.length) > textBytes) {
      throw new DataError(`The input is over the limit textBytes (${textBytes}).`);
    }
  }
  const bytes = Buffer.concat(chunks);
  if (!isUtf8(bytes)) {
    throw new DataError("The input is not UTF-8. Save it as UTF-8 and try again.");
  }
  return bytes.toString();
}

/** Like `readInput`, for text that goes after other text, where a byte-order mark has no place. */
export async function readAddition(command: Command): Promise<string> {
  const text = (await readInput(command)).replace(/^\uFEFF/, "");
  if (text === "") throw new DataError("The input is empty, so nothing was added.");
  return text;
}
