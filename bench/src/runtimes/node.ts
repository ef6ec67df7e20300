import { inChild } from "../child.js";
import type { Engine } from "./runtime.js";

/** A new Node process for each plan. */
export const nodeEngine: Engine = {
  measure: (plan) =>
    inChild(
      new URL("node-child.js", import.meta.url),
      plan,
      plan.codegen ? [] : ["--disallow-code-generation-from-strings"],
    ),
};
