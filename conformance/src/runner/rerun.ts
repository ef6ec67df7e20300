import { relative } from "node:path";
import type { Options } from "./options.js";

/** The shell command that runs one check again as this run did. */
export function rerunCommand(id: string, { strict, command }: Options): string {
  const runner = ["node", relative(".", process.argv[1]!), ...(strict ? ["--strict"] : [])];
  return [...runner, "--verbose", "--only", id, "--", ...command].map(shellWord).join(" ");
}

function shellWord(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
