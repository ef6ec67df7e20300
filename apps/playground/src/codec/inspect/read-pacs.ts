import { type Definition, PilError } from "@pilpack/core";
import { carriedDefinition } from "@pilpack/pac";
import { checkEnvelope, storedLength } from "@pilpack/pac/scan";
import type { OnProgress } from "../../workers/progress.js";
import type { Fault, Origin, Reading } from "../contract.js";
import { definitionWith, OPTIONS, remember, salvagedFrom } from "../definitions.js";
import { attempt, faultOf } from "../faults.js";
import { type Content, Inspection, type Segment } from "./inspection.js";
import { type Lookup, readPac, type ReadPac } from "./read-pac.js";
import { RecentlyUsed } from "../recently-used.js";
import { PacTotals } from "./pac-totals.js";

const BYTES_PER_REPORT = 1 << 20;

/** Reads a file of PACs as one thing, up to its first fault. With `readAs: "pac"` it must be just one. */
export function readPacs(bytes: Uint8Array, reading: Reading, onProgress: OnProgress): Inspection {
  const { readAs = "detect", supported } = reading;
  const limits = { maxPacBytes: reading.limits?.maxPacBytes };
  const totals = new PacTotals();
  // A PAC that has been forgotten is read again when it is looked at.
  const recent = new RecentlyUsed<number, Content>({ values: 256, bytes: 256 << 20 });
  const segments: Segment[] = [];
  const finder = definitionFinder(reading);
  let [at, reportAt] = [0, 0];
  let origin: Origin = { start: 0, firstRecord: 0 };
  let fault: Fault | undefined;

  function add(content: Content, reopen: () => Content, digest?: string): void {
    const [number, { length }] = [segments.length, content.bytes];
    recent.keep(number, content);
    const open = (): Content => recent.get(number) ?? recent.keep(number, reopen());
    segments.push({ ...origin, length, open, digest });
    const firstRecord = origin.firstRecord + (content.members?.shown ?? 0);
    origin = { start: origin.start + length, firstRecord };
  }

  while (!fault && (at < bytes.length || (readAs === "pac" && segments.length === 0))) {
    if (at >= reportAt) {
      onProgress("Checking records", at > 0 ? at / bytes.length : undefined);
      reportAt = at + BYTES_PER_REPORT;
    }
    const rest = bytes.subarray(at);
    const length = readAs === "pac" ? rest.length : attempt(() => storedLength(rest, limits));
    const stored = length instanceof PilError ? rest : rest.subarray(0, length);
    // Records are numbered through the file, so none is read past a PAC that lacks its Definition.
    const lookUp: Lookup = totals.wanted ? () => undefined : finder;
    const place = origin;
    const pac = readPac(stored, place, reading, lookUp);
    fault = pac.fault && placed(pac.fault, pac, place, { index: segments.length, offset: at });
    totals.add(pac, stored.length);
    add(
      pac.content,
      () => readPac(stored, place, reading, lookUp).content,
      pac.definition && pac.header?.digest,
    );
    at += stored.length;

    // A stray newline after a PAC is not the start of another.
    if (!fault && readAs === "detect" && at < bytes.length && bytes.subarray(at).every(isSpace)) {
      const trailing = faultOf(attempt(() => checkEnvelope(rest, limits)) as PilError)!;
      fault = { ...trailing, offset: origin.start, fileOffset: at };
    }
  }
  if (at < bytes.length) {
    const unread = { bytes: bytes.subarray(at), head: [] };
    add(unread, () => unread);
  }

  const { definitions, wanted } = totals;
  const isSound = !fault && !wanted && definitions.length > 0;
  const stored = isSound ? { definitions, bytes, isFrames: false, supported } : undefined;
  return new Inspection({ ...totals.findings(bytes.length), fault }, segments, stored);
}

function isSpace(byte: number): boolean {
  return " \t\r\n".includes(String.fromCharCode(byte));
}

/** Finds Definitions among those that were loaded, and those that the file has carried so far. */
function definitionFinder({ limits }: Reading): Lookup {
  const { maxFrameBytes, maxValues } = limits ?? {};
  const found = new Map<string, Definition>();
  return ({ digest, hasDefinition, length }, pac) => {
    if (found.has(digest)) return found.get(digest);
    if (hasDefinition && !definitionWith(digest)) {
      const isWhole = length <= pac.length;
      const carried = isWhole
        ? carriedDefinition(pac.subarray(0, length), OPTIONS)
        : salvagedFrom(pac);
      if (carried) remember(carried);
    }
    const definition = definitionWith(digest);
    if (definition)
      found.set(digest, limits ? definition.with({ maxFrameBytes, maxValues }) : definition);
    return found.get(digest);
  };
}

/** A PAC's fault, placed in what is shown and in the file. As for `pil check`, one inside gzip is at its wrapper. */
function placed(
  error: PilError,
  { content, inflatedLength, isDamaged }: ReadPac,
  origin: Origin,
  { index, offset: start }: { index: number; offset: number },
): Fault {
  const { offset = 0, record } = error;
  const isInflated = inflatedLength !== undefined;
  return {
    ...faultOf(error)!,
    offset: origin.start + (isInflated && content.isWrapped ? 0 : offset),
    record: record === undefined ? undefined : origin.firstRecord + record,
    fileOffset: start + (isInflated ? 0 : offset),
    pac: { index, record, inflatedOffset: isInflated ? offset : undefined },
    damagedPac: isDamaged ? { start, firstRecord: origin.firstRecord } : undefined,
  };
}
