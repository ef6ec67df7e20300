import { destinationAt, openPath } from "@pilpack/psi/node";
import type { Disk } from "./psi.js";

/** How pilpack reaches the folders that the runner builds. */
export const realDisk: Disk = { open: openPath, destination: destinationAt };
