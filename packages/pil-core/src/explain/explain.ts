import { bytesOf, type Bytes } from "../bytes/bytes.js";
import { Source } from "../bytes/source.js";
import { codecOf, type Definition } from "../definition.js";
import { checkOptions, wholeNumber } from "../errors/arguments.js";
import { FrameExplainer } from "./frame.js";
import type { Explanation, Part } from "./part.js";

/** Options of `explain`. */
export interface ExplainOptions {
  /** Where the first frame starts. 0 by default. */
  readonly offset?: number | undefined;
  /** The most frames to explain. 1,000 by default, as their parts take far more memory than they. */
  readonly maxFrames?: number | undefined;
  /** The number to give the first record. 0 by default. */
  readonly firstRecord?: number | undefined;
}

/**
 * What every byte of some consecutive frames means, and every bit of their masks. On bad input it
 * gives all that was read up to the fault, and the fault.
 */
export function explain<Read, Write>(
  definition: Definition<Read, Write>,
  input: Bytes,
  options?: ExplainOptions,
): Explanation {
  const {
    offset = 0,
    maxFrames = 1000,
    firstRecord = 0,
  } = checkOptions(options, {
    offset: { min: 0 },
    maxFrames: { min: 0 },
    firstRecord: { min: 0 },
  });
  const bytes = bytesOf(input);
  const explainer = new FrameExplainer(codecOf(definition).lossless.decoder, new Source(bytes));
  const parts: Part[] = [];
  let at = wholeNumber("offset", offset, 0, bytes.length);
  while (at < bytes.length && parts.length < maxFrames) {
    const frame = explainer.explain(at, firstRecord + parts.length);
    parts.push(frame);
    if (explainer.fault) return { parts, fault: explainer.fault };
    at = frame.end;
  }
  return { parts };
}
