import type { Definition } from "@pilpack/core";
import type { ByteCounts } from "@pilpack/pac/explain";
import type { PacsSummary } from "../contract.js";
import { summaryOf } from "../definitions.js";
import type { Findings } from "./inspection.js";
import type { ReadPac } from "./read-pac.js";

/** Adds up what the PACs of one file hold. */
export class PacTotals {
  /** The first PAC whose Definition is not known. */
  wanted: PacsSummary["wanted"];
  readonly #pacs = { count: 0, records: 0, isCarried: false };
  readonly #records = { sound: 0, shown: 0 };
  readonly #required = new Set<number>();
  readonly #definitions = new Set<Definition>();
  readonly #shares = { header: 0, masks: 0 };
  readonly #fieldShares = new Map<string, ByteCounts["fields"][number]>();
  #hasAllShares = true;
  #isCompressed = false;
  /** How much longer the file is once inflated. */
  #gain: number | undefined;

  get definitions(): Definition[] {
    return [...this.#definitions];
  }

  add(pac: ReadPac, storedLength: number): void {
    const { header, definition, shares, inflatedLength } = pac;
    // A PAC that carries its Definition, or whose digest may be damaged, is not mended by another file.
    const canBeGiven = header && !header.hasDefinition && pac.fault?.code !== "pac-checksum";
    if (canBeGiven && !definition) this.wanted ??= { digest: header.digest, pac: this.#pacs.count };
    if (definition) this.#definitions.add(definition);
    this.#pacs.count++;
    this.#pacs.records += header?.count ?? 0;
    this.#pacs.isCarried ||= header?.hasDefinition ?? false;
    this.#records.sound += pac.content.members?.sound ?? 0;
    this.#records.shown += pac.content.members?.shown ?? 0;
    for (const { type, required } of header?.extensions ?? [])
      if (required) this.#required.add(type);
    this.#isCompressed ||= pac.isCompressed ?? false;
    if (inflatedLength !== undefined)
      this.#gain = (this.#gain ?? 0) + inflatedLength - storedLength;
    if (shares) this.#addShares(shares);
    else this.#hasAllShares = false;
  }

  /** What there is to say of the file, which has this many bytes. */
  findings(stored: number): Findings {
    const summaries = this.definitions.map(summaryOf);
    const fields = summaries.flatMap((summary) => summary.fields);
    const hasShares = this.#hasAllShares && summaries.length > 0;
    return {
      kind: this.#isCompressed ? "compressed" : "pac",
      records: this.#records,
      definition: summaries[0],
      fields: [...new Map(fields.map((field) => [field.name, field])).values()],
      pacs: {
        ...this.#pacs,
        digests: summaries.map(({ digest }) => digest),
        required: [...this.#required],
        wanted: this.wanted,
      },
      shares: hasShares ? { ...this.#shares, fields: [...this.#fieldShares.values()] } : undefined,
      compression: this.#gain === undefined ? undefined : { stored, inflated: stored + this.#gain },
    };
  }

  #addShares({ header, masks, fields }: ByteCounts): void {
    this.#shares.header += header;
    this.#shares.masks += masks;
    for (const { name, bytes, inherited } of fields) {
      const before = this.#fieldShares.get(name) ?? { bytes: 0, inherited };
      this.#fieldShares.set(name, {
        name,
        bytes: before.bytes + bytes,
        inherited: before.inherited && inherited,
      });
    }
  }
}
