import { boundSeeds } from "../fixtures.js";
import { probeFrame } from "../frame-invariants.js";
import type { Target } from "../target.js";

/** Single frames, under every Definition of the fixtures. */
export const target: Target = { seeds: boundSeeds(["frames", "patches"], probeFrame) };
