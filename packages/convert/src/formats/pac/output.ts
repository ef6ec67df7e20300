import { type CompressOptions, compressStream } from "@pilpack/compression";
import type { Definition } from "@pilpack/core";
import { packFrameStream, type PackStreamOptions } from "@pilpack/pac";
import type { Packable } from "../format.js";

/** Does what is left to make finished PACs. Frames from PACs keep their source names, unless one is given. */
export async function* finishPacs(
  definition: Definition,
  items: AsyncGenerator<Packable, void>,
  options: PackStreamOptions,
  gzip: CompressOptions | undefined,
): AsyncGenerator<Uint8Array, void> {
  let next = await items.next();
  const nextSource = (): string | undefined => options.source ?? next.value?.source;
  async function* alike(
    stage: Packable["stage"],
    source: string | undefined,
  ): AsyncGenerator<Uint8Array, void> {
    for (
      ;
      !next.done && next.value.stage === stage && nextSource() === source;
      next = await items.next()
    )
      yield next.value.bytes;
  }
  try {
    do {
      const [stage, source] = [next.value?.stage, nextSource()];
      const given = alike(stage, source);
      const pacs = stage ? given : packFrameStream(definition, given, { ...options, source });
      yield* gzip && stage !== "finished" ? compressStream(pacs, gzip) : pacs;
    } while (!next.done);
  } finally {
    // A live stream may be silent for ever, so this is not waited for.
    items.return().catch(Boolean);
  }
}
