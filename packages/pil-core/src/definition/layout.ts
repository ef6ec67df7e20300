import { arrayType, cborElementType } from "../array/type.js";
import { compileReader, type FastReader } from "../compile/reader.js";
import { compileWriter, type FastWriter } from "../compile/writer.js";
import { DYNAMIC, dynamicType } from "../dynamic/type.js";
import { describe } from "../errors/mismatch.js";
import { invalid, type PilError } from "../errors/pil-error.js";
import { adaptiveType } from "../frame/adaptive.js";
import { maskTable } from "../frame/mask.js";
import { FrameScanner } from "../frame/scan.js";
import { ABSENT, DIRECT, NULL, OFFSET } from "../frame/states.js";
import type { RecordWriter } from "../frame/write.js";
import { HASHED } from "../record/costs.js";
import { blankMaker, type Entries } from "../record/objects.js";
import { store } from "../record/store.js";
import type { Store } from "../text/pending.js";
import { dictionaryType } from "../types/dictionary.js";
import { LITERAL } from "../types/strings.js";
import { scalarOf, scalarType, type TypeName } from "../types/table.js";
import type { ValueType } from "../types/value-type.js";
import type { Description, FieldDescription } from "./document.js";
import type { Settings } from "./options.js";

/** How one field is read and written. */
export interface Field {
  readonly index: number;
  readonly name: string;
  readonly type: TypeName;
  /** Its type in each of the two states that hold a value, if it can be in that state. */
  readonly direct: ValueType | undefined;
  readonly offset: ValueType | undefined;
  /** An array's elements. */
  readonly element: ValueType | undefined;
  /** A dictionary's IDs, by entry. */
  readonly ids: Index | undefined;
  /** The length of its selector if it is adaptive, or 0. */
  readonly selectorBits: number;
  /** A bit for each state that it can be in. */
  readonly states: number;
  /** What it takes from `maxValues` when it is not ABSENT. */
  readonly cost: number;
  /** Whether `Object.prototype` has its name, so that assigning it is not safe. */
  readonly shadows: boolean;
}

/** Positions by name. Engines find a key in an object sooner than in a Map. */
export type Index = Readonly<Record<string, number | undefined>>;

function indexOf(names: readonly string[]): Index {
  const index = Object.create(null) as Record<string, number>;
  names.forEach((name, position) => (index[name] = position));
  return index;
}

/** The longest frame whose End Offsets fit in six bytes. */
const LONGEST_FRAME = 0xfffffffe;

/** Compiling takes as long as many frames, which a Definition that is seldom used never repays. */
const FEW_FRAMES = 16;

/** Everything that the codec works out from a Definition and its options. */
export class Layout {
  /** The Definition's exact bytes. Callers get a copy, so these never change. */
  readonly bytes: Uint8Array;
  readonly settings: Settings;
  readonly fields: readonly Field[];
  /** The fields for which not all bytes are a valid value. */
  readonly fallible: readonly Field[];
  readonly names: readonly string[];
  readonly indexes: Index;
  readonly maskBytes: number;
  /** Whether any field has a selector. */
  readonly adaptive: boolean;
  readonly maxFrameBytes: number;
  /** The most that the masks, DIRECT values and two-byte End Offsets can take. */
  readonly longestHead: number;
  /** See `maskTable`. */
  readonly table: Int32Array;
  /** For any call that is done with its spans before the caller's code runs. */
  readonly scanner: FrameScanner;
  /** Makes what `{}` does, with room for more keys and without crowding the shapes of `{}`. */
  readonly #Blank = blankMaker();
  /** Sets a field that a record already has. */
  readonly store: Store = (record, index, text) => store(record, index, this.names[index]!, text);
  /** Whether the last frame written was too long for the fast path, as the next may well be. */
  writingLong = false;
  /** Made on first use. */
  plainWriter: RecordWriter | undefined;
  /** The generated reader and writer, or null until they are compiled and where there are none. */
  reader: FastReader | null = null;
  writer: FastWriter | null = null;
  /** How many more frames go by the plain path before each is compiled. */
  #reads: number;
  #writes: number;
  #template: Entries | undefined;
  #lossless: Layout | undefined;
  readonly #description: Description;

