import fixtures from "../../fixtures/index.js";
import type { Area, Json, JsonObject } from "../protocol.js";
import type { Case } from "./case.js";
import { expand } from "./shorthand.js";

interface Fixture {
  readonly area: Area;
  readonly topic: string;
  readonly credit?: string;
  readonly groups: readonly Group[];
}

/** Cases that share a pack or the CBOR of a Definition. */
interface Group {
  readonly cbor?: Json;
  readonly pack?: JsonObject;
  readonly secrets?: readonly string[];
  readonly cases: readonly JsonObject[];
}

/** Every case of the suite, area by area. */
export function loadCases(): Case[] {
  return (fixtures as readonly Fixture[]).flatMap((fixture) =>
    fixture.groups.flatMap((group) => {
      const shared = {
        definition: group.cbor && expand(group.cbor),
        secrets: group.secrets,
        ...(group.pack && { pack: group.pack }),
      };
      return group.cases.map((written) => toCase({ ...shared, ...written }, fixture));
    }),
  );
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
