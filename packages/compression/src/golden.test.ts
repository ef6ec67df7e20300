import { readFileSync } from "node:fs";
import { definitionFromCbor } from "@pilpack/core";
import { openPac, unpack } from "@pilpack/pac";
import { describe, expect, test } from "vitest";
import { inflate } from "./index.js";
import { RECORDS } from "./testing/golden-0.1.0/records.js";

// These files are never regenerated. If this fails, users' stored data no longer opens.
const stored = (name) => readFileSync(new URL(`testing/golden-0.1.0/${name}`, import.meta.url));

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
