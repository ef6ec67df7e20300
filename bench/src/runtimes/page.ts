import type { Task } from "./task.js";

// The page starts the work itself: code that a debugger starts is exempt from the page's policy.
const request = new URLSearchParams(location.search).get("request")!;
const { perform } = (await import(`${location.origin}/task.js`)) as Task;
const fetchDataset = async (name: string): Promise<unknown> =>
  (await fetch(`/data/${name}`)).json();

console.info(JSON.stringify(await perform(JSON.parse(request) as never, fetchDataset)));
