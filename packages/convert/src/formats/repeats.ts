import type { Note } from "../errors.js";
import { quoted } from "../wording.js";

/** The names of some columns, with a number after each that an earlier one has too. */
export function withoutRepeats(
  names: readonly string[],
  onNote: ((note: Note) => void) | undefined,
): string[] {
  const taken = new Set(names);
  const uses = new Map<string, number>();
  return names.map((name, index) => {
    let use = (uses.get(name) ?? 0) + 1;
    while (use > 1 && taken.has(`${name}_${use}`)) use++;
    uses.set(name, use);
    if (use === 1) return name;
    const renamed = `${name}_${use}`;
    taken.add(renamed);
    const message = `Renamed column ${index + 1} to ${quoted(renamed)}: an earlier one is called ${quoted(name)} too.`;
    onNote?.({ code: "renamed", message, choices: [] });
    return renamed;
  });
}
