/** An error breaks the specification, a warning may surprise a reader, and a note is harmless. */
export type Severity = "error" | "warning" | "note";

interface Grade {
  readonly severity: Severity;
  readonly mend: string;
}

const error = (mend: string): Grade => ({ severity: "error", mend });
const warning = (mend: string): Grade => ({ severity: "warning", mend });
const note = (mend: string): Grade => ({ severity: "note", mend });

const LIST_IT = 'Add it to sectionInventory, as in ["identity_prompt.md", "voice.md"].';
const MERGE = "Merge the two sides, as with: psi merge PACK";
const MESSAGE =
  '{"id": "m1", "timestamp": "2026-11-03T06:40:00Z", "isUser": true, "content": "Hi"}';

/** Every finding by its stable code, with its grade and its usual mend. A finding may have a closer one. */
export const FINDINGS = {
  "manifest-missing": error("Choose the folder that holds manifest.json, such as iris.psi."),
  "manifest-unreadable": error(
    'Save it in UTF-8 as one strict JSON object, as in {"schemaVersion": "1.0", …}.',
  ),
  "manifest-limit": error("Move the excess into a section, such as facts.md, or raise the limit."),
  "manifest-conflict": error(MERGE),
  "conflict-markers": error(MERGE),
  "version-unsupported": error(
    'Use a reader of that version. This one reads "1.0", "1.1" and so on.',
  ),
  "sealed-unintelligible": error('Make it a list of names, as in "sealed": ["monologue.md"].'),
  "key-missing": error('Add the key, as in "identityName": "Iris".'),
  "key-type": error('Give the key such a value, as in "identityName": "Iris".'),
  "boot-missing": error('Restore it, or take it out of "injectionOrder".'),
  "boot-unlisted": error(LIST_IT),
  "name-ambiguous": error("Rename all but one, as from Voice.md to voice-old.md."),
  "path-outside": error('Move it into the pack, and name it from there, as in "eras/spring.md".'),
  "not-text": error("Move it to a folder beside the pack, such as ../iris.files/."),
  unreadable: error("Check the file, its permissions (as with chmod u+r) and the limits."),
  "version-form": warning('Write it as "1.0" or "1.1".'),
  "key-repeated": warning("Keep one, such as the last, which is the one that is read."),
  "sealed-form": warning('Write one list, as in "sealed": ["monologue.md"].'),
  "folder-name": warning("Rename the folder, as to iris.psi."),
  "format-extension": warning('Write it as ".psi".'),
  "section-missing": warning('Restore it, or take it out of "sectionInventory".'),
  "name-spelling": warning('Spell both alike, as "voice.md".'),
  "boot-sealed": warning('Unseal it, or take it out of "injectionOrder".'),
  "boot-nested": warning(LIST_IT),
  "boot-empty": warning('Name a section, as in "injectionOrder": ["identity_prompt.md"].'),
  "sealed-gone": warning(
    'If it was renamed, it is open now: seal its new name. If not, restore it, or take it out of "sectionInventory".',
  ),
  "sealed-near": warning('Seal the name as it is spelt, as in "sealed": ["diary.md"].'),
  "sealed-copy": warning(
    'It may hold lines that the sealed file lacks. Seal it by name, as in "sealed": ["x 2.md"]. Rename one that is no copy.',
  ),
  "sync-copy": warning(MERGE),
  "message-line": warning(`Save one JSON object to a line, as in ${MESSAGE}.`),
  "message-field": warning(`Give it the four fields, as in ${MESSAGE}.`),
  "message-id": warning(
    'Delete the line if it is a duplicate, or give it an id of its own, such as "m1-b".',
  ),
  "message-order": warning(
    'Put the oldest first, or correct the time, as in "2026-11-03T06:40:00Z".',
  ),
  "message-count": warning('Set it to what the file holds, as in "messageCount": 12.'),
  "messages-missing": warning(
    'Restore the file, or name the right one, as in "messagesFile": "messages.jsonl".',
  ),
  "media-missing": warning("Put the folder beside the pack, as iris.media is beside iris.psi."),
  "media-reference": warning('Write it as "../NAME.media/".'),
  "folder-missing": note("Add a file to it, such as .gitkeep: git drops empty folders."),
  "section-unlisted": note(LIST_IT),
  "sealed-missing": note('Check its spelling, which includes the extension, as in "diary.md".'),
  "sealed-link": note('Add the link\'s own name to "sealed": other readers may follow it.'),
  "sealed-reference": note("Copy it yourself when the pack moves, as with cp -R."),
  "monologue-open": note('If it is private, write "sealed": ["monologue.md"].'),
  litter: note("Delete it if you like, or name it in .gitignore."),
};

/** The stable code of a finding. */
export type FindingCode = keyof typeof FINDINGS;

/** Something that validation found. It quotes no content, and names nothing that a seal hides. */
export interface Finding {
  readonly code: FindingCode;
  readonly severity: Severity;
  /** The file or folder that it is about. */
  readonly path: string;
  /** The line of that file, for findings about messages and conflict markers. */
  readonly line?: number;
  readonly message: string;
  readonly mend: string;
}

/** How a check hands in a finding, with a mend of its own if the usual one does not fit. */
export type Report = (
  code: FindingCode,
  path: string,
  message: string,
  details?: { line?: number | undefined; mend?: string | undefined },
) => void;
