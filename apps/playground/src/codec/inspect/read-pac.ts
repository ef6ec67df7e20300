import { inflate } from "@pilpack/compression";
import { type Definition, PilError } from "@pilpack/core";
import { counted, type Part } from "@pilpack/core/explain";
import type { Header } from "@pilpack/pac";
import { type ByteCounts, bytesByField, explainPac } from "@pilpack/pac/explain";
import type { Node, Origin, Reading } from "../contract.js";
import { attempt } from "../faults.js";
import { FrameIndex } from "./frame-index.js";
import type { Content } from "./inspection.js";
import { Members } from "./members.js";
import { NodeMaker } from "./nodes.js";

/** Finds the Definition of a plain PAC. */
export type Lookup = (header: Header, pac: Uint8Array) => Definition | undefined;

/** One PAC, as far as it could be read. */
export interface ReadPac {
  readonly content: Content;
  readonly header?: Header | undefined;
  readonly definition?: Definition | undefined;
  /** Placed in the PAC: in the inflated one, if there is an `inflatedLength`. */
  readonly fault?: PilError | undefined;
  /** Whether the fault is a broken rule in a PAC that fails its checksum as well. */
  readonly isDamaged?: boolean;
  readonly shares?: ByteCounts | undefined;
  readonly isCompressed?: boolean;
  readonly inflatedLength?: number;
}

/** Reads one PAC, plain or compressed. Without its Definition, that is its header alone. */
export function readPac(
  stored: Uint8Array,
  origin: Origin,
  reading: Reading,
  lookUp: Lookup,
): ReadPac {
  const maxPacBytes = reading.limits?.maxPacBytes;
  const { parts } = explainPac(stored, { maxPacBytes });
  if (parts[0]?.section !== "wrapper") return readPlain(stored, origin, reading, lookUp);

  const maker = new NodeMaker(stored, origin.start);
  const wrapper = { bytes: stored, head: parts.map((part) => maker.node(part)), isWrapped: true };
  const pac = attempt(() => inflate(stored, { maxPacBytes }));
  if (pac instanceof PilError) return { content: wrapper, fault: pac, isCompressed: true };
  const inner = readPlain(pac, origin, reading, lookUp);
  const content = reading.wrapper ? { ...wrapper, members: inner.content.members } : inner.content;
  return { ...inner, content, isCompressed: true, inflatedLength: pac.length };
}

function readPlain(bytes: Uint8Array, origin: Origin, reading: Reading, lookUp: Lookup): ReadPac {
  const options = {
    maxPacBytes: reading.limits?.maxPacBytes,
    supportedExtensions: reading.supported,
  };
  const outside = explainPac(bytes, options);
  const { header } = outside;
  const found = header && attempt(() => lookUp(header, bytes));
  const definition = found instanceof PilError ? undefined : found;
  const { parts, fault } = definition
    ? explainPac(bytes, { ...options, definition, maxRecords: 0 })
    : outside;
  const head = headOf(parts, new NodeMaker(bytes, origin.start, definition));
  if (!header || !definition)
    return { content: { bytes, head }, header, fault: fault ?? (found as PilError | undefined) };

  // Bytes after the end spoil none of the records. A fault with no record is before them all.
  const isWhole = !fault || (fault.code === "trailing-bytes" && fault.offset === header.length);
  const isBroken = fault?.record !== undefined;
  const index = new FrameIndex(definition, bytes, header.headerLength);
  const sound = isWhole ? header.count : (fault.record ?? 0);
  while (index.count < sound) index.add();
  const commonStart = isWhole || isBroken ? parts.find(isCommonFrame)?.start : undefined;
  const members = new Members({ definition, bytes, index, origin, isBroken, commonStart });
  const shares = fault ? undefined : bytesByField(definition, bytes, options);
  const isDamaged = outside.fault?.code === "pac-checksum" && fault?.code !== "pac-checksum";
  return { content: { bytes, head, members }, header, definition, fault, isDamaged, shares };
}

function isCommonFrame({ kind }: Part): boolean {
  return kind === "common-frame";
}

/** What is not a record, with the header's many small parts gathered under one. */
function headOf(parts: readonly Part[], maker: NodeMaker): Node[] {
  const isFrames = (part: Part): boolean => part.section === "frame" || isCommonFrame(part);
  const children = parts.filter((part) => !isFrames(part));
  const others = parts.filter((part) => isFrames(part) && part.record === undefined);
  const end = children.at(-1)?.end;
  if (end === undefined) return [];
  const meaning = counted(end, "byte");
  const header: Part = { section: "header", label: "header", meaning, start: 0, end, children };
  return [header, ...others].map((part) => maker.node(part));
}
