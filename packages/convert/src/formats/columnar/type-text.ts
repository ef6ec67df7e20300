import * as arrow from "@uwdata/flechette";
import { type DataType, type Field, Type } from "@uwdata/flechette";
import {
  childrenOf,
  extended,
  extensionOf,
  markOf,
  EXTENSION_SETTINGS,
  fieldOf,
  isInt96,
  isJson,
  isUuid,
  JSON_TEXT,
  UUID,
} from "./types.js";

// A type as a Definition's annotation has it: struct<at: timestamp(us, Europe/Oslo), n: list<int32>> not null

const UNITS = ["s", "ms", "us", "ns"];
const INTERVALS = ["year_month", "day_time", "month_day_nano"];
const NOT_NULL = " not null";
const WORD = /^[\w/+.-]+$/;
const TOKENS = /"(?:[^"\\]|\\.)*"|[\w/+.-]+|\S/g;
const MAX_DEPTH = 128;

/** The types that have no settings. */
const SIMPLE: Record<string, DataType> = {
  null: arrow.nullType(),
  bool: arrow.bool(),
  string: arrow.utf8(),
  large_string: arrow.largeUtf8(),
  string_view: arrow.utf8View(),
  binary: arrow.binary(),
  large_binary: arrow.largeBinary(),
  binary_view: arrow.binaryView(),
};

type Parts = [name: string, ...settings: (string | number)[]];

function partsOf(field: Field): Parts {
  const { type } = field;
  switch (type.typeId) {
    case Type.Int:
      return [`${type.signed ? "" : "u"}int${type.bitWidth}`];
    case Type.Float:
      return [`float${16 << type.precision}`];
    case Type.Decimal:
      return [`decimal${type.bitWidth}`, type.precision, type.scale];
    case Type.Date:
      return [`date${32 << type.unit}`];
    case Type.Time:
      return ["time", UNITS[type.unit]!, ...(markOf(field) ? ["UTC"] : [])];
    case Type.Timestamp:
      if (isInt96(field)) return ["int96", UNITS[type.unit]!];
      return ["timestamp", UNITS[type.unit]!, ...(type.timezone ? [type.timezone] : [])];
    case Type.Duration:
      return ["duration", UNITS[type.unit]!];
    case Type.Interval:
      return ["interval", INTERVALS[type.unit]!];
    case Type.Binary:
      return [markOf(field) ?? "binary"];
    case Type.FixedSizeBinary:
      return ["fixed_binary", type.stride];
    case Type.FixedSizeList:
      return ["fixed_list", type.stride];
    case Type.Map:
      return type.keysSorted ? ["map", "sorted"] : ["map"];
    case Type.Dictionary:
      return [
        "dictionary",
        textOfType(arrow.field("", type.indices)),
        ...(type.ordered ? ["ordered"] : []),
      ];
    default: {
      const found = Object.entries(Type).find(([, id]) => id === type.typeId)![0];
      return [
        found
          .replace("Utf8", "String")
          .replace(/\B[A-Z]/g, "_$&")
          .toLowerCase(),
      ];
    }
  }
}

/** A field's type as text. Its name is no part of that. */
export function textOfType(field: Field): string {
  const { type, metadata, nullable } = field;
  const word = (text: string | number): string =>
    WORD.test(String(text)) ? String(text) : JSON.stringify(text);
  const within = (open: string, items: string[], close: string): string =>
    items.length > 0 ? open + items.join(", ") + close : "";
  const extension = extensionOf(field);
  let [name, ...settings] = partsOf(field);
  let inner = childrenOf(type.typeId === Type.Map ? type.children[0].type : type).map(
    (child) => (type.typeId === Type.Struct ? `${word(child.name)}: ` : "") + textOfType(child),
  );
  if (type.typeId === Type.Dictionary) inner = [textOfType(arrow.field("", type.dictionary))];
  if (isUuid(field)) [name, settings] = ["uuid", []];
  else if (isJson(field) && type.typeId === Type.Utf8) name = "json";
  else if (extension !== undefined) {
    [name, settings] = ["extension", [extension, metadata.get(EXTENSION_SETTINGS) ?? ""]];
    inner = [textOfType(arrow.field("", type))];
  }
  const text = name + within("(", settings.map(word), ")") + within("<", inner, ">");
  return nullable ? text : text + NOT_NULL;
}

