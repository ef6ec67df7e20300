/** Text in three: before a query's first match, the match, and the rest. It is found as the library finds it. */
export function splitAtMatch(
  text: string,
  query: string,
): [before: string, match: string, after: string] {
  const whole = text.normalize();
  const literal = query.normalize().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const found = new RegExp(literal, "iu").exec(whole);
  if (!found) return ["", "", whole];
  return [whole.slice(0, found.index), found[0], whole.slice(found.index + found[0].length)];
}
