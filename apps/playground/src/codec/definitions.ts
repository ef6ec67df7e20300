import { CborRef, type Definition, definitionFromCbor, PilError } from "@pilpack/core";
import { cborItemToJson, definitionFromJson } from "@pilpack/core/json";
import { type Branch, treeOf } from "@pilpack/core/nesting";
import { digestOf } from "@pilpack/pac";
import { salvageDocument } from "@pilpack/pac/scan";
import type {
  DefinitionReport,
  DefinitionSource,
  DefinitionSummary,
  FieldLine,
  Mistake,
} from "./contract.js";
import { attempt } from "./faults.js";
import { RecentlyUsed } from "./recently-used.js";

/** The page's policy forbids `new Function`, and would report even a try. */
export const OPTIONS = { codegen: false } as const;

/** Each pause in typing can leave a Definition, so the oldest are forgotten. */
const byDigest = new RecentlyUsed<string, Definition>({ values: 500, bytes: 64 << 20 });

/** Keeps a Definition to be found by its digest. */
export function remember(definition: Definition): Definition {
  return byDigest.keep(digestOf(definition), definition);
}

/** A Definition that was loaded earlier, in any view. */
export function definitionWith(digest: string | undefined): Definition | undefined {
  return byDigest.get(digest ?? "");
}

/** Every Definition that was loaded earlier. */
export function knownDefinitions(): Definition[] {
  return byDigest.values();
}

/** The Definition that a PAC seems to carry, however damaged or short the rest of it is. */
export function salvagedFrom(pac: Uint8Array): Definition | undefined {
  const document = salvageDocument(pac);
  const definition = document && attempt(() => definitionFromCbor(document, OPTIONS));
  return definition instanceof PilError ? undefined : definition;
}

/** Checks a Definition and, if it is valid, keeps it to be found by its digest. */
export function loadDefinition({ json, cbor }: DefinitionSource): DefinitionReport {
  if (json?.trim() === "") return { json, mistakes: [] };
  const definition = attempt(() =>
    cbor ? definitionFromCbor(cbor, OPTIONS) : definitionFromJson(json, OPTIONS),
  );
  if (definition instanceof PilError) return { json: json ?? "", mistakes: mistakesIn(definition) };
  remember(definition);
  const summary = { ...summaryOf(definition), cbor: definition.bytes };
  return { json: json ?? asJson(definition), summary, mistakes: [] };
}

/** What the page shows of a Definition. */
export function summaryOf(definition: Definition): Omit<DefinitionSummary, "cbor"> {
  const tree = treeOf(definition);
  return {
    name: definition.name,
    version: String(definition.version),
    digest: digestOf(definition),
    fields: definition.fields.map(({ name, type, values }) => ({
      name,
      type,
      entries: values?.length ?? 0,
    })),
    tree: tree
      ? linesUnder(tree, 0)
      : definition.fields.map(({ name }, index) => ({ key: name, depth: 0, index })),
  };
}

function linesUnder(branch: Branch, depth: number): FieldLine[] {
  const lines = [...branch.children.values()].flatMap((node): FieldLine[] =>
    node.kind === "leaf"
      ? [{ key: node.key, depth, index: node.field.index }]
      : [
          { key: node.key, depth, holds: node.kind, index: node.own?.index },
          ...linesUnder(node, depth + 1),
        ],
  );
  const rest = branch.kind === "object" && branch.rest;
  return rest ? [...lines, { key: "@fields", depth, index: rest.index }] : lines;
}

function mistakesIn({ problems, detail }: PilError): Mistake[] {
  if (problems.length === 0) return [{ message: detail, from: 0, to: 0 }];
  return problems.map(({ path, message, offset = 0, length = 0 }) => ({
    message: path ? `${path}: ${message}` : message,
    from: offset,
    to: offset + length,
  }));
}

/** A line to a member and a line to a field, with keys in the order that decides the digest. */
function asJson({ bytes }: Definition): string {
  const members = (map: CborRef, write: (value: CborRef, key: string) => string): string[] =>
    Array.from(map.entries(), ([item, value]) => {
      const key = item.value() as string;
      return `${JSON.stringify(key)}: ${write(value, key)}`;
    });
  const field = (map: CborRef): string => `    { ${members(map, cborItemToJson).join(", ")} }`;
  const root = members(new CborRef(bytes), (value, key) =>
    key === "fields"
      ? `[\n${Array.from(value.items(), field).join(",\n")}\n  ]`
      : cborItemToJson(value),
  );
  return `{\n  ${root.join(",\n  ")}\n}\n`;
}
