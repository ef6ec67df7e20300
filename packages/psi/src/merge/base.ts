import { findStarts, sizeOf } from "../writing/fingerprints.js";
import type { PackFile } from "../writing/pack-files.js";
import { fingerprintOfState, type Past, type State } from "./past.js";
import { eachInTurn } from "./sides.js";

/** The text against which a section is merged. */
export interface Ancestor {
  readonly state: State;
  /** False if the sides may have parted from a later text, which an editor then changed on both. */
  readonly isSure: boolean;
}

/**
 * The texts by fingerprint, each the last time that it was held. A blank section that was written
 * over is left out: two first accounts are not additions to nothing.
 */
async function byFingerprint(states: readonly State[]): Promise<Map<string, State>> {
  const found = new Map<string, State>();
  for (const state of states) {
    const fingerprint = await fingerprintOfState(state);
    const { version } = state;
    if (sizeOf(fingerprint) > 0 || !version || version.start) found.set(fingerprint, state);
  }
  return found;
}

const timeOf = ({ version }: State): number => version?.time ?? Infinity;

/** The newest text that both of two copies have held since they parted, or else the best stand-in. */
export async function ancestorOfCopies(past: Past): Promise<Ancestor | undefined> {
  const own = await eachInTurn(past.own, byFingerprint);
  const common: [time: number, fingerprint: string, State][] = [];
  for (const [side, states] of past.own.entries()) {
    for (const state of states) {
      const fingerprint = await fingerprintOfState(state);
      const other = own[1 - side]!.get(fingerprint);
      if (other && (own[side]!.has(fingerprint) || !other.version)) {
        common.push([Math.min(timeOf(state), timeOf(other)), fingerprint, state]);
      }
    }
  }
  // A text that one side kept, and that an editor has only added to on the other.
  for (const [side, states] of common.length === 0 ? own.entries() : []) {
    const kept = [...states].filter(
      ([fingerprint, { version }]) => version && sizeOf(fingerprint) > 0,
    );
    const starts = await findStarts(new Map(kept).keys(), [past.now[1 - side]?.file ?? []].flat());
    for (const [fingerprint, state] of kept)
      if (starts.has(fingerprint)) common.push([timeOf(state), fingerprint, state]);
  }
  const [newest] = common.sort(([a, x], [b, y]) => b - a || (x < y ? -1 : 1));
  if (newest) return { state: newest[2], isSure: true };
  const older = past.shared.at(-1);
  return older && past.now.every(Boolean) ? { state: older, isSure: false } : undefined;
}

/** The same where there is one history. `made` are the versions of the merge that is under way. */
export async function ancestorInHistory(
  past: Past,
  marked: PackFile | undefined,
  made: ReadonlySet<string>,
): Promise<Ancestor | undefined> {
  if (marked && sizeOf(await fingerprintOfState({ file: marked })) > 0) {
    return { state: { file: marked }, isSure: true };
  }
  const settled = past.lastMerged(made);
  for (const states of past.forks()) {
    if (states[0]!.version.number <= settled) break;
    for (const [fingerprint, state] of await byFingerprint(states)) {
      const all = await Promise.all(states.map(async (one) => fingerprintOfState(one)));
      if (all.indexOf(fingerprint) !== all.lastIndexOf(fingerprint)) return { state, isSure: true };
    }
  }
  // A side that is only an old version gives way.
  const old = await byFingerprint(past.shared);
  const [ours, theirs] = await eachInTurn(
    past.now,
    async (now) => now && old.get(await fingerprintOfState(now)),
  );
  const state = ours && theirs ? undefined : (ours ?? theirs);
  return state && { state, isSure: true };
}
