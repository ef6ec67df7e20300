import type { OwnedBytes } from "../bytes/bytes.js";
import { Sink, written } from "../bytes/sink.js";
import type { Codec } from "../codec.js";
import { Deferred } from "../compile/deferred.js";
import { DYNAMIC } from "../definition/types.js";
import { patcherOf } from "../patch/patcher.js";
import type { Entries } from "../record/objects.js";
import { compileFlush, type FastFlush } from "./compile/flush.js";
import type { RowKey } from "./key.js";
import { PATCH, REMOVE, ROW, writeMessage, type Identity } from "./message.js";

/**
 * How a row stands since the last flush. A snapshot has `shown` a change ahead of its flush. If the
 * row then changes again, mirrors have `diverged`, and no one patch is right for all of them.
 */
type Standing = "flushed" | "changed" | "shown" | "diverged";

/** A key's place in a table. It outlasts its row until the next flush. */
export interface Slot {
  readonly index: number;
  readonly key: RowKey;
  row: Entries | undefined;
  /** The row as of the last flush. It may be the same object. */
  flushed: Entries | undefined;
  /** Whether `flushed` is a copy of `row` that only changes in place have left behind. */
  hasTwin: boolean;
  standing: Standing;
  /** Whether the row's frame stays within its limit, whatever its values of fixed width become. */
  hasRoom: boolean;
}

/** A table's slots, and the messages that say what became of them. */
export class Outbox {
  readonly byKey = new Map<unknown, Slot>();
  readonly #codec: Codec;
  readonly #identity: Identity;
  readonly #fast: Deferred<FastFlush>;
  readonly #patches = new Sink();
  readonly #stream = crypto.getRandomValues(new Uint32Array(1))[0]!;
  readonly #slots: (Slot | undefined)[] = [];
  readonly #free: number[] = [];
  #waiting: number[] = [];
  #number = 0;
  #hasMirrors = false;

  /** `codec` must require no field. */
  constructor(codec: Codec, identity: Identity) {
    this.#codec = codec;
    this.#identity = identity;
    this.#fast = new Deferred(() => compileFlush(codec), codec.eager);
  }

  /** An empty slot for a key that has none. */
  add(key: RowKey): Slot {
    const index = this.#free.pop() ?? this.#slots.length;
    const slot: Slot = {
      index,
      key,
      row: undefined,
      flushed: undefined,
      hasTwin: false,
      standing: "flushed",
      hasRoom: false,
    };
    this.byKey.set(key, (this.#slots[index] = slot));
    return slot;
  }

  /** Replaces or removes a slot's row. */
  put(slot: Slot, row: Entries | undefined): void {
    slot.row = row;
    slot.hasTwin = false;
    this.#markChanged(slot);
  }

  /** Makes ready for a slot's row to change in place. Once it has a twin, a row moves without allocating. */
  readonly beforeChange = (slot: Slot): void => {
    if (slot.row === slot.flushed) {
      slot.flushed = roundTrip(this.#codec, slot.row).row;
      slot.hasTwin = true;
    }
    this.#markChanged(slot);
  };

  #markChanged(slot: Slot): void {
    if (slot.standing === "flushed") {
      slot.standing = "changed";
      this.#waiting.push(slot.index);
    } else if (slot.standing === "shown") slot.standing = "diverged";
  }

  snapshot(): OwnedBytes {
    // Nobody can follow the stream before its first snapshot, so the next flush need not repeat that.
    if (!this.#hasMirrors) {
      this.flush();
      this.#number--;
      this.#hasMirrors = true;
    }
    const [slots, rows]: [number[], Entries[]] = [[], []];
    for (const slot of this.#slots) {
      if (slot?.standing === "changed") slot.standing = "shown";
      if (!slot?.row) continue;
      slots.push(slot.index);
      rows.push(slot.row);
    }
    const actions = slots.map(() => ROW);
    return this.#write(this.#identity, slots, actions, rows, 0);
  }

  flush(): OwnedBytes {
    const slots = new Uint32Array(this.#waiting);
    // Most programs change their rows in order, which spares the sort.
    let inOrder = 1;
    while (inOrder < slots.length && slots[inOrder - 1]! < slots[inOrder]!) inOrder++;
    if (inOrder < slots.length) slots.sort();
    const actions = new Uint8Array(slots.length);
    const rows: Entries[] = [];
    let count = 0;
    let at = 0;
    for (let i = 0; i < slots.length; i++) {
      const slot = this.#slots[slots[i]!]!;
      const { row, flushed } = slot;
      const hasDiverged = slot.standing === "diverged";
      slot.standing = "flushed";
      const end = row && flushed && !hasDiverged ? this.#writePatch(slot, row, flushed, at) : -1;
      if (end === at) continue;
      if (end > at) at = end;
      else if (row) {
        rows.push((slot.flushed = row));
        slot.hasTwin = false;
      } else {
        this.#release(slot);
        if (!flushed && !hasDiverged) continue;
      }
      slots[count] = slot.index;
      actions[count++] = end >= 0 ? PATCH : row ? ROW : REMOVE;
    }
    this.#waiting = [];
    this.#number++;
    return this.#write(undefined, slots.subarray(0, count), actions, rows, at);
  }

  #release({ key, index }: Slot): void {
    this.byKey.delete(key);
    this.#slots[index] = undefined;
    this.#free.push(index);
  }

  /** Writes a slot's patch, unless that is empty, and returns the end. -1 if only the whole row will do. */
  #writePatch(slot: Slot, row: Entries, flushed: Entries, at: number): number {
    const fast = slot.hasTwin && this.#fast.get();
    if (fast) return fast(row, flushed, this.#patches, at);
    slot.flushed = row;
    slot.hasTwin = false;
    const patch = this.#between(flushed, row);
    if (!patch) return -1;
    return Object.keys(patch).length > 0 ? this.#codec.encoder.write(patch, this.#patches, at) : at;
  }

  /** Undefined if a field became ABSENT. */
  #between(before: Entries, after: Entries): Entries | undefined {
    if (DYNAMIC in before && !(DYNAMIC in after)) return undefined;
    const patcher = patcherOf(this.#codec);
    const patch = patcher.changes(before, after, patcher.kept([]), true);
    return typeof patch === "string" ? undefined : patch;
  }

  #write(
    identity: Identity | undefined,
    slots: ArrayLike<number>,
    actions: ArrayLike<number>,
    rows: Entries[],
    patchBytes: number,
  ): OwnedBytes {
    return writeMessage({
      stream: this.#stream,
      number: this.#number,
      identity,
      slots,
      actions,
      rows: written((sink) => this.#codec.encoder.writeAll(rows, sink).end),
      patches: this.#patches.bytes.subarray(0, patchBytes),
    });
  }
}

/** A record as a reader gets it, which shares nothing with the one given, and the length of its frame. */
export function roundTrip(codec: Codec, record: unknown): { row: Entries; length: number } {
  const frame = codec.encoder.one(record);
  return { row: codec.decoder.one(frame, 0, frame.length), length: frame.length };
}
