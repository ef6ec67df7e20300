import { join, nameOf, parentOf } from "../../container/paths.js";
import { withoutBom } from "../../container/text.js";
import { idFrom } from "../../messages/ids.js";
import type { Collection } from "../collection.js";
import type { Attachment, SourceMessage } from "../conversation.js";
import { fromBase64, type SourceFile, textIn } from "../source/file.js";
import { asFields, asList, type Fields } from "../source/json.js";
import { takeText, takeTexts } from "../source/unread.js";

/** Where a profile keeps what was sent in chats. No other file is followed from a message. */
export const UPLOAD = /(^|\/)user\/(images|files)\//;

/** Finds the file that a message names by its URL. */
export type Uploads = (url: string) => SourceFile | undefined;

/** The uploads of the profile that a chat is in. `files` are the source's, by path. */
export function uploadsFor(chat: SourceFile, files: ReadonlyMap<string, SourceFile>): Uploads {
  return (url) => {
    const written = url.replaceAll("\\", "/").replace(/^\//, "");
    if (!UPLOAD.test(written)) return undefined;
    const decoded = new URLSearchParams(`=${written.replace(/[+&]/g, encodeURIComponent)}`).get(
      "",
    )!;
    for (let folder = parentOf(chat.path); ; folder = parentOf(folder)) {
      const file = files.get(join(folder, written)) ?? files.get(join(folder, decoded));
      if (file || folder === "") return file;
    }
  };
}

/** Takes the pictures, the files and the summary out of a message's `extra`. */
export async function readFiles(
  extra: Fields,
  uploads: Uploads,
  collection: Collection,
): Promise<Pick<SourceMessage, "pictures" | "attachments">> {
  const urls = new Set([
    ...takeTexts(extra, "image"),
    ...takeTexts(extra, "image_swipes"),
    ...asList(extra.media).map((item) => takeText(asFields(item), "url")),
  ]);
  urls.delete("");
  const pictures: SourceFile[] = [];
  for (const url of urls) {
    const picture = await pictureAt(url, uploads, collection);
    if (picture) pictures.push(picture);
    else collection.skips.add("missing-file");
  }

  const attachments: Attachment[] = [];
  for (const file of [extra.file ?? [], extra.files ?? []].flat().map(asFields)) {
    const [name, url] = [takeText(file, "name"), takeText(file, "url")];
    const content = takeText(file, "text") || (await textAt(url, uploads, collection));
    if (content) attachments.push({ name, content });
    else collection.skips.add("missing-file");
  }
  const summary = takeText(extra, "memory");
  if (summary.trim()) attachments.push({ name: "Summary", content: summary });
  return { pictures, attachments };
}

/** A later import knows a picture by its name, so the name gets an id. */
async function pictureAt(
  url: string,
  uploads: Uploads,
  collection: Collection,
): Promise<SourceFile | undefined> {
  const inline = /^data:[^,]{0,99};base64,/.exec(url);
  if (inline) {
    const bytes = fromBase64(url.slice(inline[0].length));
    const kept = bytes?.length ? await collection.scratch([bytes]) : undefined;
    return kept && { path: idFrom(url), size: kept.size, open: () => Promise.resolve(kept) };
  }
  const file = uploads(url);
  if (file) collection.used.add(file);
  return file && { ...file, path: `${idFrom(url, file.size)}-${nameOf(file.path)}` };
}

async function textAt(
  url: string,
  uploads: Uploads,
  { limits, used }: Collection,
): Promise<string> {
  const file = uploads(url);
  const text = file && file.size <= limits.lineBytes / 2 ? await textIn(file, limits) : undefined;
  if (text !== undefined) used.add(file!);
  return withoutBom(text ?? "");
}
