import { type Answer, type Case, packFiles, pilpack, runCases } from "@pilpack/conformance";
import { hex } from "@scure/base";
import type { ReadAs } from "../codec/contract.js";
import { inputOf } from "../codec/input.js";
import type { CaseResult } from "../shell/case-result.js";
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
  const caseResult = speaksForItself(given) ? undefined : await resultOf(given);
  if (area === "psi")
    return { pack: { memory: packFiles(pack!), name: pack!.name, limits }, caseResult };

  // A case for writers has no bytes. It shows what ours writes, unless that must fail.
  const bytes =
    given.bytes ?? given.pac ?? ((await firstAnswer(given, "bytes"))?.bytes as string | undefined);
  const shown = bytes ?? (caseResult ? undefined : definition);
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
      caseResult,
    },
  };
}

async function firstAnswer(given: Case, key: string): Promise<Answer | undefined> {
  for await (const { answer } of runCases([given], pilpack({ codegen: false }))) {
    if (typeof answer?.[key] === "string") return answer;
  }
  return undefined;
}

/** Whether the view that opens a case comes to the case's own verdict, from its bytes or its pack. */
function speaksForItself({ area, refusal, bytes, request }: Case): boolean {
  if (request) return request.action === "validate";
  if (!refusal) return true;
  // The inspector gets past these: it inflates, and it remembers Definitions other than the case's.
  const isPassedOver = refusal.code === "pac-digest" || refusal.code === "pac-compressed";
  return bytes !== undefined && area !== "patches" && !isPassedOver;
}

async function resultOf(given: Case): Promise<CaseResult> {
  const { id, description, refusal, bytes, json, request, record, records, after } = given;
  const isWritten = bytes === undefined && json === undefined;
  const asked = request ?? (isWritten ? (record ?? records ?? after) : undefined);
  const { code, message } = (refusal && (await firstAnswer(given, "refusal"))) ?? {};
  return {
    id,
    description,
    request: request
      ? "What this case asks of the pack"
      : `${isWritten ? "Writing" : "Reading"} this`,
    given: asked ? JSON.stringify(asked) : "",
    refusal: refusal && {
      kind: refusal.kinds.join(" or "),
      code: (code as string | undefined) ?? refusal.code ?? "",
      message: (message as string | undefined) ?? "It takes a real disk to show that.",
    },
  };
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
