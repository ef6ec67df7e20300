import { base64urlnopad } from "@scure/base";
import { codec } from "../codec/client.js";
import type { DefinitionSource } from "../codec/contract.js";
import { recall, store } from "./tab-storage.js";

// The Definitions that came as files. Any PAC finds them by digest, so they last through a reload.

const KEY = "definitions";
/** What is stored of them at most, the newest first. */
const MOST_CHARACTERS = 256 << 10;

const recalled = (): string[] => recall(KEY)?.match(/\S+/g) ?? [];

/** Loads a Definition, and keeps it if it is valid. */
export async function giveDefinition(source: DefinitionSource): Promise<void> {
  const { summary } = await codec.loadDefinition(source);
  if (!summary) return;
  let room = MOST_CHARACTERS;
  const all = new Set([base64urlnopad.encode(summary.cbor), ...recalled()]);
  store(KEY, [...all].filter(({ length }) => length <= room && (room -= length) >= 0).join(" "));
}

/** Loads those that were given before a reload. The worker takes them ahead of any later call. */
export function recallDefinitions(): void {
  for (const cbor of recalled()) void codec.loadDefinition({ cbor: base64urlnopad.decode(cbor) });
}
