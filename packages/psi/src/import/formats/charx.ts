import { withFile } from "../../storage/storage.js";
import { fileOfBytes, type SourceFile } from "../source/file.js";

/** The name under which the JPEG in front of a CHARX stands among the zip's files. */
export const COVER = "charx-cover.jpg";

const LONGEST_COVER = 32 * 2 ** 20;
/** The end of a JPEG, and soon the start of a zip. */
// eslint-disable-next-line no-control-regex -- A zip's signature has two.
const SEAM = /\xff\xd9[^]{0,1024}?(?=PK\x03\x04)/;

/** The JPEG with which a file begins, if a zip follows it. Sites serve a CHARX that way. */
export async function coverOf(file: SourceFile, head: string): Promise<SourceFile | undefined> {
  if (!head.startsWith("\ufffd".repeat(3))) return undefined;
  const start = await withFile(file.open(), (open) =>
    open.read(0, Math.min(open.size, LONGEST_COVER)),
  );
  const seam = SEAM.exec(new TextDecoder("latin1").decode(start));
  return seam ? fileOfBytes(COVER, start.slice(0, seam.index + seam[0].length)) : undefined;
}
