import { base64urlnopad } from "@scure/base";
import { fromJson, type Work, toJson } from "./work.js";

/** Chromium refuses an address over 2 MiB, and most chat programs far less. */
const LONGEST_PAYLOAD = 1_000_000;
/** The most that a link may unpack to. */
const MOST_BYTES = 8 << 20;
const TOO_LARGE = "This is too large for a link. Share the file instead.";

/** Packs a view into text that can stand in the fragment of an address. */
export async function toPayload(work: Work): Promise<string> {
  if ((work.input.file?.size ?? 0) > MOST_BYTES / 2) throw new Error(TOO_LARGE);
  const json = new Blob([await toJson(work)]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const payload = base64urlnopad.encode(new Uint8Array(await packed.arrayBuffer()));
  if (json.size > MOST_BYTES || payload.length > LONGEST_PAYLOAD) throw new Error(TOO_LARGE);
  return payload;
}

/** What `toPayload` packed. */
export async function fromPayload(payload: string): Promise<Work> {
  try {
    return fromJson(await unpacked(payload));
  } catch (cause) {
    throw new Error("This link is damaged, or was cut short when it was copied.", { cause });
  }
}

async function unpacked(payload: string): Promise<unknown> {
  let length = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((length += chunk.length) > MOST_BYTES) throw new RangeError("It unpacks to too much");
      controller.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.from(base64urlnopad.decode(payload))]).stream();
  const json = new Response(
    packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(capped),
  );
  return json.json();
}
