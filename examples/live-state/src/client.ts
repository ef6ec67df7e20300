import { applyPatch, decodeStream, type Definition } from "@pilpack/core";
import { digestOf, unpack } from "@pilpack/pac";

/** Follows a fleet. It yields one map, after the snapshot and again after each batch of patches. */
export async function* follow<Vehicle extends { id: number }, Written>(
  vehicles: Definition<Vehicle, Written>,
  url: string,
): AsyncGenerator<ReadonlyMap<number, Vehicle>, void> {
  const response = await fetch(url + digestOf(vehicles));
  if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}.`);
  const reader = response.body.getReader();
  try {
    const [snapshot, rest] = await readPac(reader);
    // The PAC holds its Definition's digest, so a server with another Definition is refused here.
    const records = unpack(vehicles, snapshot);
    const state = new Map(records.map((vehicle) => [vehicle.id, vehicle]));
    yield state;

    for await (const patches of decodeStream(vehicles, remainder(rest, reader))) {
      for (const patch of patches) {
        state.set(patch.id, applyPatch(vehicles, state.get(patch.id) ?? patch, patch));
      }
      yield state;
    }
  } finally {
    await reader.cancel();
  }
}

type Reader = ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>>;

/** The PAC that starts a stream, and the bytes that arrived with its end. */
async function readPac(reader: Reader): Promise<[Uint8Array, Uint8Array]> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let received = 0;
  const atLeast = async (length: number): Promise<ArrayBuffer> => {
    while (received < length) {
      const { done, value } = await reader.read();
      if (done) throw new Error("The stream ended inside the snapshot.");
      chunks.push(value);
      received += value.length;
    }
    return new Blob(chunks).arrayBuffer();
  };
  // A PAC begins with its own length.
  const length = new DataView(await atLeast(4)).getUint32(0, true);
  const bytes = new Uint8Array(await atLeast(length));
  return [bytes.subarray(0, length), bytes.subarray(length)];
}

async function* remainder(first: Uint8Array, reader: Reader): AsyncGenerator<Uint8Array, void> {
  yield first;
  for (let next; !(next = await reader.read()).done;) yield next.value;
}
