import { definitionFromCbor, PilError, type Definition, type Options } from "@pilpack/core";
import { digestOf } from "@pilpack/pac";
import { digestOfDocument, type HeaderScanner } from "@pilpack/pac/scan";

/** The most bytes of carried Definitions that are held at once. */
const MOST_HELD = 32 << 20;
/** What a Definition counts for at least, as even a small one has tables and generated code. */
const LEAST_COST = 128 << 10;

const costOf = ({ bytes }: Definition): number => Math.max(bytes.length, LEAST_COST);

/** The Definitions that a reader was given and those that its stream has carried, by digest. */
export class Definitions {
  /** Whether a carried one has been let go to keep within the limit. */
  hasForgotten = false;
  readonly #given: ReadonlyMap<string, Definition>;
  /** The one that was used longest ago comes first. */
  readonly #carried = new Map<string, Definition>();
  readonly #options: Options | undefined;
  #cost = 0;
  #hasBinaryField: boolean | undefined;

  /** Carried Definitions are made under `options`. */
  constructor(given: readonly Definition[], options: Options | undefined) {
    this.#given = new Map(given.map((definition) => [digestOf(definition), definition]));
    this.#options = options;
    given.forEach((definition) => this.#noteTypes(definition));
  }

  /** Whether a record could hold the bytes of a PAC. With no Definition to go by, it could. */
  get mayHoldPacs(): boolean {
    return this.#hasBinaryField ?? true;
  }

  /** The Definition of a PAC whose header is sound, if it is given, carried there, or held. */
  of(header: HeaderScanner): Definition | undefined {
    const { digest } = header;
    const held = this.#carried.get(digest);
    if (held && this.#carried.delete(digest)) this.#carried.set(digest, held);
    const known = this.#given.get(digest) ?? held;
    if (known) return known;
    const document = header.document();
    return document && this.#hold(digest, document);
  }

  /** Keeps bytes that may be a Definition, for any PAC that has their digest. */
  offer(document: Uint8Array): void {
    const digest = digestOfDocument(document);
    try {
      if (!this.#given.has(digest) && !this.#carried.has(digest)) this.#hold(digest, document);
    } catch (error) {
      if (!(error instanceof PilError)) throw error;
    }
  }

  #hold(digest: string, document: Uint8Array): Definition {
    const definition = definitionFromCbor(document, this.#options);
    this.#noteTypes(definition);
    this.#cost += costOf(definition);
    for (const [oldest, held] of this.#carried) {
      if (this.#cost <= MOST_HELD) break;
      this.#carried.delete(oldest);
      this.#cost -= costOf(held);
      this.hasForgotten = true;
    }
    this.#carried.set(digest, definition);
    return definition;
  }

  #noteTypes({ fields }: Definition): void {
    this.#hasBinaryField ||= fields.some(({ type }) => /BYTES|CBOR|ARRAY/.test(type));
  }
}
