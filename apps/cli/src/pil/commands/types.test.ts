import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";
import { definitionOf, sandbox } from "../testing/sandbox.js";

const AWKWARD = '"\\\n*/ ${x} \u2028';
const USER = `
import { definition, type Decoded } from "./generated.js";
import { definition as strict } from "./strict.js";
const record: Decoded = definition.decode(definition.encode({ id: 5, state: "on" }));
const id: bigint | null | undefined = record.id;
// @ts-expect-error a misspelt field
() => definition.encode({ idd: 5 });
// @ts-expect-error the wrong type
() => definition.encode({ state: 5 });
const whole: { id: number; state: string } = strict.decode(strict.encode({ id: 6, state: "on" }));
const wide: bigint = strict.with({ int64: "bigint" }).decode(strict.encode(whole as never)).id;
let refusals = 0;
// @ts-expect-error not in the dictionary
try { strict.encode({ id: 6, state: "no" }); } catch { refusals++; }
// @ts-expect-error a required field is left out
try { strict.encode({ state: "on" }); } catch { refusals++; }
console.log(id, whole.id, wide, refusals, definition.bytes.join());
`;

const NESTED_USER = `
import { definition as flat } from "./flat.js";
import { definition, type Decoded } from "./nested.js";
const order: Decoded = definition.decode(definition.encode({ user: { id: 7 }, items: [{ sku: "a" }] }));
const id: number = order.user.id;
// @ts-expect-error a leaf is no key of the record
() => definition.encode({ "user.id": 7 });
console.log(id, order.items?.[0]?.sku, flat.decode(flat.encode({ "user.id": 8 }))["user.id"]);
`;

/** Type-checks `user.ts` beside the modules that some commands write, and gives what it prints. */
async function printedBy(box, ...commands) {
  box.write("package.json", '{"type":"module"}');
  symlinkSync(
    fileURLToPath(new URL("../../../node_modules", import.meta.url)),
    box.path("node_modules"),
  );
  for (const command of commands) await box.run(command);

  const options = { strict: true, module: ts.ModuleKind.NodeNext, skipLibCheck: true, types: [] };
  const program = ts.createProgram([box.path("user.ts")], options);
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
  program.emit();
  return spawnSync(process.execPath, [box.path("user.js")], { encoding: "utf8", env: {} }).stdout;
}

test("the module type-checks, types its records and holds the exact bytes", async () => {
  const state = { name: "state", type: "STRING", values: ["on", AWKWARD] };
  const def = definitionOf("id U64", state, { name: AWKWARD, type: "ARRAY<F32>" }, "@fields CBOR");
  const box = sandbox({ def, "user.ts": USER });
  const printed = await printedBy(
    box,
    "types @def -o @generated.ts",
    "types @def --required id,state --closed state --int64 number -o @strict.ts",
    "compile @def -o @cbor",
  );
  expect(printed).toBe(`5n 6 6n 2 ${box.bytes("cbor").join()}\n`);
});

test("a dot in a name makes an object only in a nested Definition", async () => {
  const flat = definitionOf("user.id U32", "items[].sku ARRAY<STRING>");
  const nested = JSON.stringify({ ...JSON.parse(flat), nested: true });
  const box = sandbox({ flat, nested, "user.ts": NESTED_USER });
  const printed = await printedBy(
    box,
    "types @flat -o @flat.ts",
    "types @nested --required user.id -o @nested.ts",
  );
  expect(printed).toBe("7 a 8\n");
});

test.each([
  ["--required idd", 'no field "idd"'],
  ["--closed id", "a dictionary on a closed field"],
])("%s is refused before a module is written", async (flags, cause) => {
  await expect(sandbox({ def: definitionOf("id U64") }).run(`types @def ${flags}`)).rejects.toEqual(
    expect.objectContaining({ name: "UsageError", message: expect.stringContaining(cause) }),
  );
});
