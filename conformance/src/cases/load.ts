import { bytesToHex } from "@noble/hashes/utils.js";
import { define, type DefinitionDocument } from "@pilpack/core";
import fixtures from "../../fixtures/index.js";
import type { Area, JsonObject } from "../protocol.js";
import type { Case } from "./case.js";
import { expand } from "./shorthand.js";

interface Fixture {
  readonly area: Area;
  readonly topic: string;
  readonly credit?: string;
  readonly groups: readonly Group[];
}

/** Cases that share a pack or a Definition, whose exact bytes are in `cbor` where they matter. */
interface Group {
  readonly definition?: JsonObject;
  readonly cbor?: string;
  readonly pack?: JsonObject;
  readonly secrets?: readonly string[];
  readonly cases: readonly JsonObject[];
}

/** Every case of the suite, area by area. */
export function loadCases(): Case[] {
  return (fixtures as readonly Fixture[]).flatMap((fixture) =>
    fixture.groups.flatMap((group) => {
      const definition = group.cbor ?? cborOf(group.definition);
      const shared = {
        definition,
        secrets: group.secrets,
        ...(group.pack && { pack: group.pack }),
      };
      return group.cases.map((written) => toCase({ ...shared, ...written }, fixture));
    }),
  );
}

function cborOf(document: JsonObject | undefined): string | undefined {
  return document && bytesToHex(define(expand(document) as unknown as DefinitionDocument).bytes);
}

function toCase(written: JsonObject, fixture: Fixture): Case {
  // The schema vouches for the shape.
  const given = expand(written) as unknown as Omit<Case, "basis">;
  return {
    basis: "specification",
    ...given,
    id: `${fixture.area}/${fixture.topic}/${given.id}`,
    area: fixture.area,
    fromReference: fixture.credit !== undefined,
    bytes: given.bytes && unspaced(given.bytes),
    pac: given.pac && unspaced(given.pac),
    frames: given.frames?.map(unspaced),
  };
}

function unspaced(hex: string): string {
  return hex.replaceAll(" ", "");
}
