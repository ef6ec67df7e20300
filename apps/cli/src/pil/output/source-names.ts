import type { Definition } from "@pilpack/core";
import { packFrameStream, type PackStreamOptions, readHeader } from "@pilpack/pac";
import { note } from "../../terminal/print.js";
import type { PacReader } from "../input/pacs.js";

/** Packs frames. Those that come from PACs keep their source names, unless one is given. */
export async function* packUnderSourceNames(
  definition: Definition,
  frames: AsyncGenerator<Uint8Array, void>,
  reader: PacReader,
  options: PackStreamOptions,
): AsyncGenerator<Uint8Array, void> {
  const dropped = new Set<number>();
  let next = await frames.next();

  function nameOfNext(): string | undefined {
    const header = reader.current && readHeader(reader.current.pac);
    for (const { type } of header?.extensions ?? []) dropped.add(type);
    return options.source ?? header?.source;
  }
  async function* framesNamed(source: string | undefined): AsyncGenerator<Uint8Array, void> {
    for (; !next.done && nameOfNext() === source; next = await frames.next()) yield next.value;
  }

  try {
    do {
      const source = nameOfNext();
      yield* packFrameStream(definition, framesNamed(source), { ...options, source });
    } while (!next.done);
  } finally {
    // A live pipe may be silent for ever, so this is not waited for.
    frames.return().catch(Boolean);
  }
  if (dropped.size > 0) {
    note(
      `Extensions of type ${[...dropped].join(", ")} were left out, as they may describe the old bytes.`,
    );
  }
}
