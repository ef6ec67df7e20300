// The other end of `inNewProcess`.
import { json } from "node:stream/consumers";

const [module, name] = process.argv.slice(2) as [string, string];
const exported = (await import(module)) as Record<string, (request: unknown) => Promise<unknown>>;
console.log(JSON.stringify((await exported[name]!(await json(process.stdin))) ?? null));
