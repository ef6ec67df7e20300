/** What editors and file managers put before a name: `._x.md`, `#x.md#`, `Copy of x.md`. */
const PREFIX = /^(\._|\.~lock\.|~\$|copy of |[.#~])/;

/** What they put after a name or before its extension: `x 2.md`, `x (conflicted copy).md`. */
const MARK = new RegExp(
  `(${[
    " \\d+",
    " ?\\(.*\\)",
    " ?\\[conflict.*\\]",
    "( -)? (copy|kopie|copie|copia)",
    "[ ._-](sync-)?conflict.*?",
    "[._-](bak|backup|old|orig|tmp|sw[a-p])",
    "_(backup|base|local|remote)_\\d+",
    "-(desktop|laptop|[^.]*(macbook|imac|mac-mini))[^.]*",
    "[~#]+",
  ].join("|")})(?=(\\.[^.]*)?$)`,
);

/** The longest name that common disks allow. It bounds the work that the patterns above do. */
const LONGEST_NAME = 255;

/** A folded name, and each name of which it could be an editor's or a sync tool's leftover. */
export function originalsOf(name: string): Set<string> {
  const names = new Set([name]);
  if (name.length > LONGEST_NAME) return names;
  const widen = (pattern: RegExp, replacement = ""): void => {
    for (const known of [...names]) names.add(known.replace(pattern, replacement));
  };
  // Anything may follow a whole extension: x.md.bak, .x.md.swp, x.md.1234, x.md___jb_tmp___.
  for (const { index, 0: extension } of name.matchAll(/(?!^)\.[a-z\d]+/g)) {
    names.add(name.slice(0, index + extension.length));
  }
  for (const pattern of [PREFIX, PREFIX, MARK, MARK, MARK]) widen(pattern);
  if (/\.(bak|old|orig|tmp)$/.test(name)) names.add(name.replace(/\w+$/, "md"));
  return names;
}
