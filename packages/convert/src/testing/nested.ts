import fc from "fast-check";

// Nested JSON as text, whose records mostly keep to one shape.

const KEYS = ["a", "b", "id", "a.b", "x[]", "\\", "@type", "__proto__", "7", 'é"', "", "$cbor"];
const quoted = (...texts) => texts.map((text) => JSON.stringify(text));

const LEAVES = [
  ["0", "7", "-300", "70000"],
  ["18446744073709551615", "1704067200000"],
  ["0.5", "-2.25", "0.30000000000000004", "1e+30"],
  ["true", "false"],
  quoted("2024-01-01T00:00:00.000Z", "2031-07-09T10:11:12.120Z"),
  quoted("2024-02-01", "1999-12-31"),
  quoted("0b0e9f3c-1111-4222-8333-444455556666"),
  quoted("paid", "open", "é, 😀\n", "=1"),
  ["[1,2]", "[]", "[-300]"],
  ['["x","\\t"]', "[]"],
];
const STRAYS = ["null", "{}", "[]", "5", '"x"', "[{}]", '[{"z":1},null]', '{"z":{"y":[1]}}'];

const keyed = (value) =>
  fc.uniqueArray(fc.tuple(fc.constantFrom(...KEYS, ...KEYS.slice(0, 3)), value), {
    minLength: 1,
    maxLength: 4,
    selector: ([key]) => key,
  });

const { shape } = fc.letrec((tie) => ({
  shape: fc.oneof(
    { maxDepth: 3 },
    fc.record({ values: fc.constantFrom(...LEAVES) }),
    fc.record({ children: keyed(tie("shape")), isList: fc.boolean() }),
    fc.record({ children: keyed(tie("shape")) }),
  ),
}));

/** One value in `rarity` strays from the shape in some way. */
function valueOf({ values, children, isList }, rarity, { gap = "" }) {
  const orRarely = (usual, rare) =>
    rarity ? fc.oneof({ weight: rarity, arbitrary: usual }, rare) : usual;
  const joined = (open, items, close) => open + gap + items.join(`,${gap}`) + gap + close;
  const memberOf = ([key, child]) =>
    orRarely(
      orRarely(valueOf(child, rarity, { gap }), fc.constantFrom(...STRAYS)).map((json) => [
        `${JSON.stringify(key)}:${gap && " "}${json}`,
      ]),
      fc.constant([]),
    );
  if (values) return fc.constantFrom(...values);
  const rare = fc.subarray(['"rare":1', '"r2":{"k":"\\u00e9"}', '"20":null'], { maxLength: 2 });
  const object = fc
    .tuple(
      orRarely(fc.constant([]), rare),
      ...children.map(memberOf),
      orRarely(fc.constant([]), fc.constant(['"last":[]'])),
    )
    .chain((members) => orRarely(fc.constant(members), fc.constant(members.toReversed())))
    .map((members) => joined("{", members.flat(), "}"));
  return isList ? fc.array(object, { maxLength: 3 }).map((each) => joined("[", each, "]")) : object;
}

/** Two runs of records of one shape. The second strays from it more often. */
export const nestedRecords = fc
  .tuple(keyed(shape), fc.constantFrom(0, 60, 12), fc.constantFrom("", "", " ", "\n  "))
  .chain(([children, rarity, gap]) => {
    const run = (rarity, count) =>
      fc.array(valueOf({ children }, rarity, { gap }), { minLength: count, maxLength: count });
    return fc.tuple(run(rarity, 40), run(6, 8));
  });
