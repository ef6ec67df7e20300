/** The manifest's file name. */
export const MANIFEST = "manifest.json";
/** The custody ledger's file name. */
export const CUSTODY = "CUSTODY.md";
/** The section that a new pack seals. */
export const MONOLOGUE = "monologue.md";
/** Where a pack that has no messages yet gets them. */
export const MESSAGES = "messages.jsonl";
/** The folder for conversations that are not in the messages file. */
export const CHATS = "chats";
/** The sealed folder that keeps replaced and removed text. */
export const HISTORY = ".psi-history";
/** How the name of anything half-written begins. */
export const STAGED = ".psi-staged-";
/** The writers' lock. */
export const LOCK = ".psi-lock";

const COPY_STORES =
  /^(__macosx|\.(git|hg|svn|jj|history|stversions|trash|psi-(history|lock.*|staged-.*)))$/;
const LITTER = /^(\.ds_store|\._.*|thumbs\.db|desktop\.ini|icon\r|\.localized)$/i;

/**
 * One spelling for all the names that some disk takes for the same: case, Unicode form, invisible
 * characters, and trailing dots or spaces are folded away.
 */
export function foldName(name: string): string {
  const folded = /[^ -~]/.test(name)
    ? name
        .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
        .normalize("NFKC")
        .toLowerCase()
        .toUpperCase() // ß and ss meet only in upper case.
        .toLowerCase()
        .replaceAll("ς", "σ")
        .normalize("NFKC")
    : name.toLowerCase();
  return folded.replace(/(?<![.\s])[.\s]+$/, "").trimStart();
}

/** Whether a name is where this package, version control or a sync tool keeps copies of files. */
export function isCopyStore(name: string): boolean {
  return COPY_STORES.test(foldName(name));
}

/** Whether a name is git's folder. */
export function isGit(name: string): boolean {
  return foldName(name) === ".git";
}

/** Whether a name is a lock or something half-written, which is no part of any copy. */
export function isUnfinished(name: string): boolean {
  return name.startsWith(STAGED) || name.startsWith(LOCK);
}

/** Whether a name is one that macOS or Windows leaves in folders unasked. */
export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

/** Whether a name is that of a pack's folder. */
export function isPackName(name: string): boolean {
  return foldName(name).endsWith(".psi");
}

/** The name of the media folder that goes with a pack's folder. */
export function mediaNameFor(packName: string): string {
  return `${packName.replace(/\.psi$/i, "")}.media`;
}

/** Orders by code point. The `<` of strings compares UTF-16 units, which misplaces emoji. */
export function byCodePoint(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}
