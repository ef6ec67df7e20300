import { parseArgs } from "node:util";
import { realDisk } from "./real-disk.js";
import { pilpack } from "./pilpack.js";
import { serve } from "./serve.js";

const { values } = parseArgs({ options: { "no-codegen": { type: "boolean" } } });
await serve(pilpack({ codegen: !values["no-codegen"], disk: realDisk }));
