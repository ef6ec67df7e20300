import { MANIFEST, mediaNameFor, MESSAGES } from "../container/names.js";
import { namesOf, parentOf } from "../container/paths.js";
import { decode, encode } from "../container/text.js";
import type { Destination, Piece } from "../copying/destination.js";
import { pieceOfBytes, withFolders } from "../copying/pieces.js";
import { enforce } from "../limits.js";
import { chunksOf } from "../storage/storage.js";
import { newPackFiles } from "../writing/new-pack.js";
import type { Collection, NewSection } from "./collection.js";
import { merge } from "./merge.js";

/** The sections that a source gives a new pack. */
export function sectionsOf({ persona, notes }: Collection): NewSection[] {
  return [
    ...(persona?.sections ?? []),
    ...Array.from(notes, ([name, texts]) => ({
      name,
      text: `${[...texts].join("\n\n")}\n`,
      booted: false,
    })),
  ];
}

/** Hands a destination the whole pack, which it stores whole or not at all. */
export async function writeNewPack(
  collection: Collection,
  identityName: string,
  destination: Destination,
): Promise<void> {
  const { timeline, pictures, persona, limits } = collection;
  const name = destination.name ?? `${identityName.replace(/[^\p{L}\p{N}]+/gu, "-")}.psi`;
  const mediaName = mediaNameFor(name);
  const sections = sectionsOf(collection);
  const files = new Map(Object.entries(newPackFiles({ identityName })));
  for (const { name, text } of sections) files.set(name, encode(text));

  const blank = JSON.parse(decode(files.get(MANIFEST)!)!) as Record<string, string[]>;
  const hasMessages = timeline.count > 0;
  const booted = sections.filter(({ booted }) => booted).map(({ name }) => name);
  const listed = sections.map(({ name }) => (parentOf(name) ? `${namesOf(name)[0]!}/` : name));
  const manifest = {
    ...blank,
    ...((hasMessages || pictures.size > 0) && { schemaVersion: "1.1" }),
    sectionInventory: [
      ...new Set([...blank.sectionInventory!, ...listed, ...(hasMessages ? [MESSAGES] : [])]),
    ],
    // The self-account boots even while it is empty, so that it is heard once it is written.
    injectionOrder: [...new Set([...booted, ...blank.injectionOrder!])],
    ...(hasMessages && { messagesFile: MESSAGES, messageCount: timeline.count }),
    ...(pictures.size > 0 && { mediaReference: `../${mediaName}/` }),
    ...persona?.manifestKeys,
  };
  files.set(MANIFEST, encode(`${JSON.stringify(manifest, null, 2)}\n`));
  enforce(limits, "manifestBytes", files.get(MANIFEST)!.length, "The new manifest");

  const pieces = withFolders(Array.from(files, ([path, bytes]) => pieceOfBytes(path, bytes)));
  if (hasMessages) {
    const content = merge(await timeline.finish());
    pieces.push({ kind: "file", path: MESSAGES, size: timeline.size, content });
  }
  const media = Array.from(pictures, ([path, { size, open }]): Piece => ({
    kind: "file",
    path,
    size,
    content: chunksOf(open),
  }));
  await destination.receive({
    pack: { name, pieces },
    media: media.length > 0 ? { name: mediaName, pieces: media } : undefined,
    confirm: () => Promise.resolve(),
  });
}
