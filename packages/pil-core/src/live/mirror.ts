import { bytesOf, type Bytes } from "../bytes/bytes.js";
import type { Decoder } from "../decode/decoder.js";
import { DECODER, type Reader } from "../decode/reader.js";
import { mismatch } from "../errors/mismatch.js";
import { malformed, type PilError } from "../errors/pil-error.js";
import { equal } from "../patch/equal.js";
import { getOwn, type Entries } from "../record/objects.js";
import { isKey, keyNameOf, type RowKey } from "./key.js";
import { outOfStep, PATCH, readMessage, ROW, type Identity, type Message } from "./message.js";
import { PatchReader } from "./patch-reader.js";
import { signatureOf } from "./signature.js";

/** The keys of the rows that one message touched. */
export interface RowChanges<Key = RowKey> {
  readonly added: Key[];
  readonly changed: Key[];
  readonly removed: Key[];
}

/** A client's copy of a live table. */
export interface Mirror<Row, Key = RowKey> {
  /** Always the same Map. A row that changes is a new object. Change neither. */
  readonly rows: ReadonlyMap<Key, Row>;
  /** Applies a message whole, or throws and changes nothing. The code `live-resync` asks for a snapshot. */
  readonly apply: (message: Bytes) => RowChanges<Key>;
}

/** An empty copy of a table, for a Definition or a reader. Its first message must be a snapshot. */
export function mirror<Row, Key extends RowKey = RowKey>(
  definition: Reader<Row>,
): Mirror<Row, Key> {
  const decoder = (Object(definition) as { [DECODER]?: () => Decoder })[DECODER]?.();
  if (!decoder) throw mismatch("a Definition or a reader", definition, "argument");
  const copy = new Copy(decoder, signatureOf(definition));
  const made: Mirror<Entries> = { rows: copy.rows, apply: (bytes) => copy.apply(bytes) };
  return made as Mirror<Row, Key>;
}

function disagrees(): PilError {
  return outOfStep("The message does not agree with the rows");
}

class Copy {
  readonly rows = new Map<RowKey, Entries>();
  readonly #decoder: Decoder;
  readonly #patches: PatchReader;
  readonly #signature: bigint;
  #bySlot: (Entries | undefined)[] = [];
  #keys: RowKey[] = [];
  #keyName = "";
  #stream = -1;
  #number = 0;
  /** A snapshot may already hold what the next flush says. */
  #isAfterSnapshot = false;

  constructor(decoder: Decoder, signature: bigint) {
    this.#decoder = decoder;
    this.#patches = new PatchReader(decoder);
    this.#signature = signature;
  }

  apply(bytes: Bytes): RowChanges {
    const message = readMessage(bytesOf(bytes));
    const { stream, number, identity } = message;
    if (stream !== this.#stream) {
      if (!identity) throw outOfStep("The message is of a table that has sent no snapshot");
    } else if (identity ? number < this.#number : number !== this.#number + 1) {
      throw outOfStep(`Expected message ${this.#number + 1}, found ${number}`);
    }
    const changes = identity ? this.#replace(message, identity) : this.#advance(message);
    this.#stream = stream;
    this.#number = number;
    this.#isAfterSnapshot = !!identity;
    return changes;
  }

  #replace({ slots, rows, patches }: Message, { signature, keyIndex }: Identity): RowChanges {
    if (signature !== this.#signature) {
      throw malformed("live-definition", "The snapshot is of another Definition or version");
    }
    const { layout } = this.#decoder;
    const keyName = keyNameOf(layout, layout.fields[keyIndex]);
    if (keyName === undefined || patches.length > 0) throw disagrees();
    const wholes = this.#decoder.all(rows);
    const keys = wholes.map((row) => getOwn(row, keyName));
    const distinct = new Set(keys);
    const isSound = wholes.length === slots.length && distinct.size === slots.length;
    if (!isSound || !keys.every(isKey)) throw disagrees();

    const removed = [...this.rows.keys()].filter((key) => !distinct.has(key));
    for (const key of removed) this.rows.delete(key);
    const changes = { added: [], changed: [], removed };
    this.#bySlot = [];
    this.#keys = [];
    this.#keyName = keyName;
    keys.forEach((key, i) => this.#put(slots[i]!, key, wholes[i]!, changes));
    return changes;
  }

  #advance(message: Message): RowChanges {
    const { slots, actions } = message;
    const next = this.#rowsAfter(message);
    const changes: RowChanges = { added: [], changed: [], removed: [] };
    for (let i = 0; i < next.length; i++) {
      const slot = slots[i]!;
      const row = next[i];
      if (!row) {
        if (!this.#bySlot[slot]) continue;
        this.#bySlot[slot] = undefined;
        this.rows.delete(this.#keys[slot]!);
        changes.removed.push(this.#keys[slot]!);
      } else if (actions[i] === ROW || this.#isAfterSnapshot) {
        this.#put(slot, row[this.#keyName] as RowKey, row, changes);
      } else {
        this.rows.set(this.#keys[slot]!, (this.#bySlot[slot] = row));
        changes.changed.push(this.#keys[slot]!);
      }
    }
    return changes;
  }

  /** What each entry leaves in its slot. Everything that can be refused is refused here. */
  #rowsAfter({ slots, actions, rows, patches }: Message): (Entries | undefined)[] {
    const wholes = this.#decoder.all(rows);
    const source = this.#patches.open(patches);
    const next = new Array<Entries | undefined>(slots.length);
    const added = new Set<RowKey>();
    let used = 0;
    for (let i = 0; i < slots.length; i++) {
      const action = actions[i];
      if (action !== PATCH && action !== ROW) continue;
      const old = this.#bySlot[slots[i]!];
      const row = (next[i] =
        action === ROW ? wholes[used++] : old && this.#patches.next(old, source));
      const key = row?.[this.#keyName];
      if (old) {
        if (key !== this.#keys[slots[i]!]) throw disagrees();
      } else {
        const isNew = row && Object.hasOwn(row, this.#keyName) && isKey(key) && !this.rows.has(key);
        if (!isNew || added.size === added.add(key).size) throw disagrees();
      }
    }
    if (used < wholes.length || this.#patches.at < patches.length) throw disagrees();
    return next;
  }

  /** Gives a slot its row. One that is no different stays the object that it was. */
  #put(slot: number, key: RowKey, row: Entries, { added, changed }: RowChanges): void {
    const old = this.rows.get(key);
    const isSame = equal(old, row);
    this.#keys[slot] = key;
    this.#bySlot[slot] = isSame ? old : row;
    if (isSame) return;
    this.rows.set(key, row);
    (old ? changed : added).push(key);
  }
}
