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
      : [new NodeMaker(bytes).node(tinted({ ...root, label: "Definition" }))];
  const definition = fault ? undefined : loadDefinition({ cbor: bytes }).summary;
  return new Inspection(bytes, { kind: "definition", head, fault, definition });
}

const TINTS: Partial<Record<string, Section>> = { head: "header", key: "direct" };

/** All of a Definition is one section, so colour is free to tell keys from values. */
function tinted(part: Part): Part {
  const children = part.children?.map(tinted) ?? [];
  return { ...part, section: TINTS[part.label] ?? part.section, children };
}
