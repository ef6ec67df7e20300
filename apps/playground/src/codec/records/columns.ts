import { identifyFile, openFile } from "@pilpack/convert";
import type { readParquet, writeParquet } from "@pilpack/convert/parquet";

// Arrow and Parquet. Each brings its libraries, so it is loaded only for a file of its own.

/** Opens a file of either. */
export type ColumnReader = typeof readParquet;

/** The reader of a file, if it is Arrow or Parquet. */
export async function columnReaderOf(file: File): Promise<ColumnReader | undefined> {
  const kind = identifyFile((await openFile(file)).start);
  if (kind === "arrow") return (await import("@pilpack/convert/arrow")).readArrow;
  return kind === "parquet" ? (await import("@pilpack/convert/parquet")).readParquet : undefined;
}

/** The writer of a format. */
export async function columnWriterOf(format: "arrow" | "parquet"): Promise<typeof writeParquet> {
  return format === "arrow"
    ? (await import("@pilpack/convert/arrow")).writeArrow
    : (await import("@pilpack/convert/parquet")).writeParquet;
}
