import type { Source } from "../bytes/source.js";
import type { Decoder } from "../decode/decoder.js";
import type { Field, Layout } from "../definition/layout.js";
import { PilError } from "../errors/pil-error.js";
import { extendedSize } from "../frame/extended.js";
import type { FrameScanner } from "../frame/scan.js";
import { DIRECT, OFFSET, STATES } from "../frame/states.js";
import { FrameCursor } from "../run/cursor.js";
import { extendedAt } from "./array.js";
import { counted, type Part, type Section } from "./part.js";
import { faulty } from "./reading.js";
import { explainValue } from "./values.js";

/** Marks what the scanner has not reached. No frame is long enough to hold it. */
const UNREAD = 0xffffffff;

/** Runs the real scanner over one frame, then reports how far it got and what it found. */
export class FrameExplainer {
  /** The fault in the last frame, if it had one. */
  fault: PilError | undefined;
  readonly #layout: Layout;
  readonly #decoder: Decoder;
  readonly #cursor: FrameCursor;
  readonly #source: Source;
  readonly #scanner: FrameScanner;

  constructor(decoder: Decoder, source: Source) {
    this.#layout = decoder.layout;
    this.#decoder = decoder;
    this.#source = source;
    this.#cursor = new FrameCursor(decoder, source);
    this.#scanner = this.#cursor.scanner;
  }

  /** The frame at `start`, with every part of it up to its fault. */
  explain(start: number, record: number): Part {
    const end = this.#scan(start, record);
    const reach = this.fault?.offset ?? Infinity;
    const children = [
      ...this.#stateMask(reach),
      ...this.#widthMask(),
      ...this.#values("direct", DIRECT, this.#scanner.tableStart),
      ...this.#endOffsets(),
      ...this.#values("variable", OFFSET, this.#scanner.variableStart),
    ].filter((part) => part.start <= reach);
    const whole = end >= 0 && !this.fault;
    return {
      section: "frame",
      label: `record ${record}`,
      meaning: whole ? counted(end - start, "byte") : "read up to its fault",
      start,
      end: whole ? end : (children.at(-1)?.end ?? start),
      record,
      children,
    };
  }

  #scan(start: number, record: number): number {
    const scanner = this.#scanner;
    const source = this.#source;
    scanner.widthsStart = scanner.directStart = scanner.tableStart = scanner.variableStart = -1;
    scanner.bounds.fill(UNREAD, 1);
    try {
      const end = scanner.scanWhole(source.bytes, start, source.length);
      this.#cursor.checkShape();
      this.#cursor.checkAll();
      return end;
    } catch (error) {
      if (!(error instanceof PilError)) throw error;
      this.fault = error.at({ record });
      return -1;
    }
  }

  #inState(state: number): Field[] {
    return this.#layout.fields.filter(({ index }) => this.#scanner.state(index) === state);
  }

  #stateMask(reach: number): Part[] {
    const { fields, maskBytes } = this.#layout;
    const start = this.#scanner.frameStart;
    if (start + maskBytes > this.#source.length) return [];
    const end = Math.min(start + maskBytes, reach + 1);
    const children = fields.slice(0, 4 * (end - start)).map((field): Part => {
      const state = STATES[this.#scanner.state(field.index)]!;
      const form =
        field.values && { direct: ": a dictionary ID", offset: ": a literal" }[state as string];
      const meaning = state.toUpperCase() + (form ?? "");
      const place = bitsAt(start, 2 * field.index, 2);
      return { section: "mask", label: field.name, meaning, field: field.name, state, ...place };
    });
    if (end === start + maskBytes) children.push(...padding("mask", start, 2 * fields.length));
    const meaning = `two bits for each of ${counted(fields.length, "field")}`;
    return [{ section: "mask", label: "state mask", meaning, start, end, children }];
  }

  #widthMask(): Part[] {
    const scanner = this.#scanner;
    const { widthsStart: start, directStart: end } = scanner;
    if (end <= start) return [];
    let bit = 0;
    const adaptive = this.#inState(DIRECT).filter(({ selectorBits }) => selectorBits > 0);
    const children = adaptive.map(({ index, name, selectorBits }): Part => {
      scanner.locate(index);
      const meaning = `stored in ${counted(scanner.end - scanner.start, "byte")}`;
      const place = bitsAt(start, bit, selectorBits);
      bit += selectorBits;
      return { section: "widths", label: name, meaning, field: name, state: "direct", ...place };
    });
    children.push(...padding("widths", start, bit));
    const meaning = counted(adaptive.length, "selector");
    return [{ section: "widths", label: "width mask", meaning, start, end, children }];
  }

  #endOffsets(): Part[] {
    const { tableStart, bounds } = this.#scanner;
    const parts: Part[] = [];
    let at = tableStart;
    for (const { name } of tableStart < 0 ? [] : this.#inState(OFFSET)) {
      const value = bounds[parts.length + 1]!;
      const place = {
        section: "offsets",
        label: `${name} end`,
        field: name,
        state: "offset",
      } as const;
      if (value === UNREAD) {
        const { bytes, length } = this.#source;
        const [start, end] = extendedAt(bytes, at, length);
        if (this.fault?.offset === at && start < end)
          parts.push({ ...place, ...faulty(this.fault), start, end });
        break;
      }
      const length = counted(value - bounds[parts.length]!, "byte");
      parts.push({
        ...place,
        meaning: `ends at ${value}: ${length}`,
        start: at,
        end: (at += extendedSize(value)),
      });
    }
    return parts;
  }

  /** The values in a state, if the scanner got as far as `known`, which places them. */
  #values(section: Section, state: number, known: number): Part[] {
    const scanner = this.#scanner;
    return (known < 0 ? [] : this.#inState(state)).flatMap((field) => {
      scanner.locate(field.index);
      const { start, end } = scanner;
      if (end > this.#source.length) return [];
      const reading = explainValue(field, this.#decoder, state, this.#source, [start, end]);
      const { name } = field;
      return { section, label: name, start, end, field: name, state: STATES[state]!, ...reading };
    });
  }
}

function bitsAt(
  maskStart: number,
  bit: number,
  count: number,
): Pick<Part, "start" | "end" | "bits"> {
  const [start, end] = [maskStart + (bit >> 3), maskStart + ((bit + count + 7) >> 3)];
  return { start, end, bits: { offset: bit & 7, count } };
}

function padding(section: Section, maskStart: number, used: number): Part[] {
  if (used % 8 === 0) return [];
  const place = bitsAt(maskStart, used, 8 - (used % 8));
  return [{ section, label: "padding", meaning: "unused bits, which must be zero", ...place }];
}
