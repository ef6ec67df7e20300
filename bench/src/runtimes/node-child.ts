import { readDataset } from "../shapes/files.js";
import type { Task } from "./task.js";

const [task, request] = process.argv.slice(2) as [string, string];
const { perform } = (await import(task)) as Task;
console.log(JSON.stringify(await perform(JSON.parse(request) as never, readDataset)));
