/** A line of the messages file: any JSON object. `isStandardMessage` narrows it. */
export type Message = Readonly<Record<string, unknown>>;

/** A message with the four fields that the format describes, and any others. */
export interface StandardMessage extends Message {
  /** An integer too large for a number is read as its digits. */
  readonly id: string | number;
  /** ISO 8601. */
  readonly timestamp: string;
  readonly isUser: boolean;
  readonly content: string;
}

/** The id of a message or a conversation, as text. */
export function idText(id: unknown): string | undefined {
  return typeof id === "string" || typeof id === "number" ? String(id) : undefined;
}

const DATE = /^(\d{4})-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])/;
const TIME = /^(T([01]\d|2[0-3]):[0-5]\d(:([0-5]\d|60)([.,]\d+)?)?(Z|[+-]\d\d(:?[0-5]\d)?)?)?$/;

/** `Date.parse` is no such check: it takes "1", and February 30. */
function isTimestamp(value: unknown): value is string {
  const date = typeof value === "string" && TIME.test(value.slice(10)) && DATE.exec(value);
  if (!date) return false;
  const day = Number(date[3]);
  return day <= 28 || new Date(date[0]).getUTCDate() === day;
}

/** The first and last millisecond that a timestamp may mean. One without a zone is taken for UTC. */
export function timeSpanOf(timestamp: unknown): [number, number] | undefined {
  if (!isTimestamp(timestamp)) return undefined;
  const [, local = "", hours, minutes = "00"] =
    /^(.{10}[^Z+-]*)(?:Z|([+-]\d\d):?(\d\d)?)?$/.exec(timestamp.replace(",", ".")) ?? [];
  const isDay = local.length === 10;
  const time = Date.parse(isDay ? local : local + (hours ? `${hours}:${minutes}` : "Z"));
  const precision = isDay
    ? 86_400_000
    : local.length === 16
      ? 60_000
      : local.length === 19
        ? 1000
        : 1;
  // `Date` knows no leap second.
  return Number.isNaN(time) ? undefined : [time, time + precision - 1];
}

/** The first of the four standard fields that a message lacks or has wrong. */
export function faultyField({ id, timestamp, isUser, content }: Message): string | undefined {
  if (typeof id !== "string" && !Number.isFinite(id)) return "id";
  if (!isTimestamp(timestamp)) return "timestamp";
  if (typeof isUser !== "boolean") return "isUser";
  return typeof content === "string" ? undefined : "content";
}

/** Whether a message has `id`, `timestamp`, `isUser` and `content` as the format describes them. */
export function isStandardMessage(message: Message): message is StandardMessage {
  return !faultyField(message);
}
