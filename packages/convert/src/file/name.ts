/** The formats of text in which records are read and written. */
export const TEXT_FORMATS = ["jsonl", "json", "csv", "tsv"] as const;

/** JSON Lines, a JSON array, or a table with commas or tabs. */
export type TextFormat = (typeof TEXT_FORMATS)[number];

/** What a file's name says of it. */
export interface FileName {
  /** The name without its folder and extensions: `movies` for `data/movies.jsonl.gz`. */
  stem: string;
  /** The format of its extension: `foreign` for one that we do not write, undefined for none known. */
  format: TextFormat | "arrow" | "parquet" | "pac" | "frames" | "foreign" | undefined;
  /** The extension before any `.gz`, in lower case and with its dot. */
  extension: string;
  isGzipped: boolean;
}

const FOREIGN = `orc avro msgpack bson pkl npy npz h5 hdf5 xlsx xlsm xls
  ods xml html htm yaml yml toml sql sqlite sqlite3 db duckdb pdf zip tar tgz 7z rar bz2 xz zst br lz4`;

const FORMATS = new Map<string, FileName["format"]>([
  ...TEXT_FORMATS.map((format) => [format, format] as const),
  ["ndjson", "jsonl"],
  ["tab", "tsv"],
  ...["arrow", "arrows", "feather", "ipc"].map((extension) => [extension, "arrow"] as const),
  ["parquet", "parquet"],
  ["pq", "parquet"],
  ["pac", "pac"],
  ["pil", "frames"],
  ...FOREIGN.split(/\s+/).map((extension) => [extension, "foreign"] as const),
]);

/** Reads the format and the compression from a file's name or path. */
export function parseFileName(name: string): FileName {
  const base = name.split(/[/\\]/).at(-1)!;
  const inner = base.replace(/\.gz(?:ip)?$/i, "");
  const dot = inner.lastIndexOf(".");
  const extension = dot > 0 ? inner.slice(dot).toLowerCase() : "";
  return {
    stem: dot > 0 ? inner.slice(0, dot) : inner,
    format: FORMATS.get(extension.slice(1)),
    extension,
    isGzipped: inner !== base,
  };
}
