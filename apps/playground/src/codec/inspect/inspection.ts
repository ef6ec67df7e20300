import { type Definition, PilError } from "@pilpack/core";
import { annotatedHex, type Explanation } from "@pilpack/core/explain";
import type { Cell, HexPage, Node, Origin, Report } from "../contract.js";
import { MOST_COLUMNS, PAGE_BYTES, PAGE_RECORDS } from "../contract.js";
import type { Members } from "./members.js";
import { partOf, runsIn } from "./nodes.js";

/** The bytes of a segment, and what they are. Its nodes are placed in the whole input. */
export interface Content {
  readonly bytes: Uint8Array;
  /** The parts that are not records. */
  readonly head: readonly Node[];
  readonly members?: Members | undefined;
  /** Set where the bytes are gzip, and the members lie inside it. */
  readonly isWrapped?: boolean;
}

/** One PAC of a file, or all of any other input. A file may inflate to more than can be held at once. */
export interface Segment extends Origin {
  readonly length: number;
  /** The Definition that read it. */
  readonly digest?: string | undefined;
  open(): Content;
}

/** Sound records, as they are stored. Frames have one Definition. */
export interface Stored {
  readonly definitions: readonly Definition[];
  readonly bytes: Uint8Array;
  readonly isFrames: boolean;
  readonly supported?: readonly number[] | undefined;
}

/** What a reader finds. The rest of a report follows from the segments. */
export type Findings = Omit<Report, "length" | "head" | "segments" | "canSave">;

/** Some bytes that have been read, ready to give any page of themselves. */
export class Inspection {
  readonly report: Report;
  readonly stored: Stored | undefined;
  readonly #segments: readonly Segment[];

  constructor(findings: Findings, segments: readonly Segment[], stored?: Stored) {
    const last = segments.at(-1);
    this.#segments = segments;
    this.stored = stored;
    this.report = {
      ...findings,
      length: last ? last.start + last.length : 0,
      head: this.head(0),
      segments: segments.map(({ start, firstRecord, digest }) => ({ start, firstRecord, digest })),
      canSave: stored !== undefined,
    };
  }

  /** An input that is one segment. */
  static of(findings: Findings, content: Content, stored?: Stored): Inspection {
    const whole = { start: 0, firstRecord: 0, length: content.bytes.length, open: () => content };
    return new Inspection(findings, [whole], stored);
  }

  head(segment: number): readonly Node[] {
    return this.#segments[segment]?.open().head ?? [];
  }

  hexPage(page: number): HexPage {
    const [from, to] = [page * PAGE_BYTES, (page + 1) * PAGE_BYTES];
    const { bytes, nodes } = this.#between(from, to);
    return { bytes, runs: runsIn(nodes, from, to) };
  }

  /** A record's structure, or nothing if its bytes are not shown. */
  record(record: number): Node[] {
    const { members, isWrapped } = this.#contentWith(record) ?? {};
    const node = isWrapped ? undefined : members?.node(record);
    return node ? [node] : [];
  }

  rows(page: number): Cell[][] {
    const { records, fields = [] } = this.report;
    const names = fields.slice(0, MOST_COLUMNS).map(({ name }) => name);
    const first = page * PAGE_RECORDS;
    return Array.from({ length: Math.min(PAGE_RECORDS, records.sound - first) }, (_, row) =>
      this.#contentWith(first + row)!.members!.row(first + row, names),
    );
  }

  /** All the bytes as commented hex, which can be pasted back. */
  listing(): string {
    const { length, fault } = this.report;
    const { bytes, nodes } = this.#between(0, length);
    const explanation: Explanation = {
      parts: nodes.map(partOf),
      ...(fault && {
        fault: new PilError(fault.kind, fault.code, fault.detail, { offset: fault.offset }),
      }),
    };
    return annotatedHex(bytes, explanation);
  }

  #contentWith(record: number): Content | undefined {
    return this.#segments.findLast(({ firstRecord }) => firstRecord <= record)?.open();
  }

  /** A range of the bytes, and every node that may touch it. */
  #between(from: number, to: number): { bytes: Uint8Array; nodes: Node[] } {
    const bytes = new Uint8Array(Math.max(Math.min(to, this.report.length) - from, 0));
    const touched = this.#segments.filter(
      ({ start, length }) => start < to && start + length > from,
    );
    const nodes = touched.flatMap((segment) => {
      const { bytes: own, head, members, isWrapped } = segment.open();
      const { start } = segment;
      bytes.set(own.subarray(Math.max(from - start, 0), to - start), Math.max(start - from, 0));
      return isWrapped || !members ? head : [...head, ...members.nodesWithin(from, to)];
    });
    return { bytes, nodes };
  }
}
