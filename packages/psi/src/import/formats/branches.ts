/** One turn of a conversation that can branch. */
export interface Turn {
  readonly id: string;
  readonly parent: string;
  readonly time: number | undefined;
}

/** The turns from the root to `current`, or else to the newest leaf. */
export function activeBranch<T extends Turn>(turns: readonly T[], current: string): T[] {
  const byId = new Map(turns.map((turn) => [turn.id, turn]));
  // With no link between them, the turns can only be in the order of the file.
  if (!turns.some(({ parent }) => byId.has(parent))) return [...turns];
  const branch = new Set<T>();
  let turn = byId.get(current) ?? newestLeaf(turns, byId);
  for (; turn && !branch.has(turn); turn = byId.get(turn.parent)) branch.add(turn);
  return [...branch].reverse();
}

function newestLeaf<T extends Turn>(turns: readonly T[], byId: Map<string, T>): T | undefined {
  const parents = new Set(turns.map(({ parent }) => parent));
  const timeOf = ({ time, parent }: T): number => time ?? byId.get(parent)?.time ?? 0;
  const leaves = turns.filter(({ id }) => !parents.has(id));
  return (leaves.length > 0 ? leaves : turns).reduce((a, b) => (timeOf(b) >= timeOf(a) ? b : a));
}
