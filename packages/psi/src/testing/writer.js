// A writer in a process of its own, for the built package: writer.js PACK NAME ROUNDS [STEP].
// It prints each write once that is acknowledged, and is killed before the storage's STEP-th change.
import { writeSync } from "node:fs";

const { editPack } = await import("@pilpack/psi/edit");
const { folderStorage } = await import("@pilpack/psi/node");

const [path, name, rounds, fatalStep] = process.argv.slice(2);
const storage = folderStorage(path);
let steps = 0;
const mortal = (writer) =>
  new Proxy(writer, {
    get: (_, change) => (
      ++steps === Number(fatalStep) && process.kill(process.pid, "SIGKILL"),
      writer[change]
    ),
  });
const pack = editPack({
  ...storage,
  lock: (work) => storage.lock((writer) => work(mortal(writer))),
});

// Past `ulimit -f` a write must fail as it does on a full disk, and not end the process.
process.on("SIGXFSZ", () => undefined);
try {
  for (let round = 0; round < Number(rounds); round++) {
    const id = `${name}-${round}`;
    await pack.appendMessages([{ id, isUser: true, content: "é".repeat(400) }]);
    writeSync(1, `message ${id}\n`);
    await pack.write(`${name}.md`, `CANARY ${id}`, { seal: true });
    writeSync(1, `section ${id}\n`);
  }
} catch (error) {
  console.error(`${error.code}: ${error.message}`);
}
