import { markdown } from "../format.js";
import { targetsTable } from "../report/targets.js";
import { run } from "./suite.js";

const { verdicts = [] } = await run();
console.log(markdown(targetsTable(verdicts)));
if (verdicts.some(({ met }) => !met)) process.exitCode = 1;
