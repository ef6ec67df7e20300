import { inflate } from "@pilpack/compression";
import { type Definition, PilError } from "@pilpack/core";
import { counted, type Part } from "@pilpack/core/explain";
import type { Header, ReadOptions } from "@pilpack/pac";
import { bytesByField, explainPac } from "@pilpack/pac/explain";
import type { OnProgress } from "../workers/progress.js";
import type { Node, Reading } from "./contract.js";
import { summaryOf } from "./definitions.js";
import { attempt } from "./faults.js";
import { FrameIndex } from "./frame-index.js";
import { Inspection } from "./inspection.js";
import { Members } from "./members.js";
import { NodeMaker } from "./nodes.js";

/** Finds the Definition that has a digest. */
export type Lookup = (digest: string) => Definition | undefined;

/** Reads one PAC, plain or compressed. Without its Definition, that is its header alone. */
export function readPac(
  stored: Uint8Array,
  reading: Reading,
  lookUp: Lookup,
  onProgress: OnProgress,
): Inspection {
  const options = {
    maxPacBytes: reading.limits?.maxPacBytes,
    supportedExtensions: reading.supported,
  };
  const outside = explainPac(stored, options);
  if (outside.parts[0]?.section !== "wrapper")
    return readPlain(stored, options, lookUp, onProgress);

  onProgress("Inflating");
  const pac = attempt(() => inflate(stored, { maxPacBytes: options.maxPacBytes }));
  const maker = new NodeMaker(stored);
  const head = outside.parts.map((part) => maker.node(part));
  const wrapper = new Inspection(stored, { kind: "compressed", head });
  if (pac instanceof PilError) return wrapper.with({ fault: pac });
  const compression = { stored: stored.length, inflated: pac.length };
  const shown = reading.wrapper ? wrapper : readPlain(pac, options, lookUp, onProgress);
  return shown.with({ kind: "compressed", compression });
}

function readPlain(
  pac: Uint8Array,
  options: ReadOptions,
  lookUp: Lookup,
  onProgress: OnProgress,
): Inspection {
  const { header } = explainPac(pac, options);
  const definition = header && lookUp(header.digest);
  if (definition) onProgress("Checking records");
  const { parts, fault } = explainPac(pac, { ...options, definition, maxRecords: 0 });
  const head = headOf(parts, new NodeMaker(pac, definition));
  const findings = { kind: "pac", head, fault, header: header && headlineOf(header) } as const;
  if (!definition) return new Inspection(pac, findings);

  // Bytes after the end spoil none of the records. A fault with no record is before them all.
  const isWhole = !fault || (fault.code === "trailing-bytes" && fault.offset === header.length);
  const reachedMembers = isWhole || fault.record !== undefined;
  const index = new FrameIndex(definition, pac, header.headerLength);
  const sound = isWhole ? header.count : (fault.record ?? 0);
  onProgress("Finding records");
  while (index.count < sound) index.add();
  const broken = parts.find(({ record }) => record === sound);
  const commonStart = reachedMembers ? parts.find(isCommonFrame)?.start : undefined;

  onProgress("Counting bytes");
  const shares = fault ? undefined : bytesByField(definition, pac, options);
  return new Inspection(
    pac,
    { ...findings, shares, definition: summaryOf(definition) },
    new Members({ definition, bytes: pac, index, broken, commonStart }),
  );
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

function headlineOf({ digest, count, extensions }: Header): Inspection["report"]["header"] {
  return {
    digest,
    count,
    required: extensions.flatMap(({ type, required }) => (required ? type : [])),
  };
}
