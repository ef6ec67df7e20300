const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/;
/** `2024-7-12@01h31m37s` and `2024-6-5 @14h 56m 50s 682ms`. */
const STAMPED = /^(\d{4})-(\d\d?)-(\d\d?) ?@(\d\d?)h ?(\d\d?)m ?(\d\d?)s ?(?:(\d{1,3})ms)?$/;
/** `June 19, 2023 2:20pm`. */
const SPELT = /^([a-z]+ \d\d?, \d{4}),? (\d\d?:\d\d(?::\d\d)?)\s?([ap]m)?$/i;

/** As seconds this is the year 5138, and as milliseconds 1973. */
const FIRST_MILLISECONDS = 1e11;
const YEAR_10000 = Date.UTC(10_000, 0);

/** A time in any of the sources' spellings, in milliseconds. One without a zone is taken for UTC. */
export function timeOf(value: unknown): number | undefined {
  const time = typeof value === "number" ? fromEpoch(value) : fromText(value);
  return time > 0 && time < YEAR_10000 ? Math.floor(time) : undefined;
}

function fromEpoch(count: number): number {
  return count < FIRST_MILLISECONDS ? Math.round(count * 1e6) / 1e3 : count;
}

function fromText(value: unknown): number {
  const text = typeof value === "string" ? value.trim() : "";
  const iso = ISO.exec(text);
  if (iso) return Date.parse(`${iso[1]!}T${iso[2] ?? "00:00"}${iso[3] ?? "Z"}`);
  const stamped = STAMPED.exec(text);
  if (stamped) {
    const [year = 0, month = 0, ...rest] = stamped.slice(1, 7).map(Number);
    return Date.UTC(year, month - 1, ...rest) + Number(stamped[7] ?? 0);
  }
  if (SPELT.test(text)) return Date.parse(text.replace(SPELT, "$1 $2 $3 UTC"));
  return /^\d+(\.\d+)?$/.test(text) ? fromEpoch(Number(text)) : NaN;
}
