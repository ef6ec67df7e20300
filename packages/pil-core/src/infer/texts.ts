import type { FieldForm } from "../forms/table.js";
import { fromBase64, toBase64 } from "../json/binary.js";
import { parseTimestamp } from "../json/timestamp.js";

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;
const UTC_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z$/;
const WHOLE_SECOND_LENGTH = "0000-00-00T00:00:00Z".length;
const TIMESTAMPS = ["TIMESTAMP_MS", "TIMESTAMP_US", "TIMESTAMP_NS"] as const;

/** Why text that looks like another type is not given it. */
const LOOK_ALIKES: [RegExp, string][] = [
  [new RegExp(UUID, "i"), "a UUID field would not give every value back as written"],
  [/^\d{4}[-/]\d\d[-/]\d\d(?:$|[T ]\d\d:)/, "not all are real dates, or times of one kind"],
  [/^\d\d?[-/.]\d\d?[-/.]\d{4}\b/, "it does not say which is the day and which the month"],
  [/^0\d+$/, "a number would lose the leading zero"],
];

// A bit for each form that is written as text, but for text itself. Each timestamp has two: it
// writes a whole second as 00.000Z, or as 00Z.
const UUIDS = 1;
const BYTES = 2;
const withFraction = (digits: number): number => 4 << (2 * (digits / 3 - 1));
const withoutZeroFraction = (digits: number): number => 2 * withFraction(digits);
const eitherWay = (digits: number): number => 3 * withFraction(digits);
const WHOLE_SECONDS = withoutZeroFraction(3) | withoutZeroFraction(6) | withoutZeroFraction(9);
const ALL_BUT_BYTES = UUIDS | eitherWay(3) | eitherWay(6) | eitherWay(9);

function bitOf(form: FieldForm): number {
  if (form.kind !== "time") return form.kind === "uuid" ? UUIDS : BYTES;
  return (form.omitsZeroFraction ? withoutZeroFraction : withFraction)(form.digits);
}

/** What is known of some strings and times: which forms other than text give each back. */
export class Texts {
  /** The forms that write them all as they are. */
  #asWritten: number;
  /** Those that hold them all, if a stored time may be written in any way. */
  #asValues: number;
  /** The string that ruled the last of those out. */
  #example = "";

  /** Few strings are meant as base64, and testing them all is slow, so that has to be asked for. */
  constructor(mayBeBytes: boolean) {
    this.#asWritten = this.#asValues = ALL_BUT_BYTES | (mayBeBytes ? BYTES : 0);
  }

  /** Whether only text holds them, so that no other string would change anything. */
  get isText(): boolean {
    return this.#asValues === 0;
  }

  /** Whether one more UUID in lower case would change nothing. */
  get areUuids(): boolean {
    return this.#asValues === UUIDS;
  }

  /** The same for a time that nanoseconds reach, whose fraction has so many digits and is not zero. */
  areTimes(digits: number): boolean {
    if (digits === 0) return (this.#asValues & ~WHOLE_SECONDS) === 0;
    return (
      (digits === 3 || digits === 6 || digits === 9) && (this.#asValues & ~eitherWay(digits)) === 0
    );
  }

  add(text: string): void {
    if (this.isText) return;
    const isBytes =
      this.#asValues & BYTES && toBase64(fromBase64(text) ?? new Uint8Array()) === text;
    const forms = formsOf(text) | (isBytes ? BYTES : 0);
    this.#asWritten &= forms;
    if ((this.#asValues &= forms) === 0) this.#example = text.slice(0, 40);
  }

  /** A stored time, and the text that its field writes for it. */
  addTime(ticks: bigint, form: FieldForm & { kind: "time" }, text: string): void {
    const nanoseconds = ticks * 10n ** BigInt(9 - form.digits);
    let forms = 0;
    for (const digits of [3, 6, 9]) {
      const unit = 10n ** BigInt(9 - digits);
      if (nanoseconds % unit === 0n && fitsIn64Bits(nanoseconds / unit)) forms |= eitherWay(digits);
    }
    this.#asValues &= forms;
    // Past the year 9999 a time is written as its ticks.
    this.#asWritten &= text.endsWith("Z") ? formsOf(text) : eitherWay(form.digits);
  }

  /** Whether a field of UUIDs, times or bytes holds them all. */
  fit(form: FieldForm, heedsSpelling: boolean): boolean {
    return ((heedsSpelling ? this.#asWritten : this.#asValues) & bitOf(form)) !== 0;
  }

  /** Why they stay text, if they look like something else. */
  get whyText(): string | undefined {
    const why = LOOK_ALIKES.find(([pattern]) => pattern.test(this.#example))?.[1];
    return why && `${JSON.stringify(this.#example)} stays text: ${why}`;
  }
}

function formsOf(text: string): number {
  if (UUID.test(text)) return UUIDS;
  if (!UTC_TIME.test(text)) return 0;
  const digits = Math.max(0, text.length - WHOLE_SECOND_LENGTH - 1);
  const type = TIMESTAMPS[digits === 0 ? 0 : digits / 3 - 1];
  const ticks = type && parseTimestamp(text, type);
  if (typeof ticks !== "bigint" || !fitsIn64Bits(ticks)) return 0;
  if (digits > 0) return /\.0+Z/.test(text) ? withFraction(digits) : eitherWay(digits);
  return WHOLE_SECONDS & ~(fitsIn64Bits(ticks * 1_000_000n) ? 0 : eitherWay(9));
}

function fitsIn64Bits(value: bigint): boolean {
  return BigInt.asIntN(64, value) === value;
}
