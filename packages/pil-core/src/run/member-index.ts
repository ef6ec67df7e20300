import type { OwnedBytes } from "../bytes/bytes.js";
import type { Codec } from "../codec.js";
import type { WalkCode } from "../decode/compile/walk.js";
import { FrameView } from "../decode/view.js";
import { wholeNumber } from "../errors/arguments.js";
import { placed } from "../errors/pil-error.js";
import { FrameScanner } from "../frame/scan.js";
import { joinFields } from "../frame/splice.js";
import { ABSENT } from "../frame/states.js";
import type { CommonFrame } from "./common-frame.js";
import type { FrameCursor } from "./cursor.js";

/** The most members whose start is kept. Past it only every nth is, and the rest are walked to. */
const LARGEST_INDEX = 1 << 22;

const NOTE_STARTS: WalkCode = {
  key: "index",
  checked: () => true,
  beforeFrames: "const { starts, stride } = context;",
  afterFrame:
    "if (stride === 1) starts[row] = done; else if (row % stride === 0) starts[row / stride] = done;",
};

/** What an index is made from. */
interface Walkable {
  readonly count: number;
  walk(visit: (frame: FrameCursor, row: number) => void, code: WalkCode, context: unknown): void;
}

/** Valid members, borrowed, by their number. */
export class MemberIndex<Read> {
  readonly #codec: Codec;
  readonly #bytes: Uint8Array;
  readonly #common: CommonFrame | undefined;
  readonly #count: number;
  readonly #stride: number;
  readonly #starts: Uint32Array;
  readonly #scanner: FrameScanner;

  /** Use `Members.index`. */
  constructor(codec: Codec, bytes: Uint8Array, members: Walkable, common: CommonFrame | undefined) {
    const stride = Math.ceil(members.count / LARGEST_INDEX) || 1;
    const starts = new Uint32Array(Math.ceil(members.count / stride));
    const note = (frame: FrameCursor, row: number): void => {
      frame.checkAll();
      if (row % stride === 0) starts[row / stride] = frame.scanner.frameStart;
    };
    members.walk(note, NOTE_STARTS, { starts, stride });
    this.#codec = codec;
    this.#bytes = bytes;
    this.#common = common;
    this.#count = members.count;
    this.#stride = stride;
    this.#starts = starts;
    this.#scanner = new FrameScanner(codec.layout);
  }

  /** The fields that every record inherits. */
  common(): Partial<Read> {
    return (this.#common?.record() ?? {}) as Partial<Read>;
  }

  /** One record, with its inherited fields. */
  record(index: number): Read {
    const [start, end] = this.#seek(index);
    try {
      return this.#codec.decoder.one(this.#bytes, start, end, this.#common) as Read;
    } catch (error) {
      throw placed(error, { record: index });
    }
  }

  /** A view that finds each field in the member or the common frame. */
  view<Fields = Read>(index: number): FrameView<Read, Fields> {
    return new FrameView(this.#codec.views, this.#bytes, this.#seek(index)[0], this.#common);
  }

  /** One record as a standalone frame. */
  frame(index: number): OwnedBytes {
    const [start, end] = this.#seek(index);
    const common = this.#common;
    if (!common) return new Uint8Array(this.#bytes.subarray(start, end));
    const inherited = common.cursor.scanner;
    return joinFields(
      this.#codec.layout,
      this.#bytes,
      end - start + common.end - common.start,
      (field) => (inherited.state(field.index) === ABSENT ? this.#scanner : inherited),
    );
  }

  /** Puts the scanner on a member. */
  #seek(index: number): [start: number, end: number] {
    wholeNumber("the index", index, 0, this.#count - 1);
    const bytes = this.#bytes;
    let end = this.#starts[Math.floor(index / this.#stride)]!;
    for (let i = index % this.#stride; i >= 0; i--)
      end = this.#scanner.scan(bytes, end, bytes.length);
    return [this.#scanner.frameStart, end];
  }
}
