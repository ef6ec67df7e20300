/// <reference types="node" />
import * as fs from "node:fs";
import { join } from "node:path";
import { ConvertError } from "../errors.js";
import { quoted } from "../wording.js";
import { parseFileName } from "./name.js";

/** Such a table keeps the files of its old versions too, and only its log says which are current. */
const LOGS = ["_delta_log", ".hoodie"];

const byNumbers = new Intl.Collator("en", { numeric: true }).compare;

/** The Parquet files in a folder, at any depth and in the order of their names. Any other path is itself. */
export function pathsUnder(path: string): string[] {
  if (!fs.statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const paths = parquetUnder(path, new Set());
  if (paths.length > 0) return paths;
  throw new ConvertError("option", `${path} is a folder, and has no Parquet file`);
}

function parquetUnder(folder: string, seen: Set<string>): string[] {
  // A link may lead back up.
  if (seen.size === seen.add(fs.realpathSync(folder)).size) return [];
  const names = fs.readdirSync(folder).sort(byNumbers);
  const log = names.find((name) => LOGS.includes(name));
  if (log) {
    const detail = `${folder} is a table with a log, ${log}, which is not supported; export it as plain Parquet`;
    throw new ConvertError("option", detail);
  }
  // Writers keep their marks and checksums under such names, as in _SUCCESS.
  return names
    .filter((name) => !/^(?:\.|_[^=]*$)/.test(name))
    .flatMap((name) => {
      const path = join(folder, name);
      if (fs.statSync(path).isDirectory()) return parquetUnder(path, seen);
      const { format } = parseFileName(name);
      if (format === "parquet" || startsAsParquet(path)) return path;
      if (format === undefined) return [];
      const detail = `${folder} is a folder, and only one of Parquet files is read; it has ${quoted(name)}, so name the files`;
      throw new ConvertError("option", detail);
    });
}

/** Hive gives its files no extension. */
function startsAsParquet(path: string): boolean {
  if (!fs.statSync(path).isFile()) return false;
  const [fd, start] = [fs.openSync(path, "r"), Buffer.alloc(4)];
  try {
    fs.readSync(fd, start);
  } finally {
    fs.closeSync(fd);
  }
  return /^PAR[1E]/.test(start.toString("latin1"));
}
