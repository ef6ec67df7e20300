import type { Case } from "../cases/case.js";
import type { Area } from "../protocol.js";
import type { Check } from "./check.js";
import { compressionChecks } from "./compression.js";
import { definitionChecks } from "./definitions.js";
import { frameChecks } from "./frames.js";
import { pacChecks } from "./pac.js";
import { patchChecks } from "./patches.js";
import { psiChecks } from "./psi.js";
import { streamChecks } from "./streams.js";

const BY_AREA: Record<Area, (given: Case) => Iterable<Check>> = {
  definitions: definitionChecks,
  frames: frameChecks,
  streams: streamChecks,
  patches: patchChecks,
  pac: pacChecks,
  compression: compressionChecks,
  psi: psiChecks,
};

/** The questions that a case puts to an implementation. Each gives one result. */
export function checksOf(given: Case): Check[] {
  return [...BY_AREA[given.area](given)];
}

/** The id of a check, as results and lists of known failures spell it. */
export function checkId(given: Case, check: Check): string {
  return `${given.id}:${check.name}`;
}
