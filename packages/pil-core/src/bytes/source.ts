import { overBudget } from "../errors/limits.js";
import { plainBytes, viewOf } from "./bytes.js";

/** Bytes that values are read from, with what one call has learnt of them and may still build. */
export class Source {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  readonly capacity: number;
  /** How many of `bytes` are input. */
  length: number;
  /** What is left of `maxValues`. */
  budget: number;
  /** Whether so much is being built that sharing repeated strings repays looking for them. */
  sharesStrings = false;
  /** How many strings that were not ASCII have been made one by one. */
  nonAsciiStrings = 0;
  /** The bytes from `charsStart`, one character each, from which ASCII strings are cut. */
  chars = "";
  charsStart = 0;
  charsEnd = 0;
  /** A part of those bytes that is known to be ASCII. */
  asciiStart = 0;
  asciiEnd = -1;

  /** Borrows `bytes`. */
  constructor(bytes: Uint8Array, budget = 0) {
    this.bytes = plainBytes(bytes);
    this.view = viewOf(this.bytes);
    this.capacity = this.length = bytes.length;
    this.budget = budget;
  }

  /** Forgets what was learnt, now that the first `length` of its bytes are new. */
  restart(length: number, budget: number): this {
    this.length = length;
    this.budget = budget;
    this.charsEnd = 0;
    this.asciiEnd = -1;
    return this;
  }

  /** Charges the budget before something is built. */
  spend(cost: number): void {
    if ((this.budget -= cost) < 0) throw overBudget();
  }
}
