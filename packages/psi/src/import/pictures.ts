import { filetypeinfo } from "magic-bytes.js";
import { concat } from "../container/bytes.js";
import { foldName } from "../container/names.js";
import { decodePlain } from "../container/text.js";
import { DEVICE, FORBIDDEN } from "../container/windows-names.js";
import { jsonWithoutKeys, withoutKeys } from "../keys/remove.js";
import type { Limits } from "../limits.js";
import { withFile } from "../storage/storage.js";
import { CARD_KEYWORDS, cardJsonOf, pngTexts, withoutTexts } from "./formats/png.js";
import { fileOfBytes, type SourceFile } from "./source/file.js";
import { parseFields } from "./source/json.js";

/** Enough to tell a file's kind. */
const START_BYTES = 512;

/** A picture as the media folder gets it: named for its kind, and with no key in its text. */
export async function preparedPicture(
  file: SourceFile,
  wanted: string,
  limits: Limits,
  foundKey: () => void,
): Promise<{ name: string; file: SourceFile }> {
  const { kind, bytes } = await withFile(file.open(), async (open) => {
    const start = await open.read(0, Math.min(open.size, START_BYTES));
    const kind = filetypeinfo(start).find(({ mime }) => mime?.startsWith("image/"))?.extension;
    const canHoldText = (kind === "png" || !start.includes(0)) && open.size <= limits.textBytes;
    const rest = canHoldText ? await open.read(start.length, open.size) : undefined;
    return { kind, bytes: rest && concat([start, rest]) };
  });
  const name = plainName(
    kind && /^[^.]*$|\.dat$/i.test(wanted) ? wanted.replace(/(\.dat)?$/i, `.${kind}`) : wanted,
  );
  if (!bytes) return { name, file };
  const kept = await (kind === "png"
    ? keylessPng(bytes, limits, foundKey)
    : keyless(bytes, foundKey));
  return { name, file: kept ? fileOfBytes(file.path, kept) : file };
}

/** In lower case and without these, a name is the same name on every disk. */
function plainName(wanted: string): string {
  const plain = Array.from(foldName(withoutKeys(wanted)).replace(FORBIDDEN, "_"));
  const short = plain.length > 80 ? [...plain.slice(0, 60), ...plain.slice(-10)] : plain;
  return short.join("").replace(DEVICE, "$&_");
}

/** A PNG without the texts that hold a key, if it has any. It can hold two cards that differ. */
async function keylessPng(
  png: Uint8Array,
  limits: Limits,
  foundKey: () => void,
): Promise<Uint8Array | undefined> {
  const holding = (await pngTexts(png, limits)).texts.filter((chunk) => {
    const text = (CARD_KEYWORDS.includes(chunk.keyword) && cardJsonOf(chunk)) || chunk.text;
    return keylessText(text, foundKey) !== text;
  });
  return holding.length > 0 ? withoutTexts(png, holding) : undefined;
}

/** A file of text, such as an SVG, without its keys, if it has any. */
function keyless(bytes: Uint8Array, foundKey: () => void): Uint8Array | undefined {
  const text = decodePlain(bytes) ?? "";
  const kept = keylessText(text, foundKey);
  return kept === text ? undefined : new TextEncoder().encode(kept);
}

function keylessText(text: string, foundKey: () => void): string {
  return (parseFields(text) ? jsonWithoutKeys : withoutKeys)(text, foundKey);
}
