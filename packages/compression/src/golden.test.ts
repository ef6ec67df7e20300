import { readFileSync } from "node:fs";
import { definitionFromCbor } from "@pilpack/core";
import { openPac, unpack } from "@pilpack/pac";
import { all } from "@pilpack/testing";
import { describe, expect, test } from "vitest";
import { inflate, readPacs, unpackStream } from "./index.js";
import { RECORDS } from "./testing/golden-0.1.0/records.js";

// These files are never regenerated. If this fails, users' stored data no longer opens.
const stored = (name, release = "0.1.0") =>
  readFileSync(new URL(`testing/golden-${release}/${name}`, import.meta.url));

describe.each([true, false])("what 0.1.0 stored opens whole, with codegen %s", (codegen) => {
  const definition = definitionFromCbor(stored("definition.cbor"), { codegen });

  test("the Definition and frames", () => {
    expect(definition).toMatchObject({ name: "pilpack/golden", annotations: { owner: "pilpack" } });
    expect(definition.decodeAll(stored("frames.pil"))).toStrictEqual(RECORDS);
  });

  test.each(["plain.pac", "compressed.pac"])("%s", (name) => {
    const pac = inflate(stored(name));
    expect(unpack(definition, pac)).toStrictEqual(RECORDS);
    expect(openPac(definition, pac)).toMatchObject({
      source: "golden",
      extensions: [{ type: 7, bytes: Uint8Array.of(1, 2) }],
      common: { site: "north", fault: null },
    });
  });
});

describe("what 1.0.0 stored opens with nothing else", () => {
  test("PACs, plain and compressed, of which the first carries the Definition", async () => {
    const pacs = await all(readPacs([stored("carried.pac", "1.0.0")]));
    expect(pacs.flatMap((pac) => [...pac.records()].flat())).toStrictEqual(RECORDS);
  });

  test("two versions, as the later one", async () => {
    const file = [stored("versions.pac", "1.0.0")];
    const { definition } = (await all(readPacs(file))).at(-1);
    expect((await all(unpackStream(definition, file))).flat()).toStrictEqual([
      { at: 5000n, total: 200n, coupon: "spring", "@fields": { n: 1 } },
      { at: 6001n, total: 70_000n },
    ]);
  });
});
