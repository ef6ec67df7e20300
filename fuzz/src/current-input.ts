import { Buffer } from "node:buffer";
import { LONGEST_INPUT } from "./target.js";

const [COUNT, NAME_LENGTH, INPUT_LENGTH] = [0, 1, 2];
const HEAD_BYTES = 12;
const NAME_BYTES = 256;

/** The input that a worker is on, in shared memory: a worker that hangs can send no message. */
export class CurrentInput {
  readonly memory: SharedArrayBuffer;
  readonly #head: Uint32Array;
  readonly #name: Buffer;
  readonly #input: Buffer;

  constructor(memory = new SharedArrayBuffer(HEAD_BYTES + NAME_BYTES + LONGEST_INPUT)) {
    this.memory = memory;
    this.#head = new Uint32Array(memory, 0, HEAD_BYTES / 4);
    this.#name = Buffer.from(memory, HEAD_BYTES, NAME_BYTES);
    this.#input = Buffer.from(memory, HEAD_BYTES + NAME_BYTES);
  }

  /** How many inputs have been begun. */
  get count(): number {
    return Atomics.load(this.#head, COUNT);
  }

  write(seed: string, input: Uint8Array): void {
    this.#head[NAME_LENGTH] = this.#name.write(seed);
    this.#head[INPUT_LENGTH] = input.length;
    this.#input.set(input);
    Atomics.add(this.#head, COUNT, 1);
  }

  read(): { seed: string; hex: string } {
    return {
      seed: this.#name.toString("utf8", 0, this.#head[NAME_LENGTH]),
      hex: this.#input.toString("hex", 0, this.#head[INPUT_LENGTH]),
    };
  }
}
