// The type of a nested record, from that of the flat one that has a key for each field.

/** A field on its way down the tree: what is left of its name, its values, and whether it is required. */
interface Entry {
  readonly path: string;
  readonly name: string;
  readonly value: unknown;
  readonly isRequired: boolean;
}

/** The first key of a path, what it leads to, and the path within that. */
type Step<Path extends string> = Path extends `${string}\\${string}`
  ? EscapedStep<Path>
  : Path extends `${infer Key}.${infer Rest}`
    ? Key extends `${infer List}[]`
      ? [List, "list", Rest]
      : [Key, "object", Rest]
    : [Path, "leaf", ""];

type EscapedStep<
  Path extends string,
  Key extends string = "",
> = Path extends `\\${infer Char}${infer Rest}`
  ? EscapedStep<Rest, `${Key}${Char}`>
  : Path extends `[].${infer Rest}`
    ? [Key, "list", Rest]
    : Path extends `.${infer Rest}`
      ? [Key, "object", Rest]
      : Path extends `${infer Char}${infer Rest}`
        ? EscapedStep<Rest, `${Key}${Char}`>
        : [Key, "leaf", ""];

/** The entries by their first keys, each one step further. */
type ByKey<E extends Entry> = { [Each in E as Step<Each["path"]>[0]]: Stepped<Each> };

type Stepped<E> = E extends Entry
  ? {
      kind: Step<E["path"]>[1];
      path: Step<E["path"]>[2];
      name: E["name"];
      value: E["value"];
      isRequired: E["isRequired"];
    }
  : never;

/** What a branch's own field adds to its type: null, and whatever `withCborTypes` said. */
type Own<E, Cbor> = E extends { kind: "leaf"; name: infer Name }
  ? null | (Name extends keyof Cbor ? Cbor[Name] : never)
  : never;

/** A column's entry, with the values of one element. */
type InElement<E> = E extends Entry
  ? Omit<E, "value"> & { value: Extract<E["value"], readonly unknown[]>[number] }
  : never;

type ValueOf<E extends Entry, Cbor, IsInput> = [E] extends [{ kind: "leaf" }]
  ? E["value"]
  : [Extract<E, { kind: "list" }>] extends [never]
    ? ObjectOf<Extract<E, { kind: "object" }>, Cbor, IsInput> | Own<E, Cbor>
    : | ListOf<Keys<ByKey<InElement<Extract<E, { kind: "list" }>>>, Cbor, IsInput>, IsInput>
      | Own<E, Cbor>
      | (true extends E["isRequired"] ? never : null);

type ListOf<Element, IsInput> = IsInput extends true ? readonly Element[] : Element[];

/** An object with a field of rare keys may have any others. */
type ObjectOf<E extends Entry, Cbor, IsInput> = Keys<
  ByKey<Exclude<E, { path: "@fields" }>>,
  Cbor,
  IsInput,
  "@fields" extends E["path"] ? Record<string, unknown> : unknown
>;

type IsRequired<E> = true extends (E & Entry)["isRequired"] ? true : false;

/** One object type, which editors show in full. A key is required if any field under it is. */
type Keys<Groups, Cbor, IsInput, More = unknown> = More & {
  [Key in keyof Groups as IsRequired<Groups[Key]> extends true ? Key : never]: Exclude<
    ValueOf<Groups[Key] & Entry, Cbor, IsInput>,
    null
  >;
} & {
  [Key in keyof Groups as IsRequired<Groups[Key]> extends true ? never : Key]?:
    ValueOf<Groups[Key] & Entry, Cbor, IsInput> | (IsInput extends true ? undefined : never);
} extends infer Whole
  ? IsInput extends true
    ? { readonly [Key in keyof Whole]: Whole[Key] }
    : { [Key in keyof Whole]: Whole[Key] }
  : never;

/** The nested record for a `Flat` one. `IsInput` says whether it is for encoding. */
export type Nested<Flat, Cbor, IsInput extends boolean> = Keys<
  ByKey<
    {
      [Name in keyof Flat & string]: {
        path: Name;
        name: Name;
        value: Exclude<Flat[Name], undefined>;
        isRequired: undefined extends Flat[Name] ? false : true;
      };
    }[keyof Flat & string]
  >,
  Cbor,
  IsInput
>;

declare const FIELDS: unique symbol;

/**
 * For the compiler alone: a nested Definition's records by their fields' names, which is how views,
 * columns and options name a leaf.
 */
export interface ByField<Read, Write = unknown> {
  readonly [FIELDS]?: { read: Read; write: Write };
}
