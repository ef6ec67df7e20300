const MIB = 2 ** 20;

/** A Definition file. Indented JSON is several times the size of its 16 MiB of CBOR. */
export const MAX_DEFINITION_FILE_BYTES = 64 * MIB;

/** A CDDL profile. */
export const MAX_PROFILE_BYTES = MIB;

/** The input of `pil explain`, which is held whole. */
export const MAX_EXPLAIN_BYTES = 1024 * MIB;

/** Hex or base64 given to `pil explain`. */
export const MAX_PASTED_BYTES = 64 * MIB;
