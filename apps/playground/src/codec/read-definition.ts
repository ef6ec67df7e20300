import { CborRef, definitionFromCbor, PilError } from "@pilpack/core";
import type { Part, Section } from "@pilpack/core/explain";
import { explainCbor } from "./any-cbor.js";
import type { Limits } from "./contract.js";
import { loadDefinition, OPTIONS } from "./definitions.js";
import { attempt } from "./faults.js";
import { Inspection } from "./inspection.js";
import { NodeMaker } from "./nodes.js";

/** Reads the bytes of a Definition. Valid or not, sound CBOR is shown item by item. */
export function readDefinition(bytes: Uint8Array, limits: Limits | undefined): Inspection {
  const { maxDefinitionBytes } = limits ?? {};
  const read = attempt(() => definitionFromCbor(bytes, { ...OPTIONS, maxDefinitionBytes }));
  const fault = read instanceof PilError ? read : undefined;
  const root = attempt(() => explainCbor(CborRef.from(bytes)));
  const head =
    root instanceof PilError
      ? []
      : [new NodeMaker(bytes).node(paired({ ...root, label: "Definition" }))];
  const definition = fault ? undefined : loadDefinition({ cbor: bytes }).summary;
  return new Inspection(bytes, { kind: "definition", head, fault, definition });
}

/** All of a Definition is one section, so colour is free to tell heads, keys and values apart. */
const TINTS: Partial<Record<string, Section>> = { head: "header", key: "direct" };

/** An item in which each key is one part with its value, named for the key. */
function paired(item: Part): Part {
  const children: Part[] = [];
  for (const child of item.children?.map(paired) ?? []) {
    const key = child.label === "value" ? children.pop() : undefined;
    children.push(key ? entryOf(key, child) : child);
  }
  return { ...item, section: TINTS[item.label] ?? item.section, children };
}

function entryOf(key: Part, value: Part): Part {
  const inside = value.children?.length ? value.children : [value];
  const label = key.meaning.replace(/^"(.+)"$/, "$1");
  return { ...value, label, start: key.start, children: [key, ...inside] };
}
