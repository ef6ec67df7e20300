import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { scratch } from "@pilpack/testing";
import { describe, expect, test } from "vitest";
import { inPackage, PILPACK, runRunner, variant } from "../testing/run-runner.js";

const ONE_CHECK = ["--only", "frames/states/worked-example:read"];

/** A command that answers hello like this, and then nothing. */
const greeting = (hello) => [
  process.execPath,
  "-e",
  `console.log(${JSON.stringify(JSON.stringify({ id: 0, ...hello }))}); process.stdin.resume()`,
];

test("pilpack's own command passes strictly, on real folders", { tags: "sweep" }, () => {
  const { status, stdout, report } = runRunner(["--strict"], PILPACK);
  expect(stdout).toMatch(/pilpack: passed\n$/);
  expect(status).toBe(0);
  // Only a disk that is blind to case, or has no links, skips any.
  expect(report.counts.skipped).toBeLessThan(process.platform === "linux" ? 1 : 10);
});

test("it passes where code may not be generated", { tags: "sweep" }, () => {
  const command = PILPACK.toSpliced(1, 0, "--disallow-code-generation-from-strings");
  expect(runRunner(["--strict", "--skip", "psi"], command).status).toBe(0);
});

describe("a run in which no case ran fails", () => {
  test.each([
    ["no area is declared", [], {}],
    ["the direction is not declared", ONE_CHECK, { frames: ["write"] }],
    ["the filters leave nothing", [...ONE_CHECK, "--skip", "frames"], { frames: ["read"] }],
  ])("when %s", (_, options, areas) => {
    const { status, stdout } = runRunner(options, greeting({ name: "idle", areas }));
    expect(stdout).toContain("No case ran");
    expect(status).toBe(1);
  });

  test.each([
    ["is not there", ["./no-such-program"], "could not be started"],
    ["exits at once", [process.execPath, "-e", ""], "exited before it answered"],
    ["never says hello", [process.execPath, "-e", "process.stdin.resume()"], "hung"],
    ["misspells an area", greeting({ name: "x", areas: { frame: ["read"] } }), '"areas"'],
  ])("when the command %s", (_, command, message) => {
    const { status, stderr } = runRunner(["--start-timeout", "3"], command);
    expect(stderr).toContain(message);
    expect(status).toBe(1);
  });
});

test.each([
  [[], [], "Name the implementation"],
  [["--only", "frame"], PILPACK, '"frame" names no check'],
  [["--timeout", "soon"], PILPACK, "--timeout takes a number"],
  [["--known-failures", "no-such-file"], PILPACK, "no-such-file"],
  [["--stricter"], PILPACK, "--stricter"],
])("bad usage exits with 2: %j", (options, command, message) => {
  const { status, stderr } = runRunner(options, command);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});

test("filters match whole parts of an id", () => {
  const options = ["--list", "--only", "pac/*/override", "--only", "frames/cbor/null"];
  expect(runRunner([...options, "--skip", "*:write"], []).stdout).toBe(
    "frames/cbor/null:read\tThe item null is not the NULL state\n" +
      "pac/common-fields/override:read\tA member overrides a common field\n",
  );
});

describe("a list of known failures", () => {
  const runWith = (list, only = "frames/adaptive") => {
    const path = scratch("known.txt");
    writeFileSync(path, list);
    const options = ["--known-failures", path, "--only", only];
    return runRunner(options, variant("accepts a non-minimal integer"));
  };
  const ALL = "\ufeff# to do\r\nframes/adaptive/non-minimal-*  # soon\r\n";

  test("excuses what it names", () => {
    const { status, report } = runWith(ALL);
    expect(report.counts).toMatchObject({ fail: 0, known: 15 });
    expect(status).toBe(0);
  });

  test("excuses nothing else", () => {
    expect(runWith("frames/adaptive/non-minimal-u*").status).toBe(1);
  });

  test.each([
    ["frames/adaptive/u16-0", "now passes"],
    ["frames/adaptive/renamed", "names no check"],
  ])("fails the run when %s %s", (line, why) => {
    const { status, stdout } = runWith(ALL + line);
    expect(stdout).toContain(`Stale known failure: ${line} ${why}.`);
    expect(status).toBe(1);
  });

  test("is not stale for a filter that leaves its failures out", () => {
    expect(runWith("frames/adaptive", "frames/adaptive/u16-0").status).toBe(0);
  });
});

describe("reports", () => {
  const ID = "frames/dictionaries/literal-in-dictionary:write";

  test("line up the expected and the actual bytes", () => {
    const { stdout, failures } = runRunner(["--only", ID], variant("turns a literal into an ID"));
    expect(stdout).toContain(
      [
        `FAIL ${ID}`,
        "  A literal that the dictionary also holds is valid, and stays a literal (PIL 3)",
        "  wrong bytes",
        "  expected   c0 03 00 72 65 64",
        "  actual     80 00",
        "             ^^ byte 0",
      ].join("\n"),
    );
    expect(failures).toMatchObject([{ expected: "c00300726564", actual: "8000" }]);
  });

  test("come as JUnit XML, with a failure for each check that failed and for a stale list", () => {
    const [junit, known] = [scratch("new/folder/junit.xml"), scratch("known.txt")];
    writeFileSync(known, "<gone>");
    const options = ["--junit", junit, "--known-failures", known, "--only", "frames/types/bool-*"];
    runRunner(options, variant("crashes"));
    const xml = readFileSync(junit, "utf8");
    expect(xml).toMatch(/<testsuites name="crashes" tests="8" failures="2"/);
    expect(xml).toMatch(/name="frames\/types\/bool-two:read"[^>]*>\s*<failure message="the impl/);
    expect(xml).toContain("&lt;gone");
    expect(xml).not.toContain("\u001b");
  });
});

test.skipIf(process.platform === "win32")(
  "an interrupted runner ends what its command has started",
  async () => {
    // The grandchild holds a connection to this test, which closes when it dies.
    const socket = scratch("alive");
    const server = createServer().listen(socket);
    const holder = `require("net").connect(${JSON.stringify(socket)})`;
    const command = ["sh", "-c", '"$0" -e "$1"; true', process.execPath, holder];
    const runner = spawn(process.execPath, [inPackage("bin/pil-conformance.js"), "--", ...command]);
    const [connection] = await once(server, "connection");
    runner.kill("SIGINT");
    const [[status]] = await Promise.all([
      once(runner, "exit"),
      once(connection.resume(), "close"),
    ]);
    server.close();
    expect(status).toBe(130);
  },
);
