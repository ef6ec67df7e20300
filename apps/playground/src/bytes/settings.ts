import type { Limits, ReadAs, Reading } from "../codec/contract.js";
import { countIn, optionIn, type Shared } from "../shell/link.js";

/** The ways to read bytes, as they are offered. */
export const READ_AS: Record<ReadAs, string> = {
  detect: "Detect the kind",
  frames: "Frames",
  frame: "Exactly one frame",
  pacs: "PACs",
  pac: "Exactly one PAC",
  definition: "A Definition",
};

/** How a link says to read its bytes. */
export function readingIn({
  readAs,
  pac,
  wrapper,
  supported,
  limits,
}: Shared["settings"]): Reading {
  const { maxFrameBytes, maxDefinitionBytes, maxPacBytes, maxValues } = {
    ...(limits as object),
  } as Record<keyof Limits, unknown>;
  return {
    readAs: optionIn(READ_AS, readAs),
    pac: countIn(pac),
    wrapper: wrapper === true,
    supported: Array.isArray(supported) ? supported.flatMap((type) => countIn(type) ?? []) : [],
    limits: limits
      ? {
          maxFrameBytes: lowered(maxFrameBytes),
          maxDefinitionBytes: lowered(maxDefinitionBytes),
          maxPacBytes: lowered(maxPacBytes),
          maxValues: lowered(maxValues),
        }
      : undefined,
  };
}

/** The lowest of the library's defaults. A link may tighten a limit, and never loosen one. */
const LOWEST_DEFAULT = 16 << 20;

function lowered(limit: unknown): number | undefined {
  const count = countIn(limit);
  return count !== undefined && count <= LOWEST_DEFAULT ? count : undefined;
}
