import { PsiError } from "@pilpack/psi";
import { memoryDisk } from "../memory-stage.js";
import {
  type Adapter,
  type Answer,
  type Area,
  AREAS,
  type Implementation,
  type Request,
} from "../protocol.js";
import { compressionAdapter } from "./compression.js";
import { coreAdapter } from "./core.js";
import { pilRefusal } from "./delivery.js";
import { pacAdapter } from "./pac.js";
import { type Disk, psiAdapter, psiRefusal } from "./psi.js";

/** Which of pilpack's ways of working is put to the test. */
export interface PilpackOptions {
  /** Whether the codec compiles its readers and writers. Default: true, as in the library. */
  readonly codegen?: boolean;
  /** Where packs are. Default: in memory, where `runCases` builds them. */
  readonly disk?: Disk;
}

/** The four pilpack packages as one implementation, in this process. */
export function pilpack(options: PilpackOptions = {}): Implementation {
  const { codegen = true, disk = memoryDisk } = options;
  const operations: Adapter<Area> = {
    ...coreAdapter(codegen),
    ...pacAdapter(codegen),
    ...compressionAdapter(codegen),
    ...psiAdapter(disk),
  };
  return {
    name: codegen ? "pilpack" : "pilpack without code generation",
    areas: Object.fromEntries(AREAS.map((area) => [area, ["read", "write"]])),
    async ask(request) {
      if (!Object.hasOwn(operations, request.op)) return { unsupported: true };
      // The compiler cannot pair each member of a union with its own function.
      const operation = operations[request.op] as (input: Request) => Answer | Promise<Answer>;
      try {
        return await operation(request);
      } catch (error) {
        return error instanceof PsiError ? psiRefusal(error) : pilRefusal(error);
      }
    },
  };
}
