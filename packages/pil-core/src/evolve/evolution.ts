import { bytesOf, type Bytes, type OwnedBytes } from "../bytes/bytes.js";
import { writeBytes, written } from "../bytes/sink.js";
import type { Codec } from "../codec.js";
import { codecOf, type Definition } from "../definition.js";
import type { AnyRecord, Patch } from "../definition/record-types.js";
import { DYNAMIC } from "../definition/types.js";
import { checkOptions } from "../errors/arguments.js";
import { describe, mismatch } from "../errors/mismatch.js";
import { invalid, PilError, type Problem } from "../errors/pil-error.js";
import { formOf } from "../forms/table.js";
import { flatRecord } from "../nesting/flat.js";
import { branchesOf } from "../nesting/tree.js";
import { applyPatch, diff } from "../patch/patch.js";
import { type Entries, getOwn, withoutUndefined } from "../record/objects.js";
import { Members } from "../run/members.js";
import { NestedConverter } from "./nested.js";
import { isOneLine, movesAny, planOf, type Match, type Plan } from "./plan.js";
import { convertAll, RecordConverter, type Converter } from "./records.js";
import { typeChange } from "./widening.js";

/** What the caller allows of an evolution. `Write` is the record that its target encodes. */
export interface EvolveOptions<Write = AnyRecord> {
  /** Values for the fields that the writer's Definition lacks. By default they are ABSENT. */
  readonly defaults?: Partial<Write> | undefined;
  /** The writer's fields, or nested objects, that may be lost where the target lacks them, or `true` for any. None by default. */
  readonly drop?: boolean | readonly string[] | undefined;
  /** Allows another name and any change of type, and refuses only the values that do not fit. Off by default. */
  readonly lenient?: boolean | undefined;
}

/** Turns what one Definition wrote into what another reads. It throws for a value that does not fit. */
export interface Evolution<From = object, To = AnyRecord> {
  /** Whether there are records of the writer's that it would refuse. */
  readonly mayRefuse: boolean;
  /** The target's record for one of the writer's. */
  readonly record: (record: From) => To;
  /** The target's record for exactly one of the writer's frames. */
  readonly decode: (frame: Bytes) => To;
  /** The target's records for consecutive frames of the writer's. */
  readonly decodeAll: (frames: Bytes) => To[];
  /** The target's frames for one or more of the writer's. CBOR keeps its exact bytes. */
  readonly frames: (frames: Bytes) => OwnedBytes;
  /**
   * The target's patch for one of the writer's, with no defaults. Where values move into or
   * out of CBOR, it may need the writer's record from `before` the patch, and says so.
   */
  readonly patch: (patch: From | Patch<From>, before?: From) => Patch<To>;
  /** For containers: the target's records for the writer's members, in batches. */
  readonly decodeMembers: (members: Members) => Iterable<To[]>;
  /** For containers: the same in batches of the target's frames. */
  readonly framesOfMembers: (members: Members) => Iterable<OwnedBytes>;
  /** For containers: the same as members of the target. */
  readonly members: (members: Members) => Members;
}

/**
 * The evolution from the Definition that wrote some data to the one that a program holds, which may
 * be the newer or the older. It throws at once, naming each field at fault, if there can be none.
 */
export function evolve<FromRead, FromWrite, ToRead, ToWrite>(
  from: Definition<FromRead, FromWrite>,
  to: Definition<ToRead, ToWrite>,
  options?: EvolveOptions<NoInfer<ToWrite>>,
): Evolution<FromRead | FromWrite, ToRead> {
  const [writer, target] = [codecOf(from), codecOf(to)];
  const checked = checkOptions(options, { defaults: "object", drop: "any", lenient: "boolean" });
  const { defaults = {}, lenient = false } = checked;
  const fallbacks = checkDefaults(target, defaults);
  const plan = allowed(planOf(writer, target, lenient), checked, writer, target, fallbacks);

  const isNested = !!(writer.layout.nests ?? target.layout.nests);
  const Kind = isNested ? NestedConverter : RecordConverter;
  const forRecords = new Kind(plan, writer, target, fallbacks);
  const forFrames = once(() => new Kind(plan, writer, exactly(target), fallbacks));
  const forPatches = once(() => new Kind(plan, writer, target.partial, {}));

  const decode = (converter: Converter, frame: Uint8Array): Entries =>
    converter.one(converter.reader.decoder.one(frame, 0, frame.length));
  const decodeAll = (converter: Converter, frames: Bytes): Entries[] =>
    convertAll(converter, converter.reader.decoder.all(bytesOf(frames)));
  const encodeAll = (records: Entries[]): OwnedBytes =>
    written((sink) => exactly(target).encoder.writeAll(records, sink).end);
  const record = (given: unknown): Entries => decode(forRecords, writer.encoder.one(given));

  function* decodeMembers(converter: Converter, members: Members): Generator<Entries[]> {
    let first = 0;
    for (const batch of members.under(converter.definition).decodeBatches()) {
      yield convertAll(converter, batch as Entries[], first);
      first += batch.length;
    }
  }

  function* framesOfMembers(members: Members): Generator<OwnedBytes> {
    for (const batch of decodeMembers(forFrames(), members)) yield encodeAll(batch);
  }

  function patch(given: unknown, before?: unknown): unknown {
    const converted = decode(forPatches(), writer.partial.encoder.one(given));
    const [sent, flat] = [byField(writer, given as Entries), byField(target, converted)];
    if (isNested ? movesNothing(plan, sent) : standsAlone(plan, sent, flat)) return converted;
    if (before === undefined) {
      const detail = `This patch changes values that move into or out of CBOR; pass the record that it applies to`;
      throw invalid("incompatible", detail, isNested ? undefined : DYNAMIC);
    }
    const after = applyPatch(from as Definition, before as object, given as object);
    const keep = Object.keys(flat);
    return diff(to as Definition, record(before), record(after), { keep });
  }

  const evolution: Evolution<unknown, unknown> = {
    mayRefuse:
      plan.moved.some((field) => !plan.homes.get(field)) ||
      plan.matches.some((match) => mayRefuse(match, target)),
    record,
    decode: (frame) => decode(forRecords, bytesOf(frame)),
    decodeAll: (frames) => decodeAll(forRecords, frames),
    frames: (frames) => encodeAll(decodeAll(forFrames(), frames)),
    patch: patch as Evolution<unknown, unknown>["patch"],
    decodeMembers: (members) => decodeMembers(forRecords, members),
    framesOfMembers,
    members(members) {
      const batches = [...framesOfMembers(members)];
      const bytes = written((sink) => batches.reduce((at, each) => writeBytes(sink, at, each), 0));
      return new Members(to, bytes, { commonStart: 0, start: 0, count: members.count });
    },
  };
  return evolution as Evolution<FromRead | FromWrite, ToRead>;
}

