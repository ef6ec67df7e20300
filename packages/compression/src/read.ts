import {
  PilError,
  type AnyRecord,
  type Bytes,
  type Definition,
  type Options,
  type StreamOf,
} from "@pilpack/core";
import { evolve, type Evolution, type EvolveOptions } from "@pilpack/core/evolve";
import { checkOptions, documentOf, invalid, overLimit } from "@pilpack/core/scan";
import type { ReadOptions } from "@pilpack/pac";
import { membersOf, READ_RULES } from "@pilpack/pac/scan";
import { Definitions } from "./definitions.js";
import { checkNext, Salvager, type CheckedPac, type Gap } from "./salvage.js";
import { SoundPac } from "./sound-pac.js";
import { PacInput, placeIn, type PacPlace } from "./split.js";

/** Options of `unpackStream`. `defaults` and `drop` apply to PACs of other versions. */
export interface UnpackStreamOptions<Write = AnyRecord> extends ReadOptions, EvolveOptions<Write> {
  /** The Definitions of other versions, for PACs that do not carry theirs. None by default. */
  readonly definitions?: readonly Definition<unknown, never>[] | undefined;
  /** Given this, a reader reports each gap to it and goes on from the next sound PAC. By default it throws. */
  readonly onDamage?: ((gap: Gap) => void) | undefined;
}

/** Options of `readPacs`. */
export interface ReadPacsOptions<Read = AnyRecord, Write = object> extends UnpackStreamOptions<
  NoInfer<Write>
> {
  /** The Definition to read every PAC as. By default each is read under its own. */
  readonly as?: Definition<Read, Write> | undefined;
  /** The options of carried Definitions. By default they are those of `as`, without `required` and `closed`. */
  readonly carriedOptions?: Options | undefined;
  /** Where in a file the chunks begin, if they begin at a later PAC than its first. */
  readonly start?: PacPlace | undefined;
}

const UNPACK_RULES = {
  ...READ_RULES,
  definitions: "array",
  onDamage: "function",
  defaults: "object",
  drop: "any",
  lenient: "boolean",
} as const;

const RULES = { ...UNPACK_RULES, as: "object", carriedOptions: "object", start: "object" } as const;

/** PACs that lost their Definition wait for its next copy, up to this many bytes of them. */
const MOST_WAITING = 128 << 20;
/** What holding a PAC or a gap costs beside its bytes. */
const WAITING_COST = 2 << 10;

/**
 * Batches of records from a stream of PACs, holding one PAC at a time. PACs of other versions are
 * read through an evolution. A damaged PAC gives none of its records; the error comes after those
 * of the PACs before it, with its number and offset.
 */
export async function* unpackStream<Read, Write>(
  definition: Definition<Read, Write>,
  chunks: StreamOf<Bytes>,
  options?: UnpackStreamOptions<NoInfer<Write>>,
): AsyncGenerator<Read[], void> {
  // What is no Definition is refused even if the stream is empty.
  documentOf(definition);
  for await (const pac of readPacs(chunks, {
    ...checkOptions(options, UNPACK_RULES),
    as: definition,
  })) {
    for (const batch of pac.records()) yield batch;
  }
}

/** Each PAC of a stream with its Definition, once its checksum is verified. It decodes nothing. */
export async function* readPacs<Read = AnyRecord, Write = object>(
  chunks: StreamOf<Bytes>,
  options?: ReadPacsOptions<Read, Write>,
): AsyncGenerator<SoundPac<Read>, void> {
  const checked = checkOptions(options, RULES) as ReadPacsOptions;
  const opener = new Opener(checked);
  const input = new PacInput(chunks, checked, checked.start);
  try {
    if (checked.onDamage) {
      yield* pastDamage(input, opener, checked.onDamage) as AsyncIterable<SoundPac<Read>>;
      return;
    }
    while (await input.has(1)) {
      const pac = await checkNext(input);
      input.pass(pac);
      yield opener.open(pac) as SoundPac<Read>;
    }
  } finally {
    await input.close();
  }
}

