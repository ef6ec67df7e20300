import type { Source } from "../../bytes/source.js";
import { bitOf, build, each, inGroups, rootOf, type Line } from "../../compile/build.js";
import type { Layout } from "../../definition/layout.js";
import { PilError } from "../../errors/pil-error.js";
import { locateAll } from "../../frame/spans.js";
import type { Branch, TreeField, TreeNode } from "../../nesting/tree.js";
import { recordCost } from "../../record/costs.js";
import type { Entries } from "../../record/objects.js";
import type { ScannedReader } from "../decoder.js";
import { readRecentText } from "../recent.js";
import type { Inherited } from "../record.js";
import type { FieldReader } from "../types.js";
import { byWord } from "./masks.js";
import { OBJECT_BINDINGS, ObjectSource, stores, type Slot } from "./objects.js";
import { isText } from "./text.js";

// One function for a wide Definition would be too long for engines to optimise. So the scanner finds
// every value, and a function for each object reads those of its keys. A missing object costs one test.

/** Engines make a hash table of a longer literal, so an object with more keys is filled in pieces. */
const LONGEST_LITERAL = 127;
const PIECE = 64;

type ReadRoot = (source: Source, inherited: Inherited | undefined) => Entries;

/** What generated code throws to give up a frame. */
const UNUSUAL = /* @__PURE__ */ new PilError("malformed", "nested-shape", "");

/** Generates the reader of a Definition that is too wide for one function. */
export function compileWideReader(
  layout: Layout,
  readers: readonly FieldReader[],
): ScannedReader | undefined {
  const { length } = layout.fields;
  const masks = new Int32Array(Math.ceil(length / 16));
  const present = masks.slice();
  const spans = new Int32Array(2 * length);
  const bindings = { ...OBJECT_BINDINGS, readRecentText, readers, masks, present, spans, UNUSUAL };
  const readRoot = build(layout, bindings, () => wideSource(layout, readers), true) as
    ReadRoot | undefined;
  return (
    readRoot &&
    ((scanner, source, inherited) => {
      const count = scanner.presentCount + (inherited?.count ?? 0);
      // The plain reader is the quicker for a flat frame with few of the fields.
      if ((!layout.nests && count < length >> 2) || source.length >= 2 ** 31) return undefined;
      inherited?.refuseOverride(scanner);
      scanner.checkRequired(inherited?.masks);
      locateAll(scanner, layout.fields, masks, spans);
      for (let w = 0; w < masks.length; w++) present[w] = masks[w]! | (inherited?.words[w] ?? 0);

      const { budget } = source;
      try {
        const record = readRoot(source, inherited);
        source.spend(recordCost(count, count === length));
        return record;
      } catch (error) {
        if (!(error instanceof PilError)) throw error;
        source.budget = budget;
        return undefined;
      }
    })
  );
}

function wideSource(layout: Layout, readers: readonly FieldReader[]): string {
  const objects = new ObjectSource(layout, readers, "throw UNUSUAL;");
  const functions: string[] = [];
  const define = (parameters: string, body: string): string => {
    const name = `piece${functions.length}`;
    functions.push(`function ${name}(source, inherited${parameters}) {\n${body}\n}`);
    return `${name}(source, inherited${parameters})`;
  };

  /** Declares and fills the variables of some nodes. */
  const load = (nodes: readonly TreeNode[]): string =>
    each(nodes, (node) => {
      if (node.kind === "leaf") return valueOf(node.field, layout);
      const { value } = objects.slotOf(node);
      return `const ${value} = ${anyPresent(node.own ? [node.own, ...node.fields] : node.fields)} ? ${branchOf(node)} : undefined;`;
    });

  function branchOf(branch: Branch): string {
    const { kind, fields, own, rest } = branch;
    const body =
      kind === "list"
        ? [each(fields, (field) => valueOf(field, layout)), objects.list("made", branch)]
        : [objectOf(branch), rest && valueOf(rest, layout), objects.rest("made", branch)];
    const unlessOwn = own ? `if (${anyPresent(fields)}) ` : "";
    const lines = [
      `let made;\n${unlessOwn}{`,
      ...body,
      "}",
      own && valueOf(own, layout),
      objects.own("made", branch),
    ];
    return define("", each([...lines, "return made;"]));
  }

  function objectOf({ children }: Branch): string {
    const nodes = [...children.values()];
    const slotsOf = (some: readonly TreeNode[]): Slot[] => some.map((node) => objects.slotOf(node));
    if (nodes.length <= LONGEST_LITERAL)
      return each([load(nodes), objects.object("made", slotsOf(nodes))]);

    // So many keys, added one by one, would turn it into a hash table too.
    const blank = `blank${functions.length}`;
    functions.push(
      `const ${blank} = Object.fromEntries(${JSON.stringify(nodes.map(({ key }) => [key, null]))});`,
    );
    const isComplete = each(
      nodes,
      (node) => `&& ${anyPresent(node.kind === "leaf" ? [node.field] : node.fields)}`,
    );
    const fill = (some: readonly TreeNode[]): Line =>
      `${define(", made", each([load(some), stores("made", slotsOf(some))]))};`;
    return `made = ${define("", `return true ${isComplete};`)} ? { ...${blank} } : {};\n${each(inGroups(nodes, PIECE), fill)}`;
  }

  const root = `let made;\n${objectOf(rootOf(layout))}\nreturn made;`;
  return `${each(layout.fields, ({ index: i }) => `const direct${i} = readers[${i}].direct?.read, offset${i} = readers[${i}].offset?.read;`)}
${each([...objects.definitions, ...functions])}
return (source, inherited) => {\n${root}\n};`;
}

function anyPresent(fields: readonly TreeField[]): string {
  return `(${byWord(fields, (w, bits) => `present[${w}] & ${(3 * bits) | 0}`)})`;
}

/** Declares the variable with a field's value. */
function valueOf({ index: i }: TreeField, layout: Layout): string {
  const field = layout.fields[i]!;
  const [mask, low] = [`masks[${i >> 4}]`, bitOf(field)];
  const [start, end] = [`spans[${2 * i}]`, `spans[${2 * i + 1}]`];
  const direct = `direct${i}(source, ${start}, ${end})`;
  const offset = isText(field, layout)
    ? anyText(start, end)
    : `offset${i}(source, ${start}, ${end})`;
  const value =
    field.width === 0
      ? offset
      : field.isVariable
        ? `(${mask} & ${low} ? ${offset} : ${direct})`
        : direct;
  return `const v${i} = ${mask} & ${(2 * low) | 0} ? ${value} : ${mask} & ${low} ? null : inherited?.valueFor(${i}, source);`;
}

/** An expression for the string in a range, which is cut with no call if that is known to be ASCII. */
function anyText(start: string, end: string): string {
  return `(${end} <= source.asciiEnd && ${start} >= source.asciiStart
? source.chars.substring(${start} - source.charsStart, ${end} - source.charsStart)
: readRecentText(source, ${start}, ${end}))`;
}
