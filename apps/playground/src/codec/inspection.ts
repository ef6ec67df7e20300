import type { PilError } from "@pilpack/core";
import { annotatedHex } from "@pilpack/core/explain";
import type { Cell, HexPage, Node, Report } from "./contract.js";
import { PAGE_BYTES, PAGE_RECORDS } from "./contract.js";
import { faultOf } from "./faults.js";
import type { Members } from "./members.js";
import { partOf, runsIn } from "./nodes.js";

type Findings = Omit<Report, "length" | "records" | "fault"> & { fault?: PilError | undefined };

/** Some bytes that have been read, ready to give any page of themselves. */
export class Inspection {
  readonly report: Report;
  readonly bytes: Uint8Array;
  readonly #findings: Findings;
  readonly #members: Members | undefined;

  constructor(bytes: Uint8Array, findings: Findings, members?: Members) {
    const records = { sound: members?.sound ?? 0, shown: members?.shown ?? 0 };
    this.report = { ...findings, length: bytes.length, records, fault: faultOf(findings.fault) };
    this.#findings = findings;
    this.bytes = bytes;
    this.#members = members;
  }

  /** The same bytes, with more to say of them. */
  with(findings: Partial<Findings>): Inspection {
    return new Inspection(this.bytes, { ...this.#findings, ...findings }, this.#members);
  }

  hexPage(page: number): HexPage {
    const [from, to] = [page * PAGE_BYTES, (page + 1) * PAGE_BYTES];
    const runs = runsIn(this.#nodesWithin(from, to), from, to);
    return { bytes: this.bytes.slice(from, to), runs };
  }

  record(record: number): Node | undefined {
    return this.#members?.node(record);
  }

  rows(page: number): Cell[][] {
    return this.#members?.rows(page * PAGE_RECORDS, (page + 1) * PAGE_RECORDS) ?? [];
  }

  /** All the bytes as commented hex, which can be pasted back. */
  listing(): string {
    const parts = this.#nodesWithin(0, Infinity).map(partOf);
    return annotatedHex(this.bytes, {
      parts,
      ...(this.#findings.fault && { fault: this.#findings.fault }),
    });
  }

  #nodesWithin(from: number, to: number): Node[] {
    return [...this.report.head, ...(this.#members?.nodesWithin(from, to) ?? [])];
  }
}
