import { repeatedIn } from "../collections.js";
import { isPackName, MANIFEST } from "../container/names.js";
import { quote } from "../errors.js";
import { isVersion, REQUIRED_KEYS, shapeFault } from "../manifest/keys.js";
import type { Gate } from "../seal/gate.js";
import type { FindingCode, Report } from "./findings.js";

const SAMPLES: Record<string, string> = {
  schemaVersion: '"1.0"',
  identityName: '"Iris"',
  sectionInventory: '["identity_prompt.md", "eras/"]',
  injectionOrder: '["identity_prompt.md"]',
  messagesFile: '"messages.jsonl"',
  messageCount: "12",
  mediaReference: '"../iris.media/"',
};

/** Checks the manifest's keys, and the name of the pack's folder. */
export function checkManifest({ manifest, folderName }: Gate, report: Report): void {
  const { values, sealMembers, text } = manifest;
  const found = (code: FindingCode, message: string, mend?: string): void =>
    report(code, MANIFEST, message, { mend });
  const sample = (key: string): string => `Write it as in ${quote(key)}: ${SAMPLES[key]}.`;

  const keys = manifest.members().map(({ key = "" }) => key);
  const seen = new Set(keys);
  for (const key of REQUIRED_KEYS) {
    if (!seen.has(key)) found("key-missing", `${key} is missing.`, sample(key));
  }
  for (const key of repeatedIn(keys)) found("key-repeated", `The key ${quote(key)} is repeated.`);
  for (const key of seen) {
    const fault = shapeFault(key, values[key]);
    if (fault) found("key-type", fault, sample(key));
  }

  if (seen.has("schemaVersion") && !isVersion(values.schemaVersion)) {
    found("version-form", 'schemaVersion is not "1.N".');
  }
  if (sealMembers.some(({ key, start }) => key !== "sealed" || text[start] !== "[")) {
    found("sealed-form", "Other readers may miss these seals.");
  }
  if (seen.has("formatExtension") && values.formatExtension !== ".psi") {
    found("format-extension", 'formatExtension is not ".psi".');
  }
  if (Array.isArray(values.injectionOrder) && values.injectionOrder.length === 0) {
    found("boot-empty", "injectionOrder is empty.");
  }
  if (folderName !== undefined && !isPackName(folderName)) {
    report("folder-name", ".", `${quote(folderName)} does not end with .psi.`, {
      mend: `Rename the folder to ${quote(`${folderName}.psi`)}.`,
    });
  }
}
