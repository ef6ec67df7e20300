/** The version of the protocol, which the runner sends in `hello`. */
export const PROTOCOL = 1;

/** The parts of the two formats. An implementation declares the ones that it has. */
export const AREAS = [
  "definitions",
  "frames",
  "streams",
  "patches",
  "pac",
  "compression",
  "psi",
] as const;

/** One part of a format. */
export type Area = (typeof AREAS)[number];

/** Which way data goes through an implementation. */
export type Direction = "read" | "write";

/** The kinds of refusal. They are all that two implementations must agree on. */
export const REFUSALS = ["truncated", "malformed", "limit", "invalid", "sealed"] as const;

/** A kind of refusal. */
export type RefusalKind = (typeof REFUSALS)[number];

/** Any JSON value. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

/** A JSON object, such as a record in the notation of the protocol. */
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

/** Whether a value is a JSON object, and no array or null. */
export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether a value is a JSON array. `Array.isArray` would forget the type of its elements. */
export function isList(value: Json | undefined): value is readonly Json[] {
  return Array.isArray(value);
}

/** Limits that a reader is asked to keep for one request. */
export interface Limits {
  readonly maxFrameBytes?: number;
  readonly maxDefinitionBytes?: number;
  readonly maxPacBytes?: number;
  readonly maxValues?: number;
  readonly lineBytes?: number;
}

/** An extension that a writer is asked to put in a PAC. */
export interface Extension extends JsonObject {
  readonly type: number;
  readonly required: boolean;
  readonly bytes: string;
}

/** One change to a pack. */
export type Edit =
  | { readonly action: "write" | "append"; readonly section: string; readonly text: string }
  | { readonly action: "seal" | "unseal" | "remove"; readonly section: string }
  | { readonly action: "move"; readonly section: string; readonly to: string }
  | { readonly action: "set-key"; readonly key: string; readonly value: Json }
  | { readonly action: "append-message"; readonly message: JsonObject }
  | { readonly action: "forget-message"; readonly messageId: string }
  | { readonly action: "custody" | "forget-text"; readonly text: string };

/** A request that needs a Definition, given as the hex of its CBOR. */
interface Bound {
  readonly definition: string;
  readonly limits?: Limits;
}

/** A request about the pack in the folder at `pack`. */
interface OnPack {
  readonly pack: string;
  readonly limits?: Limits;
}

/** What each operation is given. Bytes are hex. */
export interface Inputs {
  "definitions.read": { bytes: string; limits?: Limits };
  "definitions.import": { json: string };
  "frames.read": Bound & { bytes: string };
  "frames.write": Bound & { record: JsonObject };
  "streams.read": Bound & { chunks: string[] };
  "streams.write": Bound & { records: readonly JsonObject[] };
  "patches.apply": Bound & { before: JsonObject; bytes: string };
  "patches.diff": Bound & { before: JsonObject; after: JsonObject; keep: readonly string[] };
  "pac.read": Bound & { bytes: string; supported: readonly number[] };
  "pac.write": Bound & {
    records: readonly JsonObject[];
    source?: string;
    extensions: readonly Extension[];
  };
  "compression.read": Inputs["pac.read"];
  "compression.stream": Inputs["streams.read"];
  "compression.write": { pac: string };
  "psi.validate": OnPack;
  "psi.boot": OnPack;
  "psi.read": OnPack & { section: string };
  "psi.read-zip": OnPack & { section: string };
  "psi.search": OnPack & { query: string };
  "psi.messages": OnPack;
  "psi.edit": OnPack & Edit;
  "psi.copy": OnPack & { destination: string };
  "psi.share": OnPack & { destination: string; withMessages?: boolean; withCustody?: boolean };
  "psi.verify": OnPack & { copy: string };
}

/** The name of an operation. */
export type Operation = keyof Inputs;

/** One line from the runner, without its `id`. */
export type Request = { [Op in Operation]: { op: Op } & Inputs[Op] }[Operation];

/** One line from an implementation: a value, a `refusal`, `unsupported` or an `error`. */
export type Answer = JsonObject;

/** The operations of one package. */
export type Adapter<Prefix extends Area> = {
  readonly [Op in Operation & `${Prefix}.${string}`]: (
    input: Inputs[Op],
  ) => Answer | Promise<Answer>;
};

/** Something under test, in this process or in another. */
export interface Implementation {
  readonly name: string;
  readonly areas: Readonly<Partial<Record<Area, readonly Direction[]>>>;
  /** Rejects on a crash, a hang or nonsense, none of which is a refusal. */
  ask(request: Request): Promise<Answer>;
}
