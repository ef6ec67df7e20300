/** An error breaks the specification, a warning may surprise a reader, and a note is harmless. */
export type Severity = "error" | "warning" | "note";

interface Grade {
  readonly severity: Severity;
  readonly mend: string;
}

const error = (mend: string): Grade => ({ severity: "error", mend });
const warning = (mend: string): Grade => ({ severity: "warning", mend });
const note = (mend: string): Grade => ({ severity: "note", mend });

/** Every finding by its stable code, with its grade and how to mend it. */
export const FINDINGS = {
  "manifest-missing": error("Choose the folder that holds manifest.json."),
  "manifest-unreadable": error("Save it as one strict JSON object in UTF-8."),
  "manifest-limit": error("Move the excess into a section, or raise the limit."),
  "version-unsupported": error("Use a reader of that version."),
  "sealed-unintelligible": error("Make it a list of names."),
  "key-missing": error("Add the key."),
  "key-type": error("Give the key such a value."),
  "boot-missing": error("Restore it, or take it out of injectionOrder."),
  "boot-unlisted": error("Add it to sectionInventory."),
  "name-ambiguous": error("Rename all but one."),
  "path-outside": error("Move it into the pack."),
  "not-text": error("Save it as UTF-8, or move it out of the pack."),
  unreadable: error("Check the file, its permissions and the limits."),
  "version-form": warning('Write it as "1.0" or "1.1".'),
  "key-repeated": warning("Keep one."),
  "sealed-form": warning('Write one list under the key "sealed".'),
  "folder-name": warning("Rename the folder."),
  "format-extension": warning('Write it as ".psi".'),
  "section-missing": warning("Restore it, or take it out of the manifest."),
  "name-spelling": warning("Spell both alike."),
  "boot-sealed": warning("Unseal it, or take it out of injectionOrder."),
  "boot-nested": warning("Add it to sectionInventory."),
  "boot-empty": warning("Add a section to injectionOrder."),
  "message-line": warning("Save one JSON object to a line."),
  "message-field": warning("Give each an id, an ISO 8601 timestamp, isUser and content."),
  "message-count": warning("Set messageCount to what the file holds."),
  "media-missing": warning("Put the folder beside the pack."),
  "media-reference": warning("Write it as ../NAME.media/."),
  "folder-missing": note("Add a file to it: git drops empty folders."),
  "section-unlisted": note("Add it to sectionInventory."),
  "sealed-missing": note("Check its spelling."),
  "sealed-reference": note("Copy it yourself when the pack moves."),
  "monologue-open": note("Seal it if it is private."),
  litter: note("Remove it if you like."),
};

/** The stable code of a finding. */
export type FindingCode = keyof typeof FINDINGS;

/** Something that validation found. It quotes no content, and names nothing that a seal hides. */
export interface Finding {
  readonly code: FindingCode;
  readonly severity: Severity;
  /** The file or folder that it is about. */
  readonly path: string;
  /** The line of that file, for findings about messages. */
  readonly line?: number;
  readonly message: string;
  readonly mend: string;
}

/** How a check hands in a finding. */
export type Report = (code: FindingCode, path: string, message: string, line?: number) => void;
