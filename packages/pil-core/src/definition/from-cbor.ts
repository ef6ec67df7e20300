import { CborRef } from "../cbor/ref.js";
import { CborScanner } from "../cbor/scan.js";
import { overBudget } from "../errors/limits.js";
import { overLimit, PilError } from "../errors/pil-error.js";
import { OF_LATER_FORMAT, refusal, type DocumentNode } from "./document.js";
import type { Settings } from "./options.js";

/** Refuses a Definition of `length` bytes if that is too many. */
export function checkDefinitionSize(length: number, settings: Settings): void {
  if (length <= settings.maxDefinitionBytes) return;
  throw overLimit("definition-limit", "The Definition is longer than maxDefinitionBytes allows");
}

/** A document that is CBOR, once that is known to be one valid item. */
export function cborNode(bytes: Uint8Array, settings: Settings): DocumentNode {
  if (bytes[0] === 0x80 && bytes[1] === 0x0c && bytes[2] === 0x09) {
    throw refusal([
      { code: "definition-later-format", path: "", message: `It ${OF_LATER_FORMAT}` },
    ]);
  }
  const scanner = new CborScanner();
  try {
    scanner.scan(bytes, 0, bytes.length, settings.maxCborDepth, 0);
  } catch (error) {
    if (!(error instanceof PilError) || error.kind === "limit") throw error;
    const problem = { code: "definition-cbor", path: "", message: error.detail } as const;
    throw refusal([problem]).at({ offset: error.offset });
  }
  // A small `maxValues` is meant for records, and must not refuse their Definition.
  const budget = Math.max(settings.maxValues, settings.maxDefinitionBytes * 2);
  if (scanner.cost > budget) throw overBudget();
  return new CborRef(bytes);
}
