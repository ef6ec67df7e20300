import { createRequire } from "node:module";

/** This package's version. */
export const { version } = createRequire(import.meta.url)("@pilpack/psi-mcp/package.json") as {
  version: string;
};
