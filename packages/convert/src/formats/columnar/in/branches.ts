import type { Definition } from "@pilpack/core";
import { DYNAMIC } from "@pilpack/core/forms";
import { type JsonValue, parseJson, recordFromJson } from "@pilpack/core/json";
import { type Branch, isSteady, pathOf, type TreeNode } from "@pilpack/core/nesting";
import { ConvertError } from "../../../errors.js";
import { quoted } from "../../../wording.js";
import { singleFieldOf } from "../nodes.js";
import { cborFit, dynamicFit, type Fit, fitOf, isText } from "./fitting.js";
import type { Shape } from "./shapes.js";

type Entries = Record<string, unknown>;

/** Finds the ways from structs, and lists of them, to the objects and lists of a nested Definition. */
export class BranchFitter {
  /** The members whose nulls stand for ABSENT, in the batch that is being read. */
  absent: ReadonlySet<string> = new Set();
  readonly #definition: Definition;

  constructor(definition: Definition) {
    this.#definition = definition;
  }

  /** `place` says that the node is within a list, and whether that is going to its own field whole. */
  fitOf(shape: Shape, node: TreeNode, place?: "columns" | "own"): Fit | undefined {
    if (node.kind === "leaf")
      return place === "own" ? cborFit(shape) : fitOf(shape, singleFieldOf(node, !!place));
    if (isText(shape) && !place) return this.#jsonFit(node);
    if (node.kind === "object") return this.#objectFit(shape, node, place);
    if (shape.kind !== "list") return cborFit(shape);
    const [inColumns, inOwn] = (["columns", "own"] as const).map((where) => {
      const fit = this.#objectFit(shape.element, node, where);
      return (element: unknown) => (element === null || !fit ? element : fit(element as never));
    });
    return (elements: unknown[]) => {
      const list = elements.map(inColumns!);
      return !node.own || isSteady(node, list) ? list : elements.map(inOwn!);
    };
  }

  #objectFit(shape: Shape, node: Branch, place: "columns" | "own" | undefined): Fit | undefined {
    if (shape.kind !== "struct") return cborFit(shape);
    const members = shape.names.map((key, m) => {
      const [child, member] = [node.children.get(key), shape.members[m]!];
      if (child) return { key, name: child.name, fit: this.fitOf(member, child, place) };
      if (node.rest && key === DYNAMIC)
        return { key, name: node.rest.name, fit: dynamicFit, isRest: true };
      if (node.rest ?? place) return { key, name: "", fit: cborFit(member) };
      throw new ConvertError(
        "value",
        `the Definition has no field for ${quoted(key)} in ${quoted(node.name)}`,
      );
    });
    // Copies of it have every key already, `__proto__` included, and so one shape.
    const blank = Object.fromEntries(
      members.flatMap(({ key, isRest }) => (isRest ? [] : [[key, undefined]])),
    );
    return (values: unknown[]) => {
      let object: Entries = { ...blank };
      let isWhole = true;
      for (let m = 0; m < members.length; m++) {
        const { key, name, fit, isRest } = members[m]!;
        const value = values[m];
        if (value !== null && isRest) object = { ...object, ...(fit(value as never) as Entries) };
        else if (value !== null) object[key] = fit ? fit(value as never) : value;
        else if (!isRest && !this.absent.has(name)) object[key] = null;
        else isWhole = false;
      }
      if (isWhole) return object;
      return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));
    };
  }

  /** A branch whose values had no one shape is written as their JSON. */
  #jsonFit({ name }: Branch): Fit {
    const { keys } = pathOf(name)!;
    return (text: string) => {
      const object = keys.reduceRight<JsonValue>(
        (inner, key) => ({ [key]: inner }),
        parseJson(text),
      );
      const record = recordFromJson(this.#definition, object);
      return keys.reduce<unknown>((outer, key) => (outer as Entries)[key], record);
    };
  }
}
