import type { CborKind, CborValue } from "../cbor/ref.js";
import type { ErrorCode } from "../errors/codes.js";
import { describe } from "../errors/mismatch.js";
import { PilError, type Problem } from "../errors/pil-error.js";
import { setOwn } from "../record/objects.js";
import { DYNAMIC, scalarOf, type TypeName } from "./types.js";

/** A part of a document, whether that is CBOR or an object. */
export interface DocumentNode {
  readonly kind: CborKind;
  value(maxValues?: number): CborValue;
  items(): Iterable<DocumentNode>;
  entries(): Iterable<[key: DocumentNode, value: DocumentNode]>;
}

/** The members of a Definition or field that PIL gives no meaning. */
export type Annotations = Readonly<Record<string, CborValue>>;

/** One field, as its Definition declares it. */
export interface FieldDescription {
  readonly name: string;
  readonly type: TypeName;
  /** The dictionary, if the field has one. */
  readonly values: readonly string[] | undefined;
  readonly annotations: Annotations;
}

/** What a valid Definition says. */
export interface Description {
  /** The identity: the document's `definition` member. */
  readonly name: string;
  readonly version: bigint;
  readonly adaptiveIntegers: "none" | "16" | "32";
  readonly fields: readonly FieldDescription[];
  readonly annotations: Annotations;
}

/** A refusal lists no more than this. */
export const MOST_PROBLEMS = 100;
/** What is said of a sign of the format that came after this one. */
export const OF_LATER_FORMAT = "belongs to a later PIL format, which this library does not read";
const LATER_TYPE = /^(ARRAY<)?(OBJECT|U24|STRING\(\d+\))/;

/** The refusal of a Definition: the first problem leads, and all are attached. */
export function refusal(problems: readonly Problem[]): PilError {
  const { code, path, message } = problems[0]!;
  const more = problems.length > 1 ? ` (and ${problems.length - 1} more)` : "";
  const detail = `Invalid Definition: ${path ? `${path}: ` : ""}${message}${more}`;
  return new PilError("invalid", code, detail, { problems });
}

/** Validates section 1's document, and reports every problem in it. */
export function readDocument(root: DocumentNode): Description {
  const problems: Problem[] = [];
  const description = readRoot(new MapMembers(root, "", problems));
  if (problems.length > 0) throw refusal(problems);
  return description;
}

function readRoot(root: MapMembers): Description {
  const pil = root.take("pil", "integer");
  const name = root.take("definition", "text") as string;
  const version = root.take("version", "integer") as number | bigint | undefined;
  const policy = root.has("adaptive_integers") ? root.take("adaptive_integers", "text") : "none";
  const wanted = policy === "none" ? 0 : 1;

  if (name === "") root.expected("definition-member", "definition", "a name", name);
  if ((version ?? 0) < 0) root.expected("definition-member", "version", "0 or more", version);
  if (policy !== "none" && policy !== "16" && policy !== "32") {
    root.expected("definition-member", "adaptive_integers", `"none", "16" or "32"`, policy);
  } else if (pil !== wanted) {
    const reason = `${wanted} ${wanted ? "with" : "without"} adaptive integers`;
    root.expected("definition-layout", "pil", reason, pil);
  }

  const names = new Set<string>();
  const list = root.takeNode("fields", "array");
  const fields = Array.from(list?.items() ?? [], (item, index) =>
    readField(new MapMembers(item, `fields[${index}]`, root.problems), names),
  );
  if (list && fields.length === 0) root.report("definition-member", "fields", "It has no field");

  return {
    name,
    version: BigInt(version ?? 0),
    adaptiveIntegers: policy as Description["adaptiveIntegers"],
    fields: Object.freeze(fields),
    annotations: root.rest(),
  };
}

function readField(field: MapMembers, names: Set<string>): FieldDescription {
  const name = field.take("name", "text") as string | undefined;
  const type = field.take("type", "text") as string | undefined;
  const values = (field.has("values") ? field.take("values", "array") : undefined) as
    unknown[] | undefined;

  if (name === "" || (name?.startsWith("@") && name !== DYNAMIC)) {
    field.expected("field-name", "name", `"@fields" or a name that does not start with @`, name);
  } else if (name !== undefined && names.size === names.add(name).size) {
    field.expected("field-name", "name", "a name of its own", name);
  }

  if (LATER_TYPE.test(type ?? "")) {
    field.report("definition-later-format", "type", `${describe(type)} ${OF_LATER_FORMAT}`);
  } else if (name === DYNAMIC ? type !== "CBOR" : !scalarOf(type ?? "")) {
    const known = "a type such as U32, STRING, TIMESTAMP_MS or ARRAY<F64>";
    field.expected("field-type", "type", name === DYNAMIC ? "CBOR" : known, type);
  }

  if (values && type !== "STRING") {
    field.report("field-dictionary", "values", "Only a STRING field can have a dictionary");
  }
  const entries = new Set<unknown>();
  values?.forEach((entry, id) => {
    if (typeof entry === "string" && entries.size < entries.add(entry).size) return;
    const message = `Expected a string of its own, found ${describe(entry)}`;
    field.report("field-dictionary", `values[${id}]`, message);
  });

  return Object.freeze({
    name: name!,
    type: type as TypeName,
    values: values?.length ? Object.freeze(values as string[]) : undefined,
    annotations: field.rest(),
  });
}

/** The members of one map in the document. Those that nobody takes are its annotations. */
class MapMembers {
  readonly problems: Problem[];
  readonly #path: string;
  readonly #isMap: boolean;
  readonly #members = new Map<string, DocumentNode>();

  constructor(map: DocumentNode, path: string, problems: Problem[]) {
    this.problems = problems;
    this.#path = path;
    this.#isMap = map.kind === "map";
    if (!this.#isMap) this.report("definition-member", "", `Expected map, found ${map.kind}`);
    for (const [key, value] of map.entries()) {
      const name = key.value();
      if (typeof name === "string" && !this.has(name)) this.#members.set(name, value);
      else this.report("definition-key", "", `The key ${describe(name)} repeats or is not text`);
    }
  }

  has(key: string): boolean {
    return this.#members.has(key);
  }

  /** A required member, or undefined once its problem is reported. */
  takeNode(key: string, kind: CborKind): DocumentNode | undefined {
    const member = this.#members.get(key);
    this.#members.delete(key);
    if (member?.kind === kind) return member;
    const message = `Expected ${kind}, found ${member?.kind ?? "nothing"}`;
    if (this.#isMap) this.report("definition-member", key, message);
    return undefined;
  }

  take(key: string, kind: CborKind): CborValue {
    return this.takeNode(key, kind)?.value(Infinity);
  }

  rest(): Annotations {
    const annotations = {};
    for (const [key, member] of this.#members) setOwn(annotations, key, member.value(Infinity));
    return Object.freeze(annotations);
  }

  /** Reports a wrong value. A missing one was reported when it was taken. */
  expected(code: ErrorCode, key: string, wanted: string, found: unknown): void {
    if (found !== undefined) this.report(code, key, `Expected ${wanted}, found ${describe(found)}`);
  }

  report(code: ErrorCode, key: string, message: string): void {
    const path = [this.#path, key].filter(Boolean).join(".");
    if (this.problems.push({ code, path, message }) === MOST_PROBLEMS) throw refusal(this.problems);
  }
}
