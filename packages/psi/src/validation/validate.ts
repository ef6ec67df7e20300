import { MANIFEST } from "../container/names.js";
import { isRefusal, PsiError } from "../errors.js";
import { ManifestError } from "../manifest/manifest.js";
import { Gate } from "../seal/gate.js";
import type { Source } from "../seal/seals.js";
import { type Finding, FINDINGS, type Report } from "./findings.js";
import { checkManifest } from "./manifest.js";
import { checkMedia, checkMessages } from "./messages.js";
import { checkFile, checkNames, checkSeals } from "./sections.js";

const GRADES = ["error", "warning", "note"];

/** Runs every check, and lists the findings with the gravest first. */
export async function validate(source: Source): Promise<Finding[]> {
  // A listed name is met again on the walk, so findings are keyed by what they say.
  const findings = new Map<string, Finding>();
  const report: Report = (code, path, message, line) => {
    findings.set(code + message, { code, ...FINDINGS[code], path, message, ...(line && { line }) });
  };
  const attempt = (path: string, check: Promise<void>): Promise<void> =>
    check.catch((error: unknown) => {
      if (error instanceof ManifestError) report(error.fault, MANIFEST, error.message);
      else if (!(error instanceof PsiError)) throw error;
      else if (!isRefusal(error, "sealed")) report("unreadable", path, error.message);
    });

  const checkAll = async (gate: Gate): Promise<void> => {
    checkManifest(gate, report);
    for (const place of await gate.walk()) {
      if (place.state !== "sealed") await attempt(place.name, checkFile(gate, place, report));
    }
    for (const check of [checkNames, checkSeals, checkMessages, checkMedia]) {
      await attempt(".", check(gate, report));
    }
  };
  await attempt(".", Gate.over(source).then(checkAll));
  const rank = ({ severity }: Finding): number => GRADES.indexOf(severity);
  return [...findings.values()].sort((a, b) => rank(a) - rank(b));
}
