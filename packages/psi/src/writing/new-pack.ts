import { MANIFEST, MONOLOGUE } from "../container/names.js";
import { encode } from "../container/text.js";
import { PsiError } from "../errors.js";
import { isName } from "../manifest/manifest.js";
import { checkOptions } from "../options.js";

/** What a pack starts with. */
export interface NewPack {
  readonly identityName: string;
  /** The text of identity_prompt.md. Default: empty, since the account is the identity's to give. */
  readonly identityPrompt?: string;
}

const PROMPT = "identity_prompt.md";

/** The files of a pack that boots its self-account and seals its monologue, for `memoryStorage`. */
export function newPackFiles(identity: NewPack): Record<string, Uint8Array> {
  checkOptions(identity, { identityName: "string", identityPrompt: "string" });
  const { identityName, identityPrompt = "" } = identity;
  if (!isName(identityName)) throw new PsiError("invalid", "A pack needs an identityName.");
  const manifest = {
    schemaVersion: "1.0",
    identityName,
    sectionInventory: [PROMPT, MONOLOGUE],
    injectionOrder: [PROMPT],
    sealed: [MONOLOGUE],
    formatExtension: ".psi",
  };
  return {
    [MANIFEST]: encode(`${JSON.stringify(manifest, null, 2)}\n`),
    [PROMPT]: encode(identityPrompt),
    [MONOLOGUE]: encode(""),
  };
}
