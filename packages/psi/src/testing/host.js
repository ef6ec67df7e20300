// A host that saves when it is told to stop, and exits in the middle of a change: host.js PACK.
import { setTimeout as sleep } from "node:timers/promises";

const { folderStorage, openPath } = await import("@pilpack/psi/node");

const [path] = process.argv.slice(2);
const pack = await openPath(path);
process.once("SIGTERM", async () => {
  await pack.write("goodbye.md", "Saved.");
  console.log("saved");
  await folderStorage(path).lock(() => process.exit());
});
await pack.write("hello.md", "Woke.");
process.kill(process.pid, "SIGTERM");
await sleep(60_000);
