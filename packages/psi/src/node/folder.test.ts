import { execFile, execFileSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { all, onDisk, packFiles, refusalOf, snapshot } from "../testing/packs.js";
import { folderStorage, openPath } from "./index.js";

const WRITER = join(import.meta.dirname, "../testing/writer.js");

function run(program, ...given) {
  return new Promise((resolve) => {
    execFile(program, given.map(String), (error, stdout, stderr) =>
      resolve({ signal: error?.signal, stdout, stderr }),
    );
  });
}
const writer = (...given) => run(process.execPath, WRITER, ...given);

/** Spares the test the ten seconds after which a dead holder's lock is taken over. */
const ageLock = (path) => utimesSync(join(path, ".psi-lock"), 0, 0);

async function expectAcknowledged(path, stdout) {
  const pack = await openPath(path);
  expect((await pack.boot()).text).toBe("I am Iris.\n");
  const ids = (await all(pack.messages())).flatMap(({ messages }) => messages.map(({ id }) => id));
  const files = await snapshot(folderStorage(path));
  for (const [, kind, id] of stdout.matchAll(/(\w+) (.+)/g)) {
    if (kind === "message") expect(ids.filter((each) => each === id)).toHaveLength(1);
    else expect(Object.values(files)).toContain(`CANARY ${id}`);
  }
  const { sealed } = await pack.summary();
  for (const [path, text] of Object.entries(files)) {
    if (text.includes("CANARY")) expect(sealed.some((entry) => path.startsWith(entry))).toBe(true);
  }
  return pack;
}

test(
  "a process killed at each step leaves every acknowledged write, and a lock that is recovered",
  { tags: "sweep" },
  async () => {
    let step = 0;
    for (let killed = true; killed;) {
      const path = onDisk(
        packFiles({ messagesFile: "m.jsonl", messageCount: 0 }, { "a.md": "Old." }),
      );
      const { signal, stdout, stderr } = await writer(path, "a", 1, ++step);
      expect(stderr).toBe("");
      killed = signal === "SIGKILL";
      const pack = await expectAcknowledged(path, stdout);
      if (killed) ageLock(path);
      await pack.recordCustody("The next writer.");
      expect(readdirSync(path).filter((name) => /staged|lock/.test(name))).toEqual([]);
      expect((await pack.validate()).map(({ code }) => code)).not.toContain("message-count");
    }
    expect(step).toBeGreaterThan(12);
  },
);

test("rival processes that all find a dead holder's lock lose no write", async () => {
  const path = onDisk(packFiles());
  mkdirSync(join(path, ".psi-lock"));
  ageLock(path);
  const rivals = await Promise.all(["a", "b", "c"].map((name) => writer(path, name, 15)));
  expect(rivals.map(({ stderr }) => stderr)).toEqual(["", "", ""]);
  const pack = await expectAcknowledged(path, rivals.map(({ stdout }) => stdout).join(""));
  expect((await pack.summary()).messageCount).toBe(45);
  expect(await pack.validate()).toEqual([]);
}, 120_000);

test("rival handles in one process lose no write", async () => {
  const path = onDisk(packFiles());
  mkdirSync(join(path, ".psi-lock"));
  ageLock(path);
  const names = Array.from({ length: 20 }, (_, at) => `k${at}`);
  await Promise.all(names.map(async (name) => (await openPath(path)).setKey(name, 1)));
  expect(Object.keys((await (await openPath(path)).summary()).keys)).toEqual(
    expect.arrayContaining(names),
  );
}, 60_000);

test("an append that runs out of room half way is taken back", async () => {
  const path = onDisk(packFiles());
  const capped = ["-c", 'ulimit -f 8; exec "$@"', "sh", process.execPath, WRITER];
  const { stdout, stderr } = await run("sh", ...capped, path, "a", 50);
  expect(stderr).toBe("io: The system refused: file too large (EFBIG).\n");
  expect(stdout).toContain("message a-2");
  expect(await (await expectAcknowledged(path, stdout)).validate()).toEqual([]);
}, 60_000);

test("a revision keeps the file's permissions, and its sealed history is its owner's alone", async () => {
  const path = onDisk(packFiles({ sealed: ["x.md"] }, { "x.md": "Old." }));
  chmodSync(join(path, "x.md"), 0o664);
  await (await openPath(path)).write("x.md", "New.");
  expect(statSync(join(path, "x.md")).mode & 0o777).toBe(0o664);
  const history = join(path, ".psi-history/x.md");
  expect(statSync(join(history, readdirSync(history)[0])).mode & 0o777).toBe(0o600);
});

test("a named pipe is refused, not waited on", async () => {
  const path = onDisk(packFiles());
  execFileSync("mkfifo", [join(path, "pipe.md")]);
  const pack = await openPath(path);
  expect(await refusalOf(pack.read("pipe.md"))).toBe("not-text");
  expect(await refusalOf(pack.append("pipe.md", "x"))).toBe("not-text");
  expect(await pack.validate()).toMatchObject([{ code: "not-text" }]);
});

test("a write below a file is refused, and lists nothing", async () => {
  const path = onDisk(packFiles());
  const pack = await openPath(path);
  await expect(pack.write("prompt.md/a.md", "A")).rejects.toThrow('"prompt.md" is a file.');
  expect((await pack.summary()).sectionInventory).toEqual(["prompt.md"]);
  expect(existsSync(join(path, ".psi-lock"))).toBe(false);
});

test("a host's own handler for a signal runs to its end after a write", async () => {
  const path = onDisk(packFiles());
  const host = join(import.meta.dirname, "../testing/host.js");
  expect(await run(process.execPath, host, path)).toEqual({ stdout: "saved\n", stderr: "" });
  expect(readdirSync(path)).not.toContain(".psi-lock");
});

/** Makes the lock's clock run a hundred times as fast. */
function hurry() {
  const now = performance.now.bind(performance);
  const spy = vi.spyOn(performance, "now").mockImplementation(() => now() * 100);
  onTestFinished(() => spy.mockRestore());
}

test("a process that exits during a copy leaves nothing of it", async () => {
  const path = onDisk(packFiles());
  const program = `
    import { copyPack } from "@pilpack/psi/edit";
    import { destinationAt, openPath } from "@pilpack/psi/node";
    const to = destinationAt(process.argv[1] + "/../copy.psi");
    const confirm = () => (console.log("written aside"), process.exit());
    const receive = (copy) => to.receive({ ...copy, confirm });
    await copyPack(await openPath(process.argv[1]), { ...to, receive });`;
  const { stdout } = await run(process.execPath, "--input-type=module", "-e", program, path);
  expect(stdout).toBe("written aside\n");
  expect(readdirSync(join(path, ".."))).toEqual(["iris.psi"]);
});

test("a dead lock that is dated in the future is taken over, as is a dead takeover", async () => {
  const path = onDisk(packFiles({}, { ".psi-lock/.DS_Store": "", ".psi-lock-takeover/": "" }));
  const tomorrow = new Date(Date.now() + 86_400_000);
  for (const name of [".psi-lock", ".psi-lock-takeover"])
    utimesSync(join(path, name), tomorrow, tomorrow);
  hurry();
  await (await openPath(path)).write("a.md", "A");
  expect(readdirSync(path)).toEqual(["a.md", "manifest.json", "prompt.md"]);
});

test("a live lock that is dated in the future is waited for, and named", async () => {
  const path = onDisk(packFiles({}, { ".psi-lock/": "" }));
  const lock = join(path, ".psi-lock");
  let time = Date.now() / 1000 + 86_400;
  const holder = setInterval(() => utimesSync(lock, ++time, time), 1);
  onTestFinished(() => clearInterval(holder));
  hurry();
  await expect((await openPath(path)).write("a.md", "A")).rejects.toThrow(lock);
});

test("a writer whose lock was taken over writes no more, and leaves the new lock", async () => {
  const path = onDisk(packFiles());
  const writing = folderStorage(path).lock((writer) => (ageLock(path), writer.create("a.md", [])));
  expect(await refusalOf(writing)).toBe("busy");
  expect(readdirSync(path)).toEqual([".psi-lock", "manifest.json", "prompt.md"]);
});
