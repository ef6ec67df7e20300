import { quote } from "../errors.js";
import type { Gate } from "../seal/gate.js";
import type { Report } from "./findings.js";

/** Checks where `mediaReference` leads. */
export async function checkMedia(gate: Gate, report: Report): Promise<void> {
  const { status, reference = "" } = (await gate.media()) ?? {};
  if (status === "missing") report("media-missing", reference, `${quote(reference)} is missing.`);
  if (status === "invalid" || status === "not-followed") {
    report("media-reference", reference, `${quote(reference)} is not followed.`);
  }
  if (status === "found" && (await gate.withholdsMedia())) {
    const message = `Something in ${quote(reference)} is withheld: it passes for a copy of a sealed file.`;
    report("sealed-copy", reference, message);
  }
}
