import { meet, type Plan } from "../cells/meet.js";
import { reply, request } from "../child.js";
import { readDataset } from "../shapes/files.js";
import { shapeNamed } from "../shapes/index.js";

const plan = request() as Plan;
reply(await meet(plan, shapeNamed(plan.shape), readDataset));
