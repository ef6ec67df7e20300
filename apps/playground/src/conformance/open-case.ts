import { type Case, packFiles, pilpack, runCases } from "@pilpack/conformance";
import { hex } from "@scure/base";
import type { ReadAs } from "../codec/contract.js";
import { inputOf } from "../codec/input.js";
import type { Destination, Facts } from "./contract.js";

const READ_AS: Record<Exclude<Case["area"], "psi">, ReadAs> = {
  definitions: "definition",
  frames: "frame",
  streams: "frames",
  patches: "frame",
  pac: "pac",
  compression: "pac",
};

/** A case, ready for the inspector or the pack viewer. */
export async function destinationOf(given: Case): Promise<Destination> {
  const { area, pack, json, definition, limits, extensions } = given;
  const supported = given.supported ?? extensions?.map(({ type }) => type);
  if (area === "psi") return { pack: { memory: packFiles(pack!), name: pack!.name } };

  // A case for writers has no bytes. It shows what ours writes or, if that must fail, its Definition.
  const bytes = given.bytes ?? given.pac ?? (await writtenFor(given));
  const shown = bytes ?? definition;
  const kind = given.id.startsWith("compression/files/") ? "pacs" : READ_AS[area];
  const readAs = shown === undefined ? undefined : bytes === undefined ? "definition" : kind;
  const cbor = area === "definitions" && !given.refusal ? bytes : definition;
  return {
    bytes: {
      input: inputOf(hex.decode(shown ?? ""), `${given.id.split("/").at(-1)!}.bin`),
      definition:
        json !== undefined || cbor === undefined
          ? { json: json ?? "" }
          : { cbor: hex.decode(cbor) },
      reading: { readAs, limits, supported },
    },
  };
}

async function writtenFor(given: Case): Promise<string | undefined> {
  for await (const { answer } of runCases([given], pilpack({ codegen: false }))) {
    if (typeof answer?.bytes === "string") return answer.bytes;
  }
  return undefined;
}

/** Those keys of a case that are shown. A pack's files are not: the viewer opens them, under their seals. */
const SHOWN = new Set(
  "json bytes limits supported request record records before after layout digest answer findings".split(
    " ",
  ),
);

const MOST_CHARACTERS = 600;

/** What a case gives, and what it expects. */
export function factsOf(given: Case): Facts {
  return Object.entries<unknown>({ ...given })
    .filter(([name, value]) => SHOWN.has(name) && value !== undefined)
    .map(([name, value]) => {
      const whole =
        typeof value === "string"
          ? value
          : JSON.stringify(value, undefined, 1).replace(/\n */g, " ");
      const start = whole.slice(0, MOST_CHARACTERS);
      const text = name === "bytes" ? start.toUpperCase().replace(/..(?!$)/g, "$& ") : start;
      return [name, whole.length > MOST_CHARACTERS ? `${text} …` : text || "none"];
    });
}
