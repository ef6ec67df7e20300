// The least that packing must do: parse each line. Splitting chunks is faster than `readline`.
import { createReadStream } from "node:fs";

let rest = "";
let count = 0;
for await (const chunk of createReadStream(process.argv[2]!, "utf8") as AsyncIterable<string>) {
  const lines = (rest + chunk).split("\n");
  rest = lines.pop()!;
  for (const line of lines) if (JSON.parse(line)) count++;
}
console.log(count);
