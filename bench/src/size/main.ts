import { count } from "../format.js";
import { weights } from "./suite.js";

for (const { what, bytes, target, ceiling } of await weights()) {
  const standing = bytes <= target ? "within" : "OVER";
  console.log(`${what}: ${count(bytes)} B, ${standing} its target of ${count(target)} B`);
  if (bytes <= ceiling) continue;
  console.error(`  That is past its ceiling of ${count(ceiling)} B.`);
  process.exitCode = 1;
}
