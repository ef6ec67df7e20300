import type { Report } from "../codec/contract.js";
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

/** Sums up a report. */
export function verdictOf(report: Report): Verdict {
  const { kind, fault, definition, records, header, compression, length, place } = report;
  const isOne = records.shown === 1;
  const names = {
    frames: isOne ? "Frame" : "Frames",
    pac: "PAC",
    compressed: "Compressed PAC",
    definition: "Definition",
  };
  const count = fault && definition ? undefined : (header?.count ?? (definition && records.sound));
  const facts = [
    kind === "definition"
      ? definition && counted(definition.fields.length, "field")
      : count !== undefined && counted(count, "record"),
    fault && records.sound > 0 && `${counted(records.sound, "record")} read`,
    compression
      ? `${byteSize(compression.stored)}, ${byteSize(compression.inflated)} inflated`
      : byteSize(length),
    definition && visible(definition.name),
  ];
  const told = {
    found: place
      ? `${names[kind]} ${figure(place.index + 1)} of ${figure(place.count)}`
      : names[kind],
    facts: facts.filter(Boolean).join(" · "),
  };
  if (fault) return { ...told, tone: "error", state: STATES[fault.kind] };
  if (definition) return { ...told, tone: "good", state: "Valid" };
  if (compression && !header) return { ...told, tone: "good", state: "Sound wrapper" };
  return { ...told, tone: "warning", state: "Needs its Definition" };
}

/** Where a fault is, such as "byte 7, record 1, field “state”". */
export function placeOf({ offset, record, field }: NonNullable<Report["fault"]>): string {
  const parts = [
    offset !== undefined && `byte ${figure(offset)}`,
    record !== undefined && `record ${figure(record)}`,
    field !== undefined && `field “${visible(field)}”`,
  ];
  return parts.filter(Boolean).join(", ");
}
