import { MANIFEST } from "../container/names.js";
import { isRefusal, PsiError } from "../errors.js";
import { ManifestError } from "../manifest/manifest.js";
import { Gate } from "../seal/gate.js";
import type { Source } from "../seal/seals.js";
import { type Finding, FINDINGS, type Report } from "./findings.js";
import { checkManifest } from "./manifest.js";
import { checkMedia } from "./media.js";
import { checkMessages } from "./messages.js";
import { checkConflicts, checkSeals, reportWithheld } from "./seals.js";
import { checkFile, checkNames } from "./sections.js";

const GRADES = ["error", "warning", "note"];

/** Runs every check, and lists the findings with the gravest first. */
export async function validate(source: Source): Promise<Finding[]> {
  // A listed name is met again on the walk, so findings are keyed by what they say.
  const findings = new Map<string, Finding>();
  const report: Report = (code, path, message, { line, mend = FINDINGS[code].mend } = {}) => {
    const { severity } = FINDINGS[code];
    findings.set(code + message, { code, severity, mend, path, message, ...(line && { line }) });
  };
  const attempt = (path: string, check: Promise<void>): Promise<void> =>
    check.catch((error: unknown) => {
      if (error instanceof ManifestError) report(error.fault, MANIFEST, error.message);
      else if (!(error instanceof PsiError)) throw error;
      else if (!isRefusal(error, "sealed")) report("unreadable", path, error.message);
    });

  const checkAll = async (gate: Gate): Promise<void> => {
    checkManifest(gate, report);
    const walked = await gate.walk();
    for (const place of walked) {
      if (place.state === "sealed") reportWithheld(gate, place, report);
      else await attempt(place.name, checkFile(gate, place, report));
    }
    await attempt(".", checkSeals(gate, walked, report));
    for (const check of [checkConflicts, checkNames, checkMessages, checkMedia]) {
      await attempt(".", check(gate, report));
    }
  };
  await attempt(".", Gate.over(source).then(checkAll));
  const rank = ({ severity }: Finding): number => GRADES.indexOf(severity);
  return [...findings.values()].sort((a, b) => rank(a) - rank(b));
}
