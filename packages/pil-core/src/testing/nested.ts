import fc from "fast-check";
import { nameOf } from "../nesting/index.js";
import { item, SCALARS, type, valuesOf } from "./arbitraries.js";

const KEYS = ["a", "b", "c", "id", "a.b", "x[]", "\\", "@type", "__proto__", "toString", "7", 'q"'];
const keyed = (value, minLength = 1) =>
  fc.uniqueArray(fc.tuple(fc.constantFrom(...KEYS), value), {
    minLength,
    maxLength: 4,
    selector: ([key]) => key,
  });

/** A shape is a leaf's `type`, or the `children` of an object or list. */
const { shape } = fc.letrec((tie) => ({
  shape: fc.oneof(
    { maxDepth: 3 },
    fc.record({ type }),
    fc.record({ children: keyed(tie("shape")), own: fc.boolean(), rest: fc.boolean() }),
    fc.record({ children: keyed(tie("column")), own: fc.boolean(), isList: fc.constant(true) }),
  ),
  column: fc.oneof(
    { maxDepth: 1 },
    { weight: 4, arbitrary: fc.record({ type: fc.constantFrom(...Object.keys(SCALARS)) }) },
    fc.record({ children: keyed(tie("column")) }),
  ),
}));

function typesOf({ type, children, own, rest, isList }, name, inList) {
  if (type) return [[name, inList ? `ARRAY<${type}>` : type]];
  const inside = isList ? `${name}[]` : name;
  return [
    ...children.flatMap(([key, child]) => typesOf(child, nameOf(inside, key), inList || isList)),
    ...(own ? [[name, "CBOR"]] : []),
    ...(rest ? [[`${name}.@fields`, "CBOR"]] : []),
  ];
}

const objectOf = (children, valueOf) =>
  fc
    .tuple(...children.map(([, child]) => valueOf(child)))
    .map((values) => children.map(([key], i) => [key, values[i]]))
    .map((entries) => Object.fromEntries(entries.filter(([, value]) => value !== undefined)));

const elementOf = ({ type, children }) => (type ? SCALARS[type] : objectOf(children, elementOf));

function valueOf(node, gaps) {
  const { type, children, own, rest, isList } = node;
  const or = (usual, ...others) =>
    fc.oneof(
      { weight: 4, arbitrary: usual },
      ...(gaps ? [undefined, ...others] : []).map(fc.constant),
    );
  if (type) return or(valuesOf(["", type]), null);
  const strange = own ? [null, {}, [], 5, "text", [1], [{}], [{ z: 1 }, null]] : [];
  if (isList) {
    const some = fc.subarray(children, { minLength: gaps ? 1 : children.length });
    const list = some.chain((chosen) => fc.array(objectOf(chosen, elementOf), { maxLength: 3 }));
    return or(list, null, ...strange);
  }
  const rareKey = fc.constantFrom("rare", "", "@fields", "x.y");
  const rare = fc.dictionary(rareKey, item, { maxKeys: rest && gaps ? 2 : 0 });
  const object = fc
    .tuple(
      objectOf(children, (child) => valueOf(child, gaps)),
      rare,
    )
    .map(([known, others]) => ({ ...known, ...others }))
    .map((value) => (own || rest || Object.keys(value).length > 0 ? value : undefined));
  return or(object, ...strange);
}

/** The fields and policy of a random nested Definition, and some records as `decode` gives them. */
export const nestedSamples = keyed(shape).chain((children) =>
  fc.record({
    types: fc.constant(typesOf({ children }, "")),
    policy: fc.constantFrom(undefined, "16"),
    nested: fc.constant(true),
    records: fc.array(
      fc.oneof(
        ...[true, true, false].map((gaps) => objectOf(children, (child) => valueOf(child, gaps))),
      ),
      { minLength: 1, maxLength: 5 },
    ),
  }),
);
