/**
 * What a sync tool puts into the name of a file that two machines changed: Syncthing's
 * `.sync-conflict-…`, ownCloud's `_conflict-…`, and the brackets of Dropbox and Nextcloud in several
 * languages. `x 2.md` is not among them, since people give such names too.
 */
const MARK =
  /[._](sync-conflict-\d|conflict-\d{8})[\w-]*| \(([^()/]|\(\d+\))*(conflicted copy|[ck]onfli[^/]*\d{4}-\d\d-\d\d)[^()/]*( \(\d+\))?\)/gi;

/** The path of which this one is a sync tool's conflicted copy, or else the path itself. */
export function originalOf(path: string): string {
  return path.replace(MARK, "");
}

/** Whether a path is, or lies in, a sync tool's conflicted copy. */
export function isSyncCopy(path: string): boolean {
  return originalOf(path) !== path;
}
