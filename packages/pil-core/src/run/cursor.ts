import type { Source } from "../bytes/source.js";
import { checkText, fieldChecks, type FieldChecks } from "../decode/checks.js";
import type { Decoder } from "../decode/decoder.js";
import { isShortAscii } from "../decode/text.js";
import type { ReadValue } from "../decode/type-reader.js";
import type { Field } from "../definition/layout.js";
import { WIDTHS } from "../definition/types.js";
import { placed } from "../errors/pil-error.js";
import { ArrayScanner } from "../frame/array.js";
import { FrameScanner } from "../frame/scan.js";
import { ABSENT, DIRECT, NULL, OFFSET } from "../frame/states.js";
import { checkShape, type SizeOf } from "../nesting/nest.js";

const arrays = new ArrayScanner();

/** One frame at a time among borrowed bytes: where its values lie, and what they are. */
export class FrameCursor {
  /** It has the frame's sections, and the span of the value that was last located. */
  readonly scanner: FrameScanner;
  readonly view: DataView;
  readonly #decoder: Decoder;
  readonly #checks: readonly FieldChecks[];
  readonly #source: Source;

  constructor(decoder: Decoder, source: Source, scanner = new FrameScanner(decoder.layout)) {
    this.scanner = scanner;
    this.view = source.view;
    this.#decoder = decoder;
    this.#checks = fieldChecks(decoder.layout);
    this.#source = source;
  }

  /** Moves to the frame at `start`. Returns its end, or -1 if it does not end by `end`. */
  moveTo(start: number, end = this.#source.length): number {
    return this.scanner.scan(this.#source.bytes, start, end);
  }

  /** The field's value as `decode` gives it, charged to the budget. */
  read(field: Field): unknown {
    const state = this.scanner.locate(field.index);
    if (state <= NULL) return state === NULL ? null : undefined;
    const { direct, offset } = this.#decoder.readers[field.index]!;
    return this.#call(field, (state === DIRECT ? direct : offset)!.read);
  }

  /** Validates the field's value without building it. */
  check(field: Field): void {
    const state = this.scanner.state(field.index);
    const { direct, offset } = this.#checks[field.index]!;
    const check = state === DIRECT ? direct : state === OFFSET && offset;
    if (!check) return;
    this.scanner.locate(field.index);
    this.#call(field, check);
  }

  /** Validates every value. */
  checkAll(): void {
    const { scanner } = this;
    // One pass over the variable section settles most frames' strings.
    const ascii = isShortAscii(this.#source, scanner.variableStart, scanner.frameEnd);
    const { fields } = this.#decoder.layout;
    for (let i = 0; i < 4 * scanner.groupCount; i++) {
      const field = fields[4 * scanner.groups[i >> 2]! + (i & 3)];
      if (!field) break;
      const isText =
        scanner.state(field.index) === OFFSET && this.#checks[field.index]!.offset === checkText;
      if (!ascii || !isText) this.check(field);
    }
  }

  /** Refuses a nested frame whose fields disagree, among themselves or with the `common` frame's. */
  checkShape(common?: FrameCursor): void {
    const { fields, branches } = this.#decoder.layout;
    const sizeOf: SizeOf = ({ index }) =>
      (common && this.scanner.state(index) === ABSENT ? common : this).#sizeOf(fields[index]!);
    for (const branch of branches) checkShape(branch, sizeOf);
  }

  #sizeOf(field: Field): ReturnType<SizeOf> {
    const state = this.scanner.locate(field.index);
    if (state <= NULL) return state === NULL ? null : undefined;
    if (!field.isArray) return 0;
    this.#call(field, ({ bytes }, start, end) =>
      arrays.scan(bytes, start, end, WIDTHS[field.scalar]),
    );
    return arrays.count;
  }

  #call(field: Field, read: ReadValue): unknown {
    try {
      return read(this.#source, this.scanner.start, this.scanner.end);
    } catch (error) {
      throw placed(error, { field: field.name });
    }
  }
}