  constructor(bytes: Uint8Array, description: Description, settings: Settings, eager = false) {
    const fields = layFields(description, settings);
    this.#description = description;
    this.#reads = this.#writes = eager ? 0 : FEW_FRAMES;
    this.bytes = bytes;
    this.settings = settings;
    this.fields = fields;
    this.fallible = fields.filter(({ direct, offset }) => direct?.check ?? offset?.check);
    this.names = fields.map(({ name }) => name);
    this.indexes = indexOf(this.names);
    this.maskBytes = (fields.length + 3) >> 2;
    this.adaptive = fields.some(({ selectorBits }) => selectorBits > 0);
    this.maxFrameBytes = Math.min(settings.maxFrameBytes, LONGEST_FRAME);
    this.longestHead = fields.reduce(
      (sum, { direct }) => sum + Math.max(direct?.width ?? 0, 2),
      2 * this.maskBytes,
    );
    this.table = maskTable(fields);
    this.scanner = new FrameScanner(this);
  }

  /** Counts a frame that has no generated reader, and gives one if the time has come. */
  readerIfDue(): FastReader | null {
    return this.#reads >= 0 && this.#reads-- === 0 ? (this.reader = compileReader(this)) : null;
  }

  /** Likewise for the writer. */
  writerIfDue(): FastWriter | null {
    return this.#writes >= 0 && this.#writes-- === 0 ? (this.writer = compileWriter(this)) : null;
  }

  /** This layout with the forms that can hold every value, whatever the options ask for. */
  get lossless(): Layout {
    const settings = { ...this.settings, int64: "bigint", timestamps: "bigint" } as const;
    return (this.#lossless ??= new Layout(this.bytes, this.#description, settings));
  }

  /** An object to put `count` fields in. */
  blank(count: number): Entries {
    if (count < HASHED || count < this.fields.length) return count > 4 ? new this.#Blank() : {};
    // So many keys, added one by one, would turn it into a hash table.
    return { ...(this.#template ??= Object.fromEntries(this.names.map((name) => [name, null]))) };
  }

  /** The field with this name. */
  field(name: string): Field {
    const index = typeof name === "string" ? this.indexes[name] : undefined;
    if (index === undefined) throw unknownField(name);
    return this.fields[index]!;
  }

  /** The index for a record's key, or -1. Keys mostly come in order, which saves a lookup. */
  indexAfter(previous: number, key: string): number {
    const { names } = this;
    return ++previous < names.length && names[previous] === key
      ? previous
      : (this.indexes[key] ?? -1);
  }
}

/** The refusal of a name that the Definition has no place for. */
export function unknownField(name: unknown): PilError {
  const field = typeof name === "string" ? name : undefined;
  return invalid("unknown-field", `The Definition has no field ${describe(name)}`, field);
}

type Types = Pick<Field, "direct" | "offset" | "element" | "selectorBits">;

function layFields({ fields, adaptiveIntegers }: Description, settings: Settings): Field[] {
  const narrowest = { none: Infinity, 16: 2, 32: 4 }[adaptiveIntegers];

  function typesOf({ name, type, values }: FieldDescription): Types {
    const none = { direct: undefined, offset: undefined, element: undefined, selectorBits: 0 };
    if (name === DYNAMIC) {
      return { ...none, offset: dynamicType(indexOf(fields.map((each) => each.name)), settings) };
    }
    const scalarName = scalarOf(type)!;
    const scalar = scalarType(scalarName, settings);
    if (type !== scalarName) {
      const element = scalarName === "CBOR" ? cborElementType(scalar) : scalar;
      return { ...none, offset: arrayType(element), element };
    }
    if (values) {
      return {
        ...none,
        direct: dictionaryType([...values]),
        offset: settings.exact ? LITERAL : scalar,
      };
    }
    if (/^[IU]\d/.test(type) && scalar.width >= narrowest) {
      return { ...none, direct: adaptiveType(scalar), selectorBits: scalar.width === 2 ? 1 : 2 };
    }
    return scalar.width > 0 ? { ...none, direct: scalar } : { ...none, offset: scalar };
  }

  // Fields of one type share its functions, which keeps a wide Definition small.
  const shared = new Map<string, Types>();
  return fields.map((field, index) => {
    const { name, type, values } = field;
    const alone = values !== undefined || name === DYNAMIC;
    const types = (alone ? undefined : shared.get(type)) ?? typesOf(field);
    if (!alone) shared.set(type, types);
    const { direct, offset, element, selectorBits } = types;
    return {
      index,
      // A string that has been a key compares with other keys by address.
      name: Object.keys({ __proto__: null, [name]: 0 })[0]!,
      type,
      direct,
      offset,
      element,
      ids: values && indexOf(values),
      selectorBits,
      states:
        (1 << ABSENT) |
        (name === DYNAMIC ? 0 : 1 << NULL) |
        (direct ? 1 << DIRECT : 0) |
        (offset ? 1 << OFFSET : 0),
      cost: (offset ?? direct)!.cost,
      shadows: name in Object.prototype,
    };
  });
}
