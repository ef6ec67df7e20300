// The least that unpacking must do: print each record. It cycles through the first few of a file.
import { openSync, readSync } from "node:fs";

const head = Buffer.alloc(2 ** 18);
readSync(openSync(process.argv[2]!, "r"), head);
const lines = head.toString().split("\n").slice(0, -1);
const records = lines.map((line): unknown => JSON.parse(line));

let text = "";
for (let index = 0, count = Number(process.argv[3]); index < count; index++) {
  text += `${JSON.stringify(records[index % records.length])}\n`;
  if (text.length < 2 ** 16) continue;
  process.stdout.write(text);
  text = "";
}
process.stdout.write(text);
