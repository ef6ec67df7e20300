/**
 * Makes a test for the ids of checks. A pattern names an area, a topic, a case or one check, and
 * `*` in it stands for any text.
 */
export function matcher(pattern: string): (id: string) => boolean {
  const pieces = pattern.replace(/\/$/, "").split("*");
  const literal = pieces.map((piece) => piece.replace(/\W/g, "\\$&"));
  const expression = new RegExp(`^${literal.join(".*")}(?:$|[/:])`);
  return (id) => expression.test(id);
}
