import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { createPil } from "./program.js";
import { BIN, definitionOf, sandbox } from "./testing/sandbox.js";

const def = definitionOf("id U64", "note STRING");

test("--version prints the version", () => {
  expect(sandbox().spawn("--version")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
});

test("every command's help has an example of it", () => {
  for (const command of createPil().commands) {
    let help = "";
    command.configureOutput({ writeOut: (part) => (help += part) }).outputHelp();
    expect(help.split("Examples:")[1]).toContain(`pil ${command.name()} `);
  }
});

test.each([
  ["pakc", 2, "Did you mean pack?"],
  ["encode", 2, "missing required argument 'DEF'"],
  ["pack def --level 10", 2, "from 1 to 9"],
  ["pack - -", 2, "cannot both come from stdin"],
  ["pack def --encoding klingon", 2, "is no encoding"],
  ["decode def --fields nope", 2, 'there is no field "nope"'],
  ["pack def missing.json", 1, "missing.json: no such file"],
  ["pack def rows.csv -o nowhere/out", 1, "nowhere: no such file"],
  ["pack rows.csv def", 1, "name the Definition before it"],
  ["pack rows.jsonl def", 1, "name the Definition before it"],
  ["unpack def rows.csv", 1, "This is text"],
])("pil %s exits with %i and a message, not a stack trace", (line, status, message) => {
  const result = sandbox({
    def,
    "rows.jsonl": "{}\n{}\n",
    "rows.csv": "id,note\n1,a long enough note\n",
  }).spawn(line);
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test("64-bit integers pass through pipes exactly", () => {
  const box = sandbox({ def });
  const json = '{"id":18446744073709551615}\n{"id":9007199254740993,"note":null}\n';
  expect(box.spawn("unpack def", box.spawn("pack def -z", json).bytes).stdout).toBe(json);
  const frames = box.spawn("encode def", "id\n18446744073709551615\n").bytes;
  expect(box.spawn("decode def --to csv -f id", frames).stdout).toBe("id\n18446744073709551615\n");
});

test("a bad record far into a file is named by line and field", async () => {
  const rows = '{"id":1,"note":"some text"}\n\n'.repeat(20_000);
  const box = sandbox({ def, range: `${rows}{"id":-1}\n{"x":1}`, key: `${rows}{"x":1}` });
  await expect(box.run("pack @def @range -o @out")).rejects.toThrow('line 40001, field "id"');
  await expect(box.run("encode @def @key -o @out")).rejects.toThrow('line 40001, field "x"');
});

test("a closed pipe ends the command quietly", async () => {
  const box = sandbox({ def, frames: Buffer.alloc(2_000_000) });
  const child = spawn(process.execPath, [BIN, "decode", "def", "frames"], { cwd: box.folder });
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
});

test("bad data ends the command while its input is still open", async () => {
  const child = spawn(process.execPath, [BIN, "encode", "def"], { cwd: sandbox({ def }).folder });
  child.stdin.write('{"id":"x"}\n');
  expect(await once(child, "exit")).toEqual([1, null]);
});
