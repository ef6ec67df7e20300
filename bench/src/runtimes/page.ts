import { meet, type Plan } from "../cells/meet.js";
import { shapeNamed } from "../shapes/index.js";

// The page starts the work itself: code that a debugger starts is exempt from the page's policy.
const plan = JSON.parse(new URLSearchParams(location.search).get("plan")!) as Plan;
const fetchDataset = async (name: string): Promise<unknown> =>
  (await fetch(`/data/${name}`)).json();

console.info(JSON.stringify(await meet(plan, shapeNamed(plan.shape), fetchDataset)));
