import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { PILPACK, runRunner, variant } from "../testing/run-runner.js";

test("three bugs are three causes, each with a small case and a command that reruns it", () => {
  const run = runRunner(["--strict", "--only", "frames/*:read"], variant("has three bugs"));
  const groups = run.stdout.split("\n== ").slice(1);

  const headings = groups.map((group) => /^(\d+) checks: (.*)/.exec(group));
  expect(headings.map(([, , title]) => title)).toEqual([
    "goes wrong on reading NULL",
    "goes wrong on reading a negative I16 outside an array",
    expect.stringMatching(/^does not keep the rule: .*mask/),
  ]);
  expect(headings.reduce((sum, [, count]) => sum + Number(count), 0)).toBe(run.failures.length);

  expect(groups[1]).toMatch(/^ {2}definition "v" I16\n {2}bytes {6}80\w{4}$/m);
  expect(groups[1]).toContain('also said  {"trace":"in readFrame"}');

  const [, command] = /^ {2}rerun +(.*)/m.exec(groups[0]);
  const { status, stdout } = spawnSync(command, { shell: true, encoding: "utf8" });
  expect(stdout.match(/^(FAIL|PASS) .*/gm)).toEqual(groups[0].match(/^FAIL .*/gm));
  expect(status).toBe(1);
});

test("a fault in reading a gzip header is one cause, though its cases are in two topics", () => {
  const only = ["--only", "compression/*:read", "--skip", "compression/files"];
  const { stdout } = runRunner(only, variant("refuses a gzip header's own CRC"));
  expect(stdout.match(/^== .*/gm)).toEqual([
    "== 3 checks: goes wrong on reading a gzip header with FHCRC",
  ]);
});

test("a fault that the three timestamp types share is one cause", () => {
  const only = ["--only", "frames/types/*:read"];
  const { stdout } = runRunner(only, variant("reads timestamps as unsigned"));
  expect(stdout.match(/^== .*/gm)).toEqual([
    "== 6 checks: goes wrong on reading a negative timestamp",
  ]);
});

test("a short line buffer is one cause, whatever the operation", () => {
  const only = ["--only", "streams/boundaries/long-frame", "--only", "pac/header/empty"];
  const { stdout } = runRunner(only, variant("reads no line past 64 KiB"));
  expect(stdout.match(/^== .*/gm)).toEqual([
    "== 2 checks: answers no request of over 64 KiB; can it read such a long line?",
  ]);
  expect(stdout).toContain("the implementation exited before it answered");
});

test.each([
  ["frames/cbor/depth-64:read", "calls everything too large", "valid input is past a limit"],
  ["pac/writing/repeated-extension", "writes any PAC", "pac.write: accepted what must be refused"],
])("the heading for %s speaks of the answer", (id, name, heading) => {
  expect(runRunner(["--strict", "--only", id], variant(name)).stdout).toContain(heading);
});

test("an adapter that never answers hello is asked whether it flushes", () => {
  const silent = [process.execPath, "-e", "process.stdin.resume()"];
  const { stderr } = runRunner(["--start-timeout", "0.2"], silent);
  expect(stderr).toContain("does it flush stdout after each line?");
});

test("--requests prints what an adapter can be fed by hand", () => {
  const { stdout } = runRunner(["--requests", "--only", "frames/states/worked-example:read"], []);
  const answer = spawnSync(PILPACK[0], PILPACK.slice(1), { input: stdout, encoding: "utf8" });
  expect(JSON.parse(answer.stdout)).toEqual({ id: 1, record: { state: "authorized", note: "OK" } });
});
