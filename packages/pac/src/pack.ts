import type { ByField, Bytes, Definition, OwnedBytes } from "@pilpack/core";
import {
  checkOptions,
  documentOf,
  extendedSize,
  FrameRun,
  invalid,
  writeExtended,
} from "@pilpack/core/scan";
import { writeChecksum } from "./checksum.js";
import { digestBytes } from "./digest.js";
import { checkPacSize, HAS_COMMON, LIMIT_RULES, setU32, type PacLimits } from "./envelope.js";
import {
  CHECKSUM,
  DEFINITION,
  encodeExtensions,
  EXTENSIONS_START,
  type Extension,
} from "./extensions.js";
import { DIGEST_START } from "./header.js";

/** Options of every call that writes a PAC. */
export interface PackOptions<Name extends string = string> extends PacLimits {
  /** A name for where the records came from. None by default. */
  readonly source?: string | undefined;
  readonly extensions?: readonly Extension[] | undefined;
  /** Adds a CRC-32 that every reader verifies, for 14 bytes. Off by default for one PAC. */
  readonly checksum?: boolean | undefined;
  /** Adds the Definition, so that the PAC can be read with nothing else. Off by default for one PAC. */
  readonly carryDefinition?: boolean | undefined;
  /**
   * Which fields to store once for all records. "auto", the default, finds those that are the same
   * throughout, and uses them if the PAC shrinks. A named field that is not the same is an error.
   */
  readonly common?: "auto" | "none" | readonly Name[] | undefined;
}

/** What each of the `PackOptions` may be. */
export const PACK_RULES = {
  ...LIMIT_RULES,
  source: "string",
  extensions: "array",
  checksum: "boolean",
  carryDefinition: "boolean",
  common: "any",
} as const;

/** Turns runs of frames into PACs, under options that have passed `PACK_RULES`. */
export class Packer {
  /** The length of a header with no common frame. */
  readonly headerLength: number;
  readonly #digest: Uint8Array;
  readonly #options: PackOptions;
  readonly #extensions: Uint8Array;

  constructor(definition: Definition<unknown, never>, options: PackOptions) {
    const { source, extensions, checksum, carryDefinition, common = "auto" } = options;
    if (common !== "auto" && common !== "none" && !Array.isArray(common)) {
      throw invalid("argument", `Expected common to be "auto", "none" or a list of names`);
    }
    const own: Extension[] = [];
    if (checksum) own.push({ type: CHECKSUM, bytes: new Uint8Array(4) });
    if (carryDefinition) own.push({ type: DEFINITION, bytes: documentOf(definition) });
    this.#digest = digestBytes(definition);
    this.#options = options;
    this.#extensions = encodeExtensions(own, source, extensions);
    this.headerLength = EXTENSIONS_START + this.#extensions.length + extendedSize(0);
  }

  /** The PAC of a run, which it may write over. */
  pack(run: FrameRun): OwnedBytes {
    const { common: choice = "auto" } = this.#options;
    const common =
      choice === "none" ? undefined : run.factor(choice === "auto" ? undefined : choice);
    const commonLength = common?.length ?? 0;
    const lengthStart = EXTENSIONS_START + this.#extensions.length;
    const membersStart = lengthStart + extendedSize(commonLength) + commonLength;
    checkPacSize(membersStart + run.length, this.#options);

    const pac = run.copy(membersStart);
    // The last three numbers take eight bytes each, whose high half is zero in any PAC.
    const words = [
      pac.length,
      common ? HAS_COMMON : 0,
      pac.length,
      0,
      membersStart,
      0,
      run.count,
      0,
    ];
    words.forEach((word, i) => setU32(pac, 4 * i, word));
    pac.set(this.#digest, DIGEST_START);
    pac.set(this.#extensions, EXTENSIONS_START);
    const commonStart = writeExtended(pac, lengthStart, commonLength);
    if (common) pac.set(common, commonStart);
    if (this.#options.checksum) writeChecksum(pac);
    return pac;
  }
}

/** One PAC of some records, in their order. */
export function pack<Read, Write, Fields = Read>(
  definition: Definition<Read, Write> & ByField<Fields>,
  records: Iterable<NoInfer<Write | Read>>,
  options?: PackOptions<keyof NoInfer<Fields> & string>,
): OwnedBytes {
  const packer = new Packer(definition, checkOptions(options, PACK_RULES));
  return FrameRun.ofRecords(definition, records, (run) => packer.pack(run));
}

/** One PAC of existing frames, consecutive or in a list. They are validated, then copied as bytes. */
export function packFrames<Read, Write, Fields = Read>(
  definition: Definition<Read, Write> & ByField<Fields>,
  frames: Bytes | Iterable<Bytes>,
  options?: PackOptions<keyof NoInfer<Fields> & string>,
): OwnedBytes {
  const packer = new Packer(definition, checkOptions(options, PACK_RULES));
  return FrameRun.ofFrames(definition, frames, (run) => packer.pack(run));
}
