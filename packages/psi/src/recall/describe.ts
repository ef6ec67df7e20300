import { describeHit, type Hit } from "../reading/hit.js";
import type { Recollection } from "./hits.js";

/**
 * Hits as lines for a person or a model to read. Each is numbered, among its neighbours. Hits that
 * are near each other share a group, so that nothing is shown twice, and an empty line parts groups.
 */
export function describeRecollections(hits: readonly Recollection[]): string[] {
  const keyOf = ({ section, line }: Hit): string => `${line}:${section}`;
  const ranked = new Map(hits.map((hit, at) => [keyOf(hit), { hit, label: `${at + 1}.` }]));
  const groupOf = new Map<string, Hit[]>();
  const groups = new Set<Hit[]>();
  for (const hit of hits) {
    const shown = [...hit.before, hit, ...hit.after];
    const group =
      groupOf.get(keyOf(hit)) ?? shown.map((near) => groupOf.get(keyOf(near))).find(Boolean) ?? [];
    groups.add(group);
    for (const near of shown) {
      if (groupOf.has(keyOf(near))) continue;
      groupOf.set(keyOf(near), group);
      group.push(near);
    }
  }
  const lineOf = (near: Hit): string => {
    const { hit = near, label = "" } = ranked.get(keyOf(near)) ?? {};
    return `${label.padEnd(3)} ${describeHit(hit)}`;
  };
  return [...groups]
    .flatMap((group) => ["", ...group.sort((a, b) => a.line - b.line).map(lineOf)])
    .slice(1);
}
