import { parseTimestamp, type TimestampType } from "../json/timestamp.js";
import type { ScalarName } from "../types/table.js";

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;
const UTC_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d+Z$/;
const TIMESTAMP_BY_LENGTH: Partial<Record<number, TimestampType>> = {
  24: "TIMESTAMP_MS",
  27: "TIMESTAMP_US",
  30: "TIMESTAMP_NS",
};

/** Why text that looks like another type is not given it. */
const LOOK_ALIKES: [RegExp, string][] = [
  [new RegExp(UUID, "i"), "a UUID field would not give every value back as written"],
  [/^\d{4}-\d\d-\d\d[T ][\d:.]+[-+]\d\d/, "a timestamp would lose the zone offset"],
  [/^\d{4}[-/]\d\d[-/]\d\d(?:$|[T ]\d\d:)/, "a timestamp would not give it back as written"],
  [/^\d\d?[-/.]\d\d?[-/.]\d{4}\b/, "it does not say which is the day and which the month"],
  [/^0\d+$/, "a number would lose the leading zero"],
];

/** What is known of a column's strings: whether a fixed-width type gives each back as written. */
export class Texts {
  count = 0;
  #type: ScalarName | undefined;
  /** The first string that ruled a fixed-width type out. */
  #example = "";

  add(text: string): void {
    this.count++;
    if (this.#type === "STRING") return;
    const type = typeOfText(text);
    this.#type = (this.#type ?? type) === type ? type : "STRING";
    if (this.#type === "STRING") this.#example = text.slice(0, 40);
  }

  choose(): { type: ScalarName; reason: string } {
    if (this.#type === "UUID") return { type: "UUID", reason: "all lower-case UUIDs" };
    if (this.#type !== "STRING" && this.#type) return { type: this.#type, reason: "all UTC times" };
    const why = LOOK_ALIKES.find(([pattern]) => pattern.test(this.#example))?.[1];
    const reason = why ? `${JSON.stringify(this.#example)} stays text: ${why}` : "text";
    return { type: "STRING", reason };
  }
}

function typeOfText(text: string): ScalarName {
  if (UUID.test(text)) return "UUID";
  const type = TIMESTAMP_BY_LENGTH[text.length];
  if (!type || !UTC_TIME.test(text)) return "STRING";
  const value = parseTimestamp(text, type);
  return typeof value === "bigint" && BigInt.asIntN(64, value) === value ? type : "STRING";
}
