import { overLimit, type PilError } from "./pil-error.js";

/** The refusal of a frame, read or written, that is too long. */
export function frameTooLong(offset?: number): PilError {
  return overLimit("frame-limit", "The frame is longer than maxFrameBytes allows", offset);
}

/** The refusal of a target that is too short. */
export function targetFull(): PilError {
  return overLimit("no-room", "The frame does not fit in the rest of the target");
}

/** The refusal of a call that would build too much. */
export function overBudget(): PilError {
  return overLimit(
    "value-limit",
    "This call would build more than maxValues allows; read through a view or a stream, or raise it",
  );
}
