/** Names are separated by commas, unless the whole argument is a known name. */
export function splitNames(lists: readonly string[], known: ReadonlySet<string>): string[] {
  return lists
    .flatMap((list) => (known.has(list) ? [list] : list.split(",")))
    .map((name) => (known.has(name) ? name : name.trim()));
}
