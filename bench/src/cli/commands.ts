import assert from "node:assert/strict";
import { count, duration } from "../format.js";
import { median } from "../race.js";
import type { Findings } from "../suite.js";
import type { Workspace } from "./workspace.js";

interface Command {
  /** `x` stands for the data set's name. */
  line: string;
  /** The file that it makes for a later command to read back. */
  makes?: string;
  /** A file that its output must equal, or a pattern that it must match. */
  gives?: string | RegExp;
}

const COMMANDS: Command[] = [
  { line: "infer x.jsonl", gives: "x.def" },
  { line: "encode x.def x.jsonl", makes: "x.pil" },
  { line: "decode x.def x.pil", gives: "x.jsonl" },
  { line: "pack x.def x.jsonl --gzip", makes: "x.gz.pac" },
  { line: "unpack x.def x.gz.pac --to json", makes: "x.json" },
  { line: "pack x.def x.json", gives: "x.pac" },
  { line: "unpack x.def x.pac --to csv", makes: "x.csv" },
  { line: "pack x.def x.csv", gives: "x.pac" },
  { line: "check x.def x.pac", gives: /valid records/ },
  { line: "explain x.def x.pac", gives: /record 2/ },
  { line: "compile x.def", makes: "x.cbor" },
  { line: "types x.cbor", gives: /export const definition/ },
];

/** Times every command on a small and a large file, and checks what each wrote. */
export function timeCommands(workspace: Workspace, records: number): Findings {
  function time({ line, makes, gives }: Command, name: string, rounds: number): string {
    const named = (text: string): string => text.replace(/\bx\./g, `${name}.`);
    const samples = Array.from({ length: rounds }, () => {
      const start = performance.now();
      workspace.pil(named(line), makes && named(makes));
      return (performance.now() - start) * 1e6;
    });
    if (gives instanceof RegExp) assert.match(workspace.read("stdout").toString(), gives);
    else if (gives) assert(workspace.read("stdout").equals(workspace.read(named(gives))), line);
    return duration(median(samples));
  }

  const rows = COMMANDS.map((command) => [
    `\`pil ${command.line}\``,
    time(command, "cars", 3),
    time(command, "flights", 1),
  ]);
  const header = ["Command", "406 cars", `${count(records)} flights`];
  return {
    tables: [
      {
        title: "Every `pil` command",
        note: "Whole processes, with Node's own start.",
        header,
        rows,
      },
    ],
  };
}
