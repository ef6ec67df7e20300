import { ConflictMarkers } from "../container/conflict-markers.js";
import { isText, isUtf16 } from "../container/text.js";
import { quote } from "../errors.js";
import { WRONG_LAYOUTS } from "../messages/layout.js";
import type { Gate } from "../seal/gate.js";
import { notText, type Place } from "../seal/place.js";
import type { Report } from "./findings.js";

/** How the common pictures begin, or else how they are named. */
const PICTURE_START = /^(.PNG|.{2,6}(JFIF|Exif)|GIF8|RIFF....WEBP)/s;
const PICTURE_NAME = /\.(png|jpe?g|gif|webp|hei[cf]|avif|tiff?|bmp)$/i;

/** Checks that an open file is text, and that no merge has left it half done. False if it is not text. */
export async function checkContent(gate: Gate, place: Place, report: Report): Promise<boolean> {
  const { name } = place;
  const markers = new ConflictMarkers();
  let start: Uint8Array | undefined;
  const isReadable = await isText(gate.chunks(place), (text, bytes) => {
    start ??= bytes;
    markers.read(text);
  });
  if (!isReadable) {
    report("not-text", name, notText(name).message, { mend: mendFor(name, start!) });
  } else reportMarkers(markers, name, report);
  return isReadable;
}

function mendFor(name: string, start: Uint8Array): string | undefined {
  if (isUtf16(start)) return WRONG_LAYOUTS["UTF-16"];
  const text = new TextDecoder().decode(start.subarray(0, 4096));
  if (PICTURE_START.test(text) || PICTURE_NAME.test(name)) {
    return 'Move the picture to a folder beside the pack, and name that, as in "mediaReference": "../iris.media/".';
  }
  return /^%PDF|(?![\t-\r\ufffd])\p{Cc}/u.test(text)
    ? undefined
    : "Save it as UTF-8, as with: iconv -f WINDOWS-1252 -t UTF-8 OLD > NEW";
}

/** Reports the conflict that was found in a file, if one was. */
export function reportMarkers(
  { firstLine: line }: ConflictMarkers,
  name: string,
  report: Report,
): void {
  if (line === undefined) return;
  const message = `${quote(name)} holds git's conflict markers, from line ${line}.`;
  report("conflict-markers", name, message, { line });
}
