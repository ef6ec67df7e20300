import { memoryStorage, PsiError, type Storage } from "@pilpack/psi";
import { editPack } from "@pilpack/psi/edit";
import { fromText, toText } from "../bytes.js";
import { CASES } from "../fixtures.js";
import { jsonTokens, strictJson } from "../json-tokens.js";
import { keepsSecret, SECRET, attemptOnPack } from "../pack-invariants.js";
import { hold, same } from "../invariants.js";
import { ACCEPTED, type Target } from "../target.js";

const WORDS = [
  ...["schemaVersion", "identityName", "sectionInventory", "injectionOrder", "sealed", "Sealed"],
  ...["messagesFile", "messageCount", "mediaReference", "__proto__", "diary.md", "eras/", "../"],
];

async function manifestIn(storage: Storage): Promise<string> {
  const file = await storage.open("manifest.json");
  return toText(await file.read(0, file.size));
}

async function probe(input: Uint8Array): Promise<string> {
  const files = { "identity_prompt.md": "I am Wren.", "eras/1.md": "One.", "diary.md": SECRET };
  const storage = memoryStorage({ ...files, "manifest.json": input }, "wren.psi");
  const pack = editPack(storage);
  const before = toText(input);
  const parsed = strictJson(before) as { sealed?: unknown } | undefined;

  const findings = await pack.validate();
  const summary = await attemptOnPack(pack.summary());
  const shown = [await attemptOnPack(pack.boot()), await attemptOnPack(pack.read("diary.md"))];
  if (!parsed || [parsed.sealed].flat().includes("diary.md"))
    keepsSecret(findings, summary, ...shown);

  const refusal = await attemptOnPack(pack.setKey("fuzzed", [1]));
  const after = await manifestIn(storage);
  if (refusal instanceof PsiError) {
    same("a refused edit changes nothing", after, before);
    return findings[0]?.code ?? refusal.code;
  }
  same("an edit changes one value", strictJson(after), { ...parsed, fuzzed: [1] });
  let shared = 0;
  while (shared < before.length && before[shared] === after[shared]) shared++;
  hold(after.endsWith(before.slice(shared)), "a new key leaves every other byte", before, after);
  return ACCEPTED;
}

const manifests = new Map(CASES.map(({ id, pack }) => [pack?.files["manifest.json"], id]));

/** The manifest of a pack: read, validated and written back. */
export const target: Target = {
  seeds: [...manifests].flatMap(([text, name]) =>
    typeof text === "string" ? { name, bytes: fromText(text), probe } : [],
  ),
  tokens: jsonTokens(WORDS),
};
