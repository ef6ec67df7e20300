import { isArchive, isLitter, MONOLOGUE } from "../container/names.js";
import {
  foldPath,
  join,
  leavesPack,
  nameOf,
  namesFolder,
  normalNames,
} from "../container/paths.js";
import { isText } from "../container/text.js";
import { quote } from "../errors.js";
import { type Gate, notText, type Place, refusal } from "../seal/gate.js";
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

/** Checks that each name in the manifest leads where it should. */
export async function checkNames(gate: Gate, report: Report): Promise<void> {
  const { manifest } = gate;
  const booted = new Set(manifest.names("injectionOrder"));
  const names = new Set([...booted, ...manifest.names("sectionInventory")]);
  if (manifest.messageCount) names.add(manifest.name("messagesFile") ?? "");
  for (const name of names) {
    const place = await gate.locate(name);
    const { state, path } = place;
    const absent = FAULTS[state] === "section-missing" || state === "manifest";
    if (state === "missing" && namesFolder(name)) reportFault(place, report, "folder-missing");
    else reportFault(place, report, absent && booted.has(name) ? "boot-missing" : undefined);

    const written = join(...normalNames(name));
    const found = state === "file" || state === "folder";
    if (found && path !== written && foldPath(path) === foldPath(written)) {
      report("name-spelling", name, `${quote(name)} is spelt ${quote(path)} on disk.`);
    }
    if (!booted.has(name)) continue;
    if (state === "sealed") {
      report("boot-sealed", name, `${quote(name)} is sealed, and not booted.`);
    }
    const listing = manifest.listing(name);
    if (listing !== "listed") report(`boot-${listing}`, name, `${quote(name)} is not listed.`);
  }
}

/** Checks the seals by their names alone. */
export async function checkSeals(gate: Gate, report: Report): Promise<void> {
  for (const name of gate.manifest.sealed) {
    if (leavesPack(name)) {
      report("sealed-reference", name, `${quote(name)} is sealed by reference.`);
    } else if (!isArchive(nameOf(foldPath(name))) && !(await gate.exists(name))) {
      report("sealed-missing", name, `The seal ${quote(name)} matches nothing.`);
    }
  }
  if ((await gate.locate(MONOLOGUE)).state === "file") {
    report("monologue-open", MONOLOGUE, `${MONOLOGUE} is not sealed.`);
  }
}

/** Checks an open file that a walk has found. */
export async function checkFile(gate: Gate, place: Place, report: Report): Promise<void> {
  const { name, state } = place;
  if (isLitter(nameOf(name))) {
    report("litter", name, `${quote(name)} is system litter.`);
    return;
  }
  reportFault(place, report);
  const isRecord = foldPath(name) === foldPath(gate.manifest.name("messagesFile") ?? "");
  // The messages are checked line by line, since a torn line may end inside a character.
  if (state !== "file" || isRecord) return;
  if (gate.manifest.listing(name) === "unlisted" && !name.startsWith(".")) {
    report("section-unlisted", name, `${quote(name)} is not listed.`);
  }
  if (!(await isText(gate.chunks(place)))) report("not-text", name, notText(name).message);
}
