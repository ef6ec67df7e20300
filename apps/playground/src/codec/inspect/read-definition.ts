import { definitionFromCbor, PilError } from "@pilpack/core";
import { explainCbor, type Part } from "@pilpack/core/explain";
import type { Limits } from "../contract.js";
import { loadDefinition, OPTIONS } from "../definitions.js";
import { attempt, faultOf } from "../faults.js";
import { Inspection } from "./inspection.js";
import { NodeMaker } from "./nodes.js";

/** Reads the bytes of a Definition. Valid or not, its CBOR is shown item by item. */
export function readDefinition(bytes: Uint8Array, limits: Limits | undefined): Inspection {
  const { maxDefinitionBytes } = limits ?? {};
  const read = attempt(() => definitionFromCbor(bytes, { ...OPTIONS, maxDefinitionBytes }));
  const fault = read instanceof PilError ? read : undefined;
  const root = paired({ ...explainCbor(bytes).parts[0]!, label: "Definition" });
  const head = bytes.length > 0 ? [new NodeMaker(bytes).node(root)] : [];
  const definition = fault ? undefined : loadDefinition({ cbor: bytes }).summary;
  const records = { sound: 0, shown: 0 };
  return Inspection.of(
    { kind: "definition", records, fault: faultOf(fault), definition },
    { bytes, head },
  );
}

/** All of a Definition is one section, so colour is free to tell heads, keys and values apart. */
const TINTS: Partial<Record<string, Part["section"]>> = { head: "header", key: "direct" };

/** An item in which each key is one part with its value, named for the key. */
function paired(item: Part): Part {
  const children: Part[] = [];
  for (const child of item.children?.map(paired) ?? []) {
    const key = child.kind === "value" ? children.pop() : undefined;
    children.push(key ? entryOf(key, child) : child);
  }
  return { ...item, section: TINTS[item.kind ?? ""] ?? item.section, children };
}

function entryOf(key: Part, value: Part): Part {
  const inside = value.children?.length ? value.children : [value];
  const label = key.text ?? key.meaning;
  return { ...value, label, start: key.start, children: [key, ...inside] };
}
