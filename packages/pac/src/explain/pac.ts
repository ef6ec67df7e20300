import { PilError, type Bytes, type Definition } from "@pilpack/core";
import { counted, explain, type Explanation, type Part } from "@pilpack/core/explain";
import { bytesOf, checkOptions } from "@pilpack/core/scan";
import { checkEnvelope, isCompressed, SMALLEST_PAC, u32, u64, WRAPPER_BYTES } from "../envelope.js";
import { HeaderScanner, type Header } from "../header.js";
import { membersOf, READ_RULES, type ReadOptions } from "../members.js";
import { explainHeader, explainWrapper } from "./header.js";

/** Options of `explainPac`. */
export interface ExplainPacOptions<Read, Write> extends ReadOptions {
  /** Without it, the header is explained and the frames are only measured. */
  readonly definition?: Definition<Read, Write> | undefined;
  /** The first record to explain. 0 by default. */
  readonly firstRecord?: number | undefined;
  /** The most records to explain. 100 by default. All are validated, and a bad one is shown too. */
  readonly maxRecords?: number | undefined;
}

/** An explanation of a PAC, and its header if that is sound, even where the rest is not. */
export interface PacExplanation extends Explanation {
  readonly header?: Header;
}

const COMMON_FRAME = { section: "common", kind: "common-frame", label: "common frame" } as const;

function faultOf(read: () => unknown): PilError | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof PilError && error.kind !== "invalid") return error;
    throw error;
  }
}

/** The parts that begin by the fault, and the fault. */
function upTo(fault: PilError | undefined, parts: Part[]): Explanation {
  const reach = fault?.offset ?? Infinity;
  return fault ? { parts: parts.filter(({ start }) => start <= reach), fault } : { parts };
}

/**
 * What every byte of a PAC means, in the form that `explain` gives for frames. Of a compressed PAC
 * it explains the wrapper; inflate it to see inside.
 */
export function explainPac<Read, Write>(
  input: Bytes,
  given?: ExplainPacOptions<Read, Write>,
): PacExplanation {
  const range = { firstRecord: { min: 0 }, maxRecords: { min: 0 } };
  const options = checkOptions(given, { ...READ_RULES, ...range, definition: "object" });
  const bytes = bytesOf(input);
  const outer = faultOf(() => checkEnvelope(bytes, options));
  if (bytes.length >= WRAPPER_BYTES && isCompressed(bytes))
    return upTo(outer, explainWrapper(bytes));

  // A PAC that is cut short or runs on is still read as far as it goes.
  const hasHeader = bytes.length >= Math.max(SMALLEST_PAC, u64(bytes, 16));
  const readable =
    !outer || outer.code === "trailing-bytes" || (outer.kind === "truncated" && hasHeader);
  const header = new HeaderScanner(readable ? bytes.subarray(0, u32(bytes, 0)) : bytes);
  const fault = readable ? faultOf(() => header.scanInside()) : outer;
  const parts = explainHeader(header);
  if (fault) return upTo(fault, parts);

  // The frames of a damaged PAC are shown too, since they may tell where the damage is.
  const damage = outer?.kind === "truncated" ? undefined : faultOf(() => header.verify());
  header.verified = true;
  const { definition } = options;
  const inner = definition && explainFrames(definition, header, parts, options);
  if (!definition) measureFrames(header, parts);
  const cutShort = outer?.kind === "truncated" && inner?.code === "pac-count";
  const first = cutShort ? outer.at({ record: inner.record }) : (inner ?? outer);
  if (damage && !inner) return { parts, fault: damage, header: header.describe() };
  return { ...upTo(first, parts), header: header.describe() };
}

function measureFrames(
  { pac, commonStart, membersStart, count }: HeaderScanner,
  parts: Part[],
): void {
  const meaning = "needs the Definition";
  if (commonStart < membersStart) {
    parts.push({
      ...COMMON_FRAME,
      meaning,
      start: commonStart,
      end: membersStart,
    });
  }
  const label = counted(count, "record");
  if (count > 0)
    parts.push({ section: "frame", label, meaning, start: membersStart, end: pac.length });
}

/** Adds the parts of the common frame and members, and returns their fault if they have one. */
function explainFrames<Read, Write>(
  definition: Definition<Read, Write>,
  header: HeaderScanner,
  parts: Part[],
  options: ExplainPacOptions<Read, Write>,
): PilError | undefined {
  const { pac, commonStart, membersStart, count } = header;
  const { firstRecord = 0, maxRecords = 100 } = options;
  let firstStart = -1;
  let soundEnd = membersStart;
  const fault = faultOf(() =>
    membersOf(definition, header, options).walk((frame, index) => {
      const { scanner } = frame;
      frame.checkAll();
      if (index === firstRecord) firstStart = scanner.frameStart;
      soundEnd = scanner.frameEnd;
    }),
  );

  const inherited = new Set<string | undefined>();
  if (commonStart < membersStart) {
    const range = { offset: commonStart, maxFrames: 1 };
    const { meaning, start, end, children } = explain(
      definition,
      pac.subarray(0, membersStart),
      range,
    ).parts[0]!;
    parts.push({ ...COMMON_FRAME, meaning, start, end, children: children! });
    for (const { field, state } of children?.[0]?.children ?? []) {
      if (state && state !== "absent") inherited.add(field);
    }
  }

  const mark = (part: Part): Part =>
    part.state === "absent" && inherited.has(part.field)
      ? { ...part, inherited: true, meaning: "ABSENT: inherited from the common frame" }
      : { ...part, ...(part.children && { children: part.children.map(mark) }) };
  const show = (offset: number, first: number, most: number): void => {
    const range = { offset, firstRecord: first, maxFrames: Math.min(most, count - first) };
    for (const frame of explain(definition, pac, range).parts) parts.push(mark(frame));
  };

  const bad = fault?.record;
  if (firstStart >= 0)
    show(firstStart, firstRecord, Math.min(maxRecords, (bad ?? count) - firstRecord));
  if (bad !== undefined) show(soundEnd, bad, 1);
  return fault;
}
