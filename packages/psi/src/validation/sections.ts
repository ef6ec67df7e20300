import { isLitter } from "../container/names.js";
import { foldPath, nameOf, namesFolder, normalPath } from "../container/paths.js";
import { isSyncCopy } from "../container/sync-copies.js";
import { quote } from "../errors.js";
import type { Gate } from "../seal/gate.js";
import { type Place, refusal } from "../seal/place.js";
import { checkContent } from "./files.js";
import type { FindingCode, Report } from "./findings.js";

const FAULTS: Partial<Record<Place["state"], FindingCode>> = {
  missing: "section-missing",
  "broken-link": "section-missing",
  outside: "path-outside",
  ambiguous: "name-ambiguous",
  other: "not-text",
};

function reportFault(place: Place, report: Report, code = FAULTS[place.state]): void {
  if (code) report(code, place.name, refusal(place).message);
}

function reportUnlisted(code: FindingCode, name: string, report: Report): void {
  report(code, name, `${quote(name)} is not listed.`, {
    mend: `Add ${quote(name)} to "sectionInventory".`,
  });
}

/** Checks that each name in the manifest leads where it should. */
export async function checkNames(gate: Gate, report: Report): Promise<void> {
  const { manifest } = gate;
  const booted = new Set(manifest.names("injectionOrder"));
  const names = new Set([...booted, ...manifest.names("sectionInventory")]);
  for (const name of names) {
    const place = await gate.locate(name);
    const { state, path } = place;
    const absent = FAULTS[state] === "section-missing" || state === "manifest";
    if (state === "missing" && namesFolder(name)) reportFault(place, report, "folder-missing");
    else reportFault(place, report, absent && booted.has(name) ? "boot-missing" : undefined);

    const written = normalPath(name);
    const found = state === "file" || state === "folder";
    if (found && path !== written && foldPath(path) === foldPath(written)) {
      report("name-spelling", name, `${quote(name)} is spelt ${quote(path)} on disk.`, {
        mend: `Write ${quote(path)} in the manifest, or rename the file.`,
      });
    }
    if (state === "sealed" && !namesFolder(name) && !(await gate.exists(name))) {
      report("sealed-gone", name, `${quote(name)} is listed and sealed, but is not in the pack.`);
    }
    if (!booted.has(name)) continue;
    if (state === "sealed") {
      report("boot-sealed", name, `${quote(name)} is sealed, and not booted.`);
    }
    const listing = manifest.listing(name);
    if (listing !== "listed") reportUnlisted(`boot-${listing}`, name, report);
  }
}

/** Checks an open file that a walk has found. */
export async function checkFile(gate: Gate, place: Place, report: Report): Promise<void> {
  const { name, state } = place;
  if (isLitter(nameOf(name))) {
    report("litter", name, `${quote(name)} is system litter.`);
    return;
  }
  if (isSyncCopy(name)) {
    report("sync-copy", name, `${quote(name)} is a conflicted copy.`);
    return;
  }
  reportFault(place, report);
  const isRecord = foldPath(name) === foldPath(gate.manifest.name("messagesFile") ?? "");
  // The messages are checked line by line, since a torn line may end inside a character.
  if (state !== "file" || isRecord) return;
  // To list a picture is no mend: it has to leave the pack.
  if (!(await checkContent(gate, place, report))) return;
  if (gate.manifest.listing(name) === "unlisted" && !name.startsWith(".")) {
    reportUnlisted("section-unlisted", name, report);
  }
}
