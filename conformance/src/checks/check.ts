import type { Answer, Direction, Request } from "../protocol.js";
import type { Snapshot } from "../stage.js";
import type { Mismatch } from "./difference.js";

/** One question that a case puts to an implementation, and how its answer is judged. */
export interface Check {
  /** Follows the id of the case, after a colon. */
  readonly name: string;
  readonly direction: Direction;
  /** Set where the check goes beyond the specification, though its case does not. */
  readonly advisory?: true;
  /** Set where an implementation need not have the operation, but must be right if it has. */
  readonly optional?: boolean;
  /** `pack` is where the pack of a .psi case has been built. */
  request(pack: string): Request;
  /** The key that an answer must have, unless it is a refusal. */
  readonly gives: string;
  /** Judges an answer that is rightly no refusal. */
  judge?(answer: Answer): Mismatch | undefined;
  /** Judges what must hold of any answer, a refusal too, and of the files that it left. */
  audit?(answer: Answer, files: Snapshot): Mismatch | undefined;
}