/** Whether a file has two types alike. It has an INT96 in one way, whichever unit we give it. */
export function isSameType(one: Field, other: Field): boolean {
  const [a, b] = [one, other].map((each) => textOfType(each).replaceAll("int96(us)", "int96(ns)"));
  return a === b;
}

/** The field that such a text stands for. Undefined if it is no type that can be written. */
export function typeOfText(text: string): Field | undefined {
  const tokens = (text.match(TOKENS) ?? []).reverse();
  const skips = (token: string): boolean => tokens.at(-1) === token && !!tokens.pop();
  const word = (): string =>
    tokens.at(-1)!.startsWith('"') ? (JSON.parse(tokens.pop()!) as string) : tokens.pop()!;
  function within<Item>(open: string, item: () => Item, close: string): Item[] {
    if (!skips(open)) return [];
    const items = [item()];
    while (skips(",")) items.push(item());
    return skips(close) ? items : fail();
  }
  function field(depth: number): Field {
    if (depth > MAX_DEPTH) fail();
    const name = tokens.at(-2) === ":" ? [word(), tokens.pop()][0]! : "item";
    const [kind, settings] = [word(), within("(", word, ")")];
    const made = typeNamed(
      kind,
      settings,
      within("<", () => field(depth + 1), ">"),
    );
    return { ...made, name, nullable: !(skips("not") && skips("null")) };
  }
  try {
    const whole = field(0);
    return tokens.length === 0 ? whole : undefined;
  } catch {
    return undefined;
  }
}

function fail(): never {
  throw new Error("no type");
}

/** flechette throws for a width or a unit that there is not. */
function typeNamed(kind: string, [first = "", second]: string[], children: Field[]): Field {
  const child = (at: number): Field => children[at] ?? fail();
  const count = (text = ""): number => (/^-?\d{1,9}$/.test(text) ? Number(text) : fail());
  const size = (): number => (count(first) >= 0 ? count(first) : fail());
  const unit = UNITS.indexOf(first) as 0;
  if (Object.hasOwn(SIMPLE, kind)) return fieldOf(SIMPLE[kind]!);
  const [, name, digits] = /^(\D+)(\d*)$/.exec(kind) ?? fail();
  const bits = Number(digits);
  switch (kind === "int96" ? kind : name) {
    case "int":
    case "uint":
      return fieldOf(arrow.int(bits as 8, name === "int"));
    case "float":
      return fieldOf(arrow.float(Math.log2(bits / 16) as 0));
    case "decimal":
      return Math.abs(count(second)) > 1000 || size() > 76
        ? fail()
        : fieldOf(arrow.decimal(size(), count(second), bits as 128));
    case "date":
      return fieldOf(arrow.date(Math.log2(bits / 32) as 0));
    case "time":
      return fieldOf(arrow.time(unit), second && "utc");
    case "timestamp":
      return fieldOf(arrow.timestamp(unit, second));
    case "int96":
      return fieldOf(arrow.timestamp(unit, "UTC"), kind);
    case "duration":
      return fieldOf(arrow.duration(unit));
    case "interval":
      return fieldOf(arrow.interval(INTERVALS.indexOf(first) as 0));
    case "fixed_binary":
      return fieldOf(arrow.fixedSizeBinary(size()));
    case "uuid":
      return extended(fieldOf(arrow.fixedSizeBinary(16)), UUID);
    case "json":
      return extended(fieldOf(arrow.utf8()), JSON_TEXT);
    case "extension":
      return extended(child(0), first, second);
    case "dictionary":
      return fieldOf(
        arrow.dictionary(child(0).type, typeNamed(first, [], []).type as arrow.IntType, !!second),
      );
    case "list":
      return fieldOf(arrow.list(child(0)));
    case "large_list":
      return fieldOf(arrow.largeList(child(0)));
    case "fixed_list":
      return fieldOf(arrow.fixedSizeList(child(0), size()));
    case "map":
      return fieldOf(
        arrow.map(
          { ...child(0), name: "key", nullable: false },
          { ...child(1), name: "value" },
          !!first,
        ),
      );
    case "struct":
      return fieldOf(arrow.struct(children));
    default:
      return fail();
  }
}
