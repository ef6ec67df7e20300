import { Source } from "../bytes/source.js";
import type { Decoder } from "../decode/decoder.js";
import type { CommonOfView } from "../decode/view.js";
import { malformed } from "../errors/pil-error.js";
import { presentIn } from "../frame/mask.js";
import type { FrameScanner } from "../frame/scan.js";
import { ABSENT, NULL } from "../frame/states.js";
import { nest } from "../nesting/nest.js";
import { copyCost } from "../record/costs.js";
import { byName, type Entries } from "../record/objects.js";
import { FrameCursor } from "./cursor.js";

/** Section 8's common frame, validated. Its values are built only once a record needs them. */
export class CommonFrame implements CommonOfView {
  readonly start: number;
  readonly end: number;
  readonly count: number;
  readonly masks: Uint8Array;
  readonly words: number[] = [];
  /** It stays on this frame. */
  readonly cursor: FrameCursor;
  readonly #decoder: Decoder;
  readonly #source: Source;
  /** By field, the values that records can share. */
  readonly #shared: unknown[];

  constructor(decoder: Decoder, bytes: Uint8Array, start: number, end: number) {
    this.start = start;
    this.end = end;
    this.#decoder = decoder;
    this.#source = new Source(bytes);
    this.#shared = decoder.readers.map(() => undefined);
    const cursor = (this.cursor = new FrameCursor(decoder, this.#source));
    if (cursor.moveTo(start, end) !== end) {
      throw malformed("pac-common", `The common frame is not ${end - start} bytes long`, start);
    }
    cursor.checkShape();
    cursor.checkAll();
    this.count = cursor.scanner.presentCount;
    this.masks = cursor.scanner.masks;
    this.masks.forEach((mask, i) => {
      this.words[i >> 2] = (this.words[i >> 2] ?? 0) | (mask << (24 - 8 * (i & 3)));
    });
  }

  refuseOverride({ masks, groups, groupCount, frameStart }: FrameScanner): void {
    for (let i = 0; i < groupCount; i++) {
      const group = groups[i]!;
      const repeated = presentIn(masks[group]!) & presentIn(this.masks[group]!);
      if (repeated === 0) continue;
      const { name } = this.#decoder.layout.fields[4 * group + ((Math.clz32(repeated) - 24) >> 1)]!;
      const detail = "Expected a common field to be ABSENT in every member";
      throw malformed("pac-override", detail, frameStart + group).at({ field: name });
    }
  }

  /** The fields as a record of their own. */
  record(): Entries {
    const { fields, settings, nests } = this.#decoder.layout;
    const charged = new Source(new Uint8Array(0), settings.maxValues);
    const values = fields.map(({ index }) => this.valueFor(index, charged));
    if (nests) return nest(nests, values, charged);
    return byName(fields, values);
  }

  valueFor(index: number, charged: Source): unknown {
    const shared = this.#shared[index];
    return shared !== undefined || this.cursor.scanner.state(index) === ABSENT
      ? shared
      : this.#build(index, charged);
  }

  /** What each record takes from `maxValues` for these fields. */
  cost(): number {
    const { readers, layout } = this.#decoder;
    const charged = new Source(new Uint8Array(0));
    return readers.reduce((sum, { cost }, index) => {
      const budget = (charged.budget = Math.min(layout.settings.maxValues, 2 ** 53));
      return this.valueFor(index, charged) === undefined
        ? sum
        : sum + cost + budget - charged.budget;
    }, 0);
  }

  #build(index: number, charged: Source): unknown {
    const { scanner } = this.cursor;
    const { offset, direct } = this.#decoder.readers[index]!;
    const copied = scanner.locate(index) > NULL && (offset ?? direct)!.mutable;
    // Text inside the value is built again each time, and no input is there to pay for it.
    if (copied) charged.spend(copyCost(scanner.end - scanner.start));
    this.#source.budget = charged.budget;
    const value = this.cursor.read(this.#decoder.layout.fields[index]!);
    charged.budget = this.#source.budget;
    if (!copied) this.#shared[index] = value;
    return value;
  }
}
