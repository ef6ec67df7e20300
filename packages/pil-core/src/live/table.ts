import type { OwnedBytes } from "../bytes/bytes.js";
import type { Codec } from "../codec.js";
import { Deferred } from "../compile/deferred.js";
import { codecOf, type Definition } from "../definition.js";
import { fieldNamed, type Field } from "../definition/layout.js";
import type { ByField } from "../definition/nested-types.js";
import type { Patch } from "../definition/record-types.js";
import { checkOptions } from "../errors/arguments.js";
import { describe, mismatch } from "../errors/mismatch.js";
import { invalid } from "../errors/pil-error.js";
import { nameOf } from "../nesting/names.js";
import { patcherOf } from "../patch/patcher.js";
import { getOwn, type Entries } from "../record/objects.js";
import { compileChange, type FastChange } from "./compile/change.js";
import { isKey, keyNameOf, type RowKey } from "./key.js";
import { roundTrip, Outbox, type Slot } from "./outbox.js";
import { signatureOf } from "./signature.js";

/** Options of `liveTable`. */
export interface LiveTableOptions<Name> {
  /** The top-level field that tells rows apart: an integer, a STRING or a UUID. */
  readonly key: Name;
}

/** A server's rows, and the messages that keep mirrors of them in step. A call that throws changes nothing. */
export interface LiveTable<Read, Write = Read, Key = RowKey, Fields = Read> {
  /** How many rows there are. */
  readonly size: number;
  /** Adds a row, or replaces the one with the record's key. The table keeps a copy. */
  set(record: Write | Read): void;
  /** Applies a patch to a row that is there. */
  update(key: Key, patch: Patch<Write, Fields> | Patch<Read, Fields>): void;
  /** Removes a row, and says whether there was one. */
  delete(key: Key): boolean;
  /** A copy of a row, as a mirror will have it. */
  get(key: Key): Read | undefined;
  /** The rows' keys. */
  keys(): Key[];
  /** A message with every row as it is now, for one client. The flushes after it follow on. */
  snapshot(): OwnedBytes;
  /** A message with what changed since the last flush, for every client. Send it even if that is nothing. */
  flush(): OwnedBytes;
}

/** The values of a key's field, in any form that is read or written. */
type KeyOf<Read, Write, Name extends keyof Read> = unknown extends Read[Name]
  ? RowKey
  : Extract<Read[Name] | Write[Name & keyof Write], RowKey>;

/** An empty table of a Definition's records. */
export function liveTable<Read, Write, const Name extends keyof Read & string, Fields = unknown>(
  definition: Definition<Read, Write> & ByField<Fields>,
  options: LiveTableOptions<Name>,
): LiveTable<Read, Write, KeyOf<Read, Write, Name>, Fields> {
  const codec = codecOf(definition);
  const { key } = checkOptions<LiveTableOptions<string>>(options, { key: "string" });
  if (key === undefined) throw mismatch("the option key", key, "argument");
  const { layout } = codec;
  const field = fieldNamed(layout, layout.nests?.children.has(key) ? nameOf("", key) : key);
  const keyName = keyNameOf(layout, field);
  if (keyName === undefined) {
    throw mismatch("a key that is a top-level integer, STRING or UUID", key, "argument");
  }
  const table: LiveTable<unknown> = new Table(codec, field, keyName, signatureOf(definition));
  return table as LiveTable<Read, Write, KeyOf<Read, Write, Name>, Fields>;
}

class Table implements LiveTable<Entries, unknown> {
  readonly #codec: Codec;
  readonly #keyField: Field;
  readonly #keyName: string;
  readonly #outbox: Outbox;
  readonly #fastSet: Deferred<FastChange<Slot>>;
  readonly #fastUpdate: Deferred<FastChange<Slot>>;
  #size = 0;

  constructor(codec: Codec, key: Field, keyName: string, signature: bigint) {
    this.#codec = codec;
    this.#keyField = key;
    this.#keyName = keyName;
    this.#outbox = new Outbox(codec.partial, { signature, keyIndex: key.index });
    const defer = (isWhole: boolean): Deferred<FastChange<Slot>> =>
      new Deferred(
        () => compileChange(codec, key, isWhole, this.#outbox.beforeChange),
        codec.eager,
      );
    this.#fastSet = defer(true);
    this.#fastUpdate = defer(false);
  }

  get size(): number {
    return this.#size;
  }

  set(record: unknown): void {
    const slot = this.#findQuickly((record as Entries | undefined)?.[this.#keyName]);
    if (slot?.row && slot.hasRoom && this.#fastSet.get()?.(slot.row, record, slot)) return;
    this.#store(record);
  }

  update(key: RowKey, patch: unknown): void {
    const slot = this.#find(key);
    if (!slot?.row) throw invalid("argument", `No row has the key ${describe(key)}; use set`);
    if (slot.hasRoom && this.#fastUpdate.get()?.(slot.row, patch, slot)) return;
    this.#store(patcherOf(this.#codec.partial).apply(slot.row, patch), slot.key);
  }

  delete(key: RowKey): boolean {
    const slot = this.#find(key);
    if (!slot?.row) return false;
    this.#outbox.put(slot, undefined);
    this.#size--;
    return true;
  }

  get(key: RowKey): Entries | undefined {
    const row = this.#find(key)?.row;
    return row && roundTrip(this.#codec, row).row;
  }

  keys(): RowKey[] {
    return [...this.#outbox.byKey.values()].flatMap(({ key, row }) => (row ? [key] : []));
  }

  snapshot(): OwnedBytes {
    return this.#outbox.snapshot();
  }

  flush(): OwnedBytes {
    return this.#outbox.flush();
  }

  /** The slot of a key in the form that is decoded, or of a number that stands for a bigint. */
  #findQuickly(key: unknown): Slot | undefined {
    const { byKey } = this.#outbox;
    const slot = byKey.get(key);
    const mayBeBigInt = !slot && this.#keyField.width === 8 && Number.isSafeInteger(key);
    return mayBeBigInt ? byKey.get(BigInt(key as number)) : slot;
  }

  #find(key: unknown): Slot | undefined {
    return (
      this.#findQuickly(key) ?? this.#outbox.byKey.get(this.#codec.asRead(this.#keyField.name, key))
    );
  }

  /** The plain path, which takes any record or says what is wrong with it. */
  #store(record: unknown, keptKey?: RowKey): void {
    const { row, length } = roundTrip(this.#codec, record);
    const key = getOwn(row, this.#keyName);
    if (!isKey(key) || key !== (keptKey ?? key)) {
      const wanted = keptKey === undefined ? "a key" : `the key to stay ${describe(keptKey)}`;
      throw mismatch(wanted, key).at({ field: this.#keyField.name });
    }
    const slot = this.#outbox.byKey.get(key) ?? this.#outbox.add(key);
    const { longestHead, maxFrameBytes } = this.#codec.layout;
    if (!slot.row) this.#size++;
    slot.hasRoom = length + longestHead <= maxFrameBytes;
    this.#outbox.put(slot, row);
  }
}
