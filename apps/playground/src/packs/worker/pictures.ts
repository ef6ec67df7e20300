import type { Media } from "@pilpack/psi";

/** Formats that hold no script. SVG can, and would run it if it were opened in a tab. */
const TYPES: Partial<Record<string, string>> = {
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
  avif: "image/avif",
};

/** A file of the media, if it is an open picture that is safe to show. */
export async function pictureIn(media: Media | undefined, name: string): Promise<Blob | undefined> {
  const extension = name.split(".").at(-1)!.toLowerCase();
  if (!media || !Object.hasOwn(TYPES, extension)) return undefined;
  return new Blob([(await media.read(name)) as Uint8Array<ArrayBuffer>], {
    type: TYPES[extension]!,
  });
}