function mayRefuse({ field, source, holder }: Match, { layout }: Codec): boolean {
  if (holder || field.closed || layout.required.includes(field)) return true;
  const change = source ? typeChange(source, field) : "same";
  return change === "widened" ? formOf(field).kind === "time" : change !== "same";
}

/** A record by its fields' names. */
function byField({ layout: { nests } }: Codec, record: Entries): Entries {
  return nests ? flatRecord(nests, record) : record;
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

const exactCodecs = new WeakMap<Codec, Codec>();

/** The codec that keeps literals, CBOR and every 64-bit value as they are. */
function exactly(codec: Codec): Codec {
  if (!exactCodecs.has(codec)) {
    exactCodecs.set(codec, codec.with({ exact: true, int64: "bigint", timestamps: "bigint" }));
  }
  return exactCodecs.get(codec)!;
}

/** A copy of the caller's defaults, once each is known to suit its field. */
function checkDefaults(target: Codec, defaults: object): Entries {
  const given = Object.entries(withoutUndefined(byField(target, defaults as Entries)));
  return Object.fromEntries(
    given.map(([name, value]) => [name, exactly(target).asRead(name, value)]),
  );
}

/** The plan with what the caller drops taken out, unless anything else stands in its way. */
function allowed(
  plan: Plan,
  { drop = false, lenient }: { drop?: unknown; lenient?: boolean | undefined },
  writer: Codec,
  target: Codec,
  defaults: Entries,
): Plan {
  if (typeof drop !== "boolean" && !Array.isArray(drop)) {
    throw mismatch("drop to be true or a list of names", drop, "argument");
  }
  const named = new Set<unknown>(Array.isArray(drop) ? drop : []);
  for (const { name, fields } of writer.layout.nests ? branchesOf(writer.layout.nests) : []) {
    if (named.has(name)) for (const field of fields) named.add(field.name);
  }
  const [from, to] = [writer.description, target.description];
  const problems: Problem[] = [];
  const report = (path: string, message: string): unknown =>
    problems.push({ code: "incompatible", path, message });

  if (!lenient && !isOneLine(from, to))
    report("", `It is ${describe(from.name)}, not ${describe(to.name)}`);
  const required = new Set(target.layout.required);
  for (const { field, source, holder, problem } of plan.matches) {
    const canBeFilled = source ?? holder ?? getOwn(defaults, field.name) ?? undefined;
    if (problem) report(field.name, problem);
    else if (required.has(field) && canBeFilled === undefined)
      report(field.name, "It is new and required, and has no default");
  }
  for (const { name } of plan.removed) {
    if (drop !== true && !named.has(name)) report(name, "It would be lost; drop it to allow that");
  }
  if (problems.length > 0) {
    const list = problems.map(({ path, message }) =>
      path ? `${describe(path)}: ${message}` : message,
    );
    const detail = `Version ${from.version} of ${describe(from.name)} cannot be read as version ${to.version}. ${list.join(". ")}`;
    throw new PilError("invalid", "incompatible", detail, { problems });
  }
  const dropped = plan.moved.filter(({ name }) => named.has(name));
  const moved = plan.moved.filter(({ name }) => !named.has(name));
  return { ...plan, moved, removed: [...plan.removed, ...dropped] };
}

/**
 * Whether a patch means the same once converted. One that supplies `@fields` replaces them all, so
 * it must say what becomes of every value on either side of them.
 */
function standsAlone({ matches, moved }: Plan, patch: Entries, converted: Entries): boolean {
  const supplies = (name: string): boolean => getOwn(patch, name) !== undefined;
  if (supplies(DYNAMIC)) {
    const isSettled = ({ field, keys }: Match): boolean =>
      (keys.length === 0 && field.name !== DYNAMIC) || getOwn(converted, field.name) !== undefined;
    return moved.every(({ name }) => supplies(name)) && matches.every(isSettled);
  }
  const hadDynamic = matches.some(({ source }) => source?.name === DYNAMIC);
  const count = moved.filter(({ name }) => supplies(name)).length;
  return count === 0 || (count === moved.length && !hadDynamic);
}

/** The same where either side is nested: the patch has no field whose value may move. */
function movesNothing(plan: Plan, patch: Entries): boolean {
  const holders = plan.matches.flatMap(
    ({ holder, source }) => holder ?? (source?.isDynamic ? source : []),
  );
  const supplies = ({ name }: { name: string }): boolean => getOwn(patch, name) !== undefined;
  return !movesAny(plan) || ![...plan.moved, ...holders].some(supplies);
}
