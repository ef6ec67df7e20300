// The layout is in docs/live.md.

import { viewOf, type OwnedBytes } from "../bytes/bytes.js";
import { malformed, type PilError } from "../errors/pil-error.js";

const SNAPSHOT = 1;
const CHANGES = 2;

// What an entry does to its slot.
export const PATCH = 0;
export const ROW = 1;
export const REMOVE = 2;

/** A varint has at most this many bytes, so that it is a safe integer. */
const LONGEST_VARINT = 7;
/** No array has more places. */
const MOST_SLOTS = 2 ** 32 - 1;

/** What a snapshot says of its table. */
export interface Identity {
  readonly signature: bigint;
  /** The position of the key's field. */
  readonly keyIndex: number;
}

/** A snapshot, or the changes of one flush. */
export interface Message {
  /** Drawn by each table, so that one is not taken for another. */
  readonly stream: number;
  /** How many flushes there have been. */
  readonly number: number;
  /** Only a snapshot has it. */
  readonly identity: Identity | undefined;
  /** In rising order. A slot stands for a row's key while the row lasts. */
  readonly slots: ArrayLike<number>;
  readonly actions: ArrayLike<number>;
  /** A frame for each ROW. */
  readonly rows: Uint8Array;
  /** A frame for each PATCH. */
  readonly patches: Uint8Array;
}

/** The refusal of a message that only a new snapshot can make up for. */
export function outOfStep(cause: string): PilError {
  return malformed("live-resync", `${cause}; ask for a snapshot`);
}

/** A message's bytes. */
export function writeMessage(message: Message): OwnedBytes {
  const { stream, number, identity, slots, actions, rows, patches } = message;
  const head = new Uint8Array(13 + LONGEST_VARINT * (5 + slots.length));
  let at = identity ? 13 : 5;
  function put(value: number): void {
    for (; value > 127; value = Math.floor(value / 128)) head[at++] = value | 128;
    head[at++] = value;
  }

  head[0] = identity ? SNAPSHOT : CHANGES;
  viewOf(head).setUint32(1, stream, true);
  if (identity) {
    viewOf(head).setBigUint64(5, identity.signature, true);
    put(identity.keyIndex);
  }
  [number, slots.length, rows.length, patches.length].forEach(put);
  for (let i = 0, next = 0; i < slots.length; next = slots[i++]! + 1) {
    put(4 * (slots[i]! - next) + actions[i]!);
  }
  const bytes = new Uint8Array(at + rows.length + patches.length);
  bytes.set(head.subarray(0, at));
  bytes.set(rows, at);
  bytes.set(patches, at + rows.length);
  return bytes;
}

/** The message that fills `bytes`, whose frames it borrows and does not check. */
export function readMessage(bytes: Uint8Array): Message {
  const isSnapshot = bytes[0] === SNAPSHOT;
  const damaged = (): PilError => outOfStep("The message is cut short or damaged");
  let at = isSnapshot ? 13 : 5;
  function take(): number {
    for (let value = 0, scale = 1; at < bytes.length && scale < 128 ** LONGEST_VARINT;) {
      const byte = bytes[at++]!;
      value += (byte & 127) * scale;
      if (byte < 128) return value;
      scale *= 128;
    }
    throw damaged();
  }

  const keyIndex = isSnapshot ? take() : 0;
  const [number, count, rowBytes, patchBytes] = [take(), take(), take(), take()];
  if ((!isSnapshot && bytes[0] !== CHANGES) || count > bytes.length - at) throw damaged();
  const [slots, actions] = [new Uint32Array(count), new Uint8Array(count)];
  for (let i = 0, next = 0; i < count; i++) {
    const entry = take();
    const action = (actions[i] = entry & 3);
    slots[i] = next += (entry - action) / 4;
    if (++next > MOST_SLOTS || (isSnapshot ? action !== ROW : action > REMOVE)) throw damaged();
  }
  if (at + rowBytes + patchBytes !== bytes.length) throw damaged();
  const view = viewOf(bytes);
  return {
    stream: view.getUint32(1, true),
    number,
    identity: isSnapshot ? { signature: view.getBigUint64(5, true), keyIndex } : undefined,
    slots,
    actions,
    rows: bytes.subarray(at, at + rowBytes),
    patches: bytes.subarray(at + rowBytes),
  };
}