/** Every PAC that can be trusted, in its order, with each gap reported in its turn. */
async function* pastDamage(
  input: PacInput,
  opener: Opener,
  onDamage: (gap: Gap) => void,
): AsyncGenerator<SoundPac, void> {
  const waiting: (CheckedPac | Gap)[] = [];
  let waitingBytes = 0;
  const costOf = (item: CheckedPac | Gap): number =>
    WAITING_COST + ("pac" in item ? item.pac.length : 0);

  function* deliver(mostWaiting: number): Generator<SoundPac, void> {
    for (let item; (item = waiting[0]);) {
      if ("pac" in item && waitingBytes < mostWaiting && opener.lacksDefinition(item)) return;
      waiting.shift();
      waitingBytes -= costOf(item);
      const result = "pac" in item ? opener.openOrSkip(item) : item;
      if (result instanceof SoundPac) yield result;
      else onDamage(result);
    }
  }

  for await (const item of new Salvager(input, opener.definitions).items()) {
    // Looking for a PAC's Definition is also how the one that it carries becomes known.
    if ("pac" in item && waiting.length > 0) opener.lacksDefinition(item);
    waiting.push(item);
    waitingBytes += costOf(item);
    yield* deliver(MOST_WAITING);
  }
  yield* deliver(0);
}

/** Finds each PAC's Definition, and the evolution from that to the reader's. */
class Opener {
  readonly definitions: Definitions;
  readonly #options: ReadPacsOptions;
  readonly #evolutions = new WeakMap<Definition, Evolution<never>>();

  constructor(options: ReadPacsOptions) {
    const { as, definitions = [], carriedOptions, defaults, drop } = options;
    const given = (as ? [...definitions, as] : definitions) as Definition[];
    const inherited = as && {
      ...as.options,
      // An explicit `true` would compile every Definition, however few its records.
      codegen: as.options.codegen && undefined,
      required: [],
      closed: [],
    };
    this.definitions = new Definitions(given, carriedOptions ?? inherited);
    this.#options = options;
    // A mistake in these is refused now, and not at the first PAC of another version.
    if (as && (defaults ?? drop) !== undefined) evolve(as, as, { defaults, drop });
  }

  /** Whether the PAC's Definition has not been seen. One that is there but invalid has been. */
  lacksDefinition({ header }: CheckedPac): boolean {
    try {
      return !this.definitions.of(header);
    } catch (error) {
      if (error instanceof PilError) return false;
      throw error;
    }
  }

  open(checked: CheckedPac, validate = false): SoundPac {
    const { as } = this.#options;
    try {
      const own = this.definitions.of(checked.header) ?? this.#refuseUnknown(checked);
      const members = membersOf(own, checked.header, this.#options);
      if (validate) members.validate();
      return new SoundPac(checked, members, own, as ?? own, this.#evolutionFrom(own));
    } catch (error) {
      throw placeIn(checked, error);
    }
  }

  /** The PAC, validated through, or else the gap that it leaves. */
  openOrSkip(checked: CheckedPac): SoundPac | Gap {
    try {
      return this.open(checked, true);
    } catch (error) {
      // A version that cannot be read is no damage, and the caller must decide about it.
      if (!(error instanceof PilError) || error.code === "incompatible") throw error;
      return { offset: checked.offset, length: checked.storedLength, error };
    }
  }

  /** Throws, or gives the reader's Definition so that the refusal can show both digests. */
  #refuseUnknown({ header: { digest } }: CheckedPac): Definition {
    const needs = `The PAC needs the Definition with the digest ${digest}`;
    if (this.definitions.hasForgotten) {
      const detail = `${needs}, which is not among the last 256, or 32 MiB, that the stream used`;
      throw overLimit("definitions-limit", detail);
    }
    if (this.#options.as) return this.#options.as;
    throw invalid("definition-missing", `${needs}, which no PAC so far has carried`);
  }

  #evolutionFrom(own: Definition): Evolution<never> | undefined {
    const { as, defaults, drop, lenient } = this.#options;
    if (!as || own === as) return undefined;
    if (!this.#evolutions.has(own))
      this.#evolutions.set(own, evolve(own, as, { defaults, drop, lenient }));
    return this.#evolutions.get(own);
  }
}
