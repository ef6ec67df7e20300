import { type Pack, PsiError } from "@pilpack/psi";
import type { Contents } from "../contract.js";

/** As much of a manifest as is shown. The inventory has a list of its own. */
const MOST_KEYS = 100;
const MOST_CHARACTERS = 400;

const NOTHING = {
  identityName: undefined,
  schemaVersion: undefined,
  keys: [],
  sections: [],
  messagesFile: undefined,
  media: undefined,
};

/** What a pack says of itself. One whose seals cannot be known says nothing, and why. */
export async function contentsOf(
  pack: Pack,
  folder: string | undefined,
  isOwnFolder: boolean,
): Promise<Contents> {
  try {
    const { identityName, schemaVersion, messagesFile, keys } = await pack.summary();
    const media = await pack.media();
    return {
      folder,
      identityName,
      schemaVersion,
      messagesFile,
      keys: Object.entries(keys)
        .slice(0, MOST_KEYS)
        .map(([key, value]) => [key, shortJson(value)]),
      sections: await pack.sections(),
      media: media && {
        reference: media.reference,
        status: media.status === "missing" && isOwnFolder ? "out-of-reach" : media.status,
        files: await media.files(),
      },
    };
  } catch (error) {
    if (!(error instanceof PsiError)) throw error;
    return { ...NOTHING, folder, refusal: error.message };
  }
}

function shortJson(value: unknown): string {
  const json = Array.isArray(value)
    ? `[${value.map((item) => JSON.stringify(item)).join(", ")}]`
    : JSON.stringify(value);
  return json.length > MOST_CHARACTERS ? `${json.slice(0, MOST_CHARACTERS)}…` : json;
}
