import { OMIT_ZERO_FRACTION } from "../json/spelling.js";
import { parseTimestamp, type TimestampType } from "../json/timestamp.js";
import type { ScalarName } from "../definition/types.js";
import type { ScalarChoice } from "./choice.js";

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;
const UTC_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z$/;
const WHOLE_SECOND_LENGTH = "0000-00-00T00:00:00Z".length;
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
  /** The type of all the strings but for times in whole seconds, which suit any timestamp. */
  #type: ScalarName | undefined;
  /** A field writes a whole second in one way: as 00Z or as 00.000Z. */
  #hasNoFraction = false;
  #hasZeroFraction = false;
  /** Whether the whole seconds are in the years that 64 bits of nanoseconds reach. */
  #suitNanoseconds = true;
  /** The first string that ruled a fixed-width type out. */
  #example = "";

  add(text: string): void {
    if (this.#type === "STRING") return;
    if (text.length === WHOLE_SECOND_LENGTH && isTime(text, "TIMESTAMP_MS")) {
      this.#addWholeSecond(text);
    } else {
      const type = typeOfText(text);
      this.#type = (this.#type ?? type) === type ? type : "STRING";
      this.#hasZeroFraction ||= text.endsWith("000Z") && /\.0+Z/.test(text);
    }
    if (this.#hasNoFraction && !this.#mayOmitFraction()) this.#type = "STRING";
    if (this.#type === "STRING") this.#example = text.slice(0, 40);
  }

  /** Whether one more string of this form, in the years that nanoseconds reach, would change nothing. */
  hasSettledOn(form: ScalarName | "whole second"): boolean {
    return form === "whole second" ? this.#hasNoFraction : this.#type === form;
  }

  choose(): ScalarChoice {
    const type = this.#type;
    if (type === "UUID") return { type, reason: "all lower-case UUIDs" };
    if (type !== "STRING" && this.#hasNoFraction) {
      const spelling = { [OMIT_ZERO_FRACTION]: true } as const;
      return { type: type ?? "TIMESTAMP_MS", reason: "all UTC times", spelling };
    }
    if (type !== "STRING" && type) return { type, reason: "all UTC times" };
    const why = LOOK_ALIKES.find(([pattern]) => pattern.test(this.#example))?.[1];
    const reason = why ? `${JSON.stringify(this.#example)} stays text: ${why}` : "text";
    return { type: "STRING", reason };
  }

  #addWholeSecond(text: string): void {
    this.#hasNoFraction = true;
    this.#suitNanoseconds &&= text > "1678" && text < "2262";
  }

  #mayOmitFraction(): boolean {
    if (this.#hasZeroFraction || this.#type === "UUID") return false;
    return this.#type !== "TIMESTAMP_NS" || this.#suitNanoseconds;
  }
}

function typeOfText(text: string): ScalarName {
  if (UUID.test(text)) return "UUID";
  const type = TIMESTAMP_BY_LENGTH[text.length];
  return type && isTime(text, type) ? type : "STRING";
}

function isTime(text: string, type: TimestampType): boolean {
  const value = UTC_TIME.test(text) && parseTimestamp(text, type);
  return typeof value === "bigint" && BigInt.asIntN(64, value) === value;
}
