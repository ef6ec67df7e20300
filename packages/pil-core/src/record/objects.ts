/** A record or a CBOR map, as the codec sees it. */
export type Entries = Record<string, unknown>;

/** The name that a value gives its class. Unlike `instanceof`, it holds across realms and copies. */
export function tagOf(value: unknown): unknown {
  return (value as { [Symbol.toStringTag]?: unknown } | null | undefined)?.[Symbol.toStringTag];
}

/** Whether this is an object literal or has no prototype, in any realm. */
export function isPlainObject(value: unknown): value is Entries {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || !prototype || !Object.getPrototypeOf(prototype);
}

/** Whether this is a plain object or a class's instance, and not such as a Map, a Date or an array. */
export function isRecordLike(value: unknown): value is Entries {
  return isPlainObject(value) || Object.prototype.toString.call(value) === "[object Object]";
}

/** The value of an own key, and never one that `Object.prototype` lends. */
export function getOwn(object: Entries, key: string): unknown {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

/** Sets an own key, even one such as `__proto__` that assignment would treat specially. */
export function setOwn(object: Entries, key: string, value: unknown): void {
  if (key in Object.prototype) {
    const attributes = { value, writable: true, enumerable: true, configurable: true };
    Object.defineProperty(object, key, attributes);
  } else {
    object[key] = value;
  }
}

/** The same text as the engine keeps it for a key, which compares by address and pins no input. */
export function asKey(text: string): string {
  return Object.keys({ [text]: 0 })[0]!;
}

/** A copy without the keys whose values are undefined, as JSON would have it. */
export function withoutUndefined(object: object): Entries {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));
}

/** The flat record of some values, by their fields' positions. */
export function byName(fields: readonly { name: string }[], values: readonly unknown[]): Entries {
  const record = {};
  for (let i = 0; i < fields.length; i++)
    if (values[i] !== undefined) setOwn(record, fields[i]!.name, values[i]);
  return record;
}

/** A new constructor of plain, empty objects. */
export function blankMaker(): new () => Entries {
  const Blank = function () {} as unknown as { new (): Entries; prototype: object };
  Blank.prototype = Object.prototype;
  return Blank;
}
