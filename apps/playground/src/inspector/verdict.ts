import type { Fault, Report } from "../codec/contract.js";
import { byteSize, counted, figure, visible } from "../ui/format.js";

/** What some bytes were found to be, in words. */
export interface Verdict {
  readonly tone: "good" | "warning" | "error";
  /** Such as "Compressed PAC". */
  readonly found: string;
  /** Such as "Valid" or "Truncated". */
  readonly state: string;
  readonly facts: string;
}

const STATES = {
  truncated: "Truncated",
  malformed: "Malformed",
  invalid: "Invalid",
  limit: "Over a limit",
};

/** Whether a Definition that was given reads none of the PACs, while one of them lacks its own. */
export function isWrongDefinition({ pacs }: Report, given: string | undefined): boolean {
  return pacs?.wanted !== undefined && given !== undefined && !pacs.digests.includes(given);
}

/** Sums up a report. `given` is the digest of the Definition that the user gave, if there is one. */
export function verdictOf(report: Report, given?: string): Verdict {
  const { fault, definition, pacs } = report;
  const told = { found: nameOf(report), facts: factsOf(report) };
  if (fault) return { ...told, tone: "error", state: STATES[fault.kind] };
  if (report.gzip?.isBroken) return { ...told, tone: "error", state: "Broken gzip" };
  if (isWrongDefinition(report, given))
    return { ...told, tone: "error", state: "Wrong Definition" };
  if (pacs ? !pacs.wanted : definition) return { ...told, tone: "good", state: "Valid" };
  const state = definition ? "Needs another Definition" : "Needs its Definition";
  return { ...told, tone: "warning", state };
}

function nameOf({ kind, records, pacs }: Report): string {
  if (kind === "definition") return "Definition";
  if (!pacs) return records.shown === 1 ? "Frame" : "Frames";
  return (kind === "compressed" ? "Compressed PAC" : "PAC") + (pacs.count === 1 ? "" : "s");
}

function factsOf(report: Report): string {
  const { kind, fault, definition, records, pacs, compression, gzip, length } = report;
  const count = fault ? undefined : (pacs?.records ?? (definition && records.sound));
  const facts = [
    kind === "definition"
      ? definition && counted(definition.fields.length, "field")
      : count !== undefined && counted(count, "record"),
    (fault ?? pacs?.wanted) && records.sound > 0 && `${counted(records.sound, "record")} read`,
    !fault && pacs && pacs.count > 1 && counted(pacs.count, "PAC"),
    (gzip ?? compression)
      ? `${byteSize((gzip ?? compression)!.stored)}, ${byteSize(compression?.inflated ?? length)} inflated`
      : byteSize(length),
    definition && visible(definition.name),
    pacs && pacs.digests.length > 1 && counted(pacs.digests.length, "Definition"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** What an offset in the file counts, which needs saying where the file has two lengths. */
export function byteNoun({ gzip, kind }: Report): string {
  if (gzip) return kind === "compressed" ? "gunzipped byte" : "inflated byte";
  return kind === "compressed" ? "stored byte" : "byte";
}

/** Where a fault is in the file, such as "byte 7, record 1, field “state”", and then in its PAC. */
export function placeOf({ fileOffset, record, field, pac }: Fault, report: Report): string {
  const numbered = (noun: string, number: number | undefined): string | false =>
    number !== undefined && `${noun} ${figure(number)}`;
  const joined = (parts: (string | false)[]): string => parts.filter(Boolean).join(", ");
  const inFile = joined([
    numbered(byteNoun(report), fileOffset),
    numbered("record", record),
    field !== undefined && `field “${visible(field)}”`,
  ]);
  if (!pac || (pac.index === 0 && pac.inflatedOffset === undefined)) return inFile;
  const inPac = joined([
    numbered("PAC", pac.index),
    numbered("its record", pac.record),
    numbered("its inflated byte", pac.inflatedOffset),
  ]);
  return `${inFile} (${inPac})`;
}
