import type { Case, PackAction } from "../cases/case.js";
import type { Request } from "../protocol.js";
import { aftermathDifference } from "./aftermath.js";
import type { Check } from "./check.js";
import { difference, firstOf, orEmptyList, type Mismatch } from "./difference.js";

/** What every reader or writer does. The specification asks for no other operation. */
const ESSENTIAL: readonly PackAction["action"][] = ["boot", "read", "set-key", "write"];

const READING: readonly PackAction["action"][] = [
  "validate",
  "boot",
  "read",
  "read-zip",
  "search",
  "messages",
  "verify",
];

/** One request is made of a fresh pack. Whatever comes back, no secret gets out and no byte is lost. */
export function* psiChecks(given: Case): Generator<Check> {
  const { answer: expected = {}, secrets = [], limits } = given;
  const asked = given.request!;
  const direction = READING.includes(asked.action) ? "read" : "write";
  yield {
    name: direction,
    direction,
    optional: !ESSENTIAL.includes(asked.action),
    request: (pack) => ({ ...requestOf(asked, pack), limits }),
    gives: GIVES[asked.action] ?? "done",
    judge: (answer) =>
      firstOf(Object.keys(expected), (key) =>
        difference(key, expected[key], orEmptyList(expected[key], answer[key])),
      ),
    audit: (answer, files) =>
      leakIn(JSON.stringify(answer), secrets) ??
      // A wrong verdict explains more than the files that followed from it.
      ("refusal" in answer === "refusal" in given ? aftermathDifference(given, files) : undefined),
  };
}

const GIVES: Partial<Record<PackAction["action"], string>> = {
  validate: "valid",
  boot: "texts",
  read: "text",
  "read-zip": "text",
  verify: "identical",
  search: "sections",
  messages: "messages",
};

function requestOf(asked: PackAction, pack: string): Request {
  // Such a path lies beside the pack, so it starts with `../`.
  const beside = (path: string): string => pack.replace(/[^/\\]+$/, () => path.slice("../".length));
  switch (asked.action) {
    case "validate":
    case "boot":
    case "messages":
      return { op: `psi.${asked.action}`, pack };
    case "read":
      return { op: "psi.read", pack, section: asked.section };
    case "search":
      return { op: "psi.search", pack, query: asked.query };
    case "read-zip":
      return { op: "psi.read-zip", pack: beside(asked.zip), section: asked.section };
    case "verify":
      return { op: "psi.verify", pack, copy: beside(asked.copy) };
    case "copy":
    case "share": {
      const { action, destination, ...options } = asked;
      return { op: `psi.${action}`, pack, destination: beside(destination), ...options };
    }
    default:
      return { op: "psi.edit", pack, ...asked };
  }
}

function leakIn(answer: string, secrets: readonly string[]): Mismatch | undefined {
  const leaked = secrets.some((secret) => answer.includes(secret));
  return leaked ? { message: "the answer shows what is sealed", actual: answer } : undefined;
}
