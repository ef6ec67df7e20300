import type { Definition } from "@pilpack/core";
import { DYNAMIC, formOf } from "@pilpack/core/forms";
import {
  type Choice,
  type InferredDocument,
  type InferredField,
  newestOf,
} from "@pilpack/core/infer";
import { pathOf, type TreeNode, treeOf } from "@pilpack/core/nesting";
import type { ByteSource } from "../file/chunks.js";
import {
  chooseDefinition,
  type Chosen,
  definitionOf,
  documentOf,
  type Surveyed,
} from "../fit/choose.js";
import { surveyText } from "../formats/text/format.js";
import type { Job } from "../job.js";

// A batch of one record cannot show whether a new key is a field or data. So a log's versions are
// kept few by their count: the more it has, the more room the next one leaves.

/** With so many, no new key makes another: it goes among the dynamic fields, or its object's rare keys. */
const VERSIONS_FOR_KEYS = 16;
/** With so many, a field that widens takes all of its form to CBOR, so that each form costs one more at most. */
const VERSIONS_FOR_TYPES = 48;

/** Whether a Definition was inferred from a log's first records, so that nobody has chosen its types. */
export function isOfLog({ annotations }: Definition): boolean {
  return annotations.log === true;
}

/** A Definition, and what is new in it. */
export type Version = Pick<Chosen, "definition" | "choices">;

/** The Definition for the JSON Lines that start a log. It follows the one that it is to replace, if any. */
export async function firstVersion(
  job: Job,
  lines: ByteSource,
  old?: Definition,
): Promise<Version> {
  const { document, choices } = await choose(job, [], lines);
  const identity = old && { definition: old.name, version: old.version + 1n };
  return { definition: definitionOf(job, { ...document, ...identity, ...{ log: true } }), choices };
}

/** The Definition for more of them in a log that has these `versions`: the newest, or the next. */
export async function nextVersion(
  job: Job,
  versions: readonly Definition[],
  lines: ByteSource,
): Promise<Version> {
  if (versions.length < VERSIONS_FOR_KEYS) return choose(job, versions, lines);
  const newest = newestOf(versions)!;
  const version = newest.version + 1n;
  const room = roomFor(newest);
  const open =
    room.length > 0 ? definitionOf(job, { ...adding(room, documentOf(newest)), version }) : newest;
  const { definition, document, choices } = await choose(
    job,
    [...new Set([...versions, open])],
    lines,
  );
  if (definition === open) return { definition, choices };
  const fields =
    versions.length < VERSIONS_FOR_TYPES ? document.fields : givenUp(document, newest, choices);
  const next = adding(roomFor(definition), { ...document, version, fields });
  return { definition: definitionOf(job, next), choices };
}

/** The old records are not read, as the new ones would have to wait. Their types speak for them. */
function choose(job: Job, kept: readonly Definition[], lines: ByteSource): Promise<Chosen> {
  const options = { format: "jsonl", sampleSize: 1, codegen: job.options.codegen } as const;
  const input: Surveyed[1] = {
    stored: () => Promise.resolve([]),
    survey: (survey) => surveyText(lines, survey, options),
  };
  const stored = kept.map((definition) => ({ definition, fate: "kept" }) as const);
  return chooseDefinition(job, [[job.files[0], input]], stored);
}

/** The fields that a Definition lacks for any key, and for anything in place of an object or list. */
function roomFor(definition: Definition): string[] {
  const within = (node: TreeNode): string[] => {
    if (node.kind === "leaf") return [];
    if (node.kind === "list") return [node.name];
    return [node.name, `${node.name}.${DYNAMIC}`, ...[...node.children.values()].flatMap(within)];
  };
  const names = new Set(definition.fields.map(({ name }) => name));
  const branches = [...(treeOf(definition)?.children.values() ?? [])];
  return [DYNAMIC, ...branches.flatMap(within)].filter((name) => !names.has(name));
}

function adding(names: readonly string[], document: InferredDocument): InferredDocument {
  const added = names.map((name): InferredField => ({ name, type: "CBOR" }));
  return { ...document, fields: [...document.fields, ...added] };
}

/** The fields of a next version, with CBOR for each that had the form of one that has changed. */
function givenUp(next: InferredDocument, old: Definition, changes: Choice[]): InferredField[] {
  const forms = new Map(
    old.fields.map((field) => [field.name, [field.type, formOf(field).means?.kind].join()]),
  );
  const failed = new Set(changes.flatMap(({ name }) => forms.get(name) ?? []));
  return next.fields.map((field) => {
    if (!failed.has(forms.get(field.name)!)) return field;
    const naming = Object.entries(field).filter(([key]) => /^(name|json_key|formerly)$/.test(key));
    const type = next.nested && pathOf(field.name)!.listAt >= 0 ? "ARRAY<CBOR>" : "CBOR";
    return { ...Object.fromEntries(naming), type } as InferredField;
  });
}
