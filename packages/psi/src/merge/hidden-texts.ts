import { remember } from "../collections.js";
import { decodePlain } from "../container/text.js";
import type { Note } from "../forget/ledger.js";
import { FORGOTTEN, hasOwnWords } from "../forget/redaction.js";
import { isJsonLines, type Scope } from "../forget/scope.js";
import type { Limits } from "../limits.js";
import { bytesOf, type PackFile } from "../writing/pack-files.js";
import { hiddenTexts } from "./alignment.js";
import { hiddenInMessages } from "./hidden-in-messages.js";
import { fingerprintOfState, Past, type State } from "./past.js";
import { each, eachInTurn, type Meeting, type Pair, SIDES } from "./sides.js";

/** The forgotten texts that one side still holds. */
export interface Hidden {
  /** By the name of the message. It is the same one on both sides, so these are beyond doubt. */
  readonly inMessages: ReadonlyMap<string, readonly string[]>;
  /** By section, from a version that both sides hold. These are beyond doubt too. */
  readonly inVersions: Map<string, string[]>;
  /** By section, and found only by likeness. So they are taken out of that section alone. */
  readonly likely: Map<string, string[]>;
  /** The names of the messages that hold something else where the other side has a mark. */
  readonly unlike: ReadonlySet<string>;
}

/** The limits, and the numbers of lines that the forgotten texts had. */
interface Search {
  readonly limits: Limits;
  readonly lines: ReadonlySet<number | undefined>;
}

/** Finds what each side holds of the texts that these notes tell were forgotten. */
export async function findHidden(
  meeting: Meeting,
  scopes: Pair<Scope>,
  notes: readonly Note[],
): Promise<Pair<Hidden>> {
  const { sides, hasOneHistory } = meeting;
  const { limits } = scopes[0];
  const hidden = each(await hiddenInMessages(sides, scopes, notes), (found): Hidden => ({
    ...found,
    inVersions: new Map(),
    likely: new Map(),
  }));
  for (const [path, section] of notes.length > 0 ? scopes[0].sections : []) {
    const files = each(sides, ({ files }) => files.get(path));
    if (path === section || files[0] === files[1] || isJsonLines(scopes[0], section)) continue;
    (await hiddenInFiles(files, limits))?.forEach((texts, side) =>
      remember(hidden[side]!.inVersions, section, () => []).push(...texts),
    );
  }
  const search = { limits, lines: new Set(notes.map((note) => note.lines)) };
  const pastOf = Past.of(meeting);
  const open = new Set(scopes.flatMap((scope) => [...scope.sections.values()]));
  for (const section of new Set(notes.flatMap(({ sections }) => sections))) {
    if (!open.has(section) || scopes[0].isMessages(section)) continue;
    const past = pastOf(section);
    const found = await (hasOneHistory ? hiddenInHistory : hiddenInCopies)(past, search);
    for (const side of SIDES) {
      if (hasOneHistory || showsParting(past, side)) hidden[side].likely.set(section, found[side]);
    }
  }
  return hidden;
}

/** After a prune, a side's oldest text may be from before or after the parting, with another secret. */
function showsParting({ shared, own, isPruned }: Past, side: 0 | 1): boolean {
  return shared.length > 0 || !(isPruned[side] || (isPruned[side ? 0 : 1] && own[side].length > 1));
}

async function hiddenInFiles(
  files: Pair<PackFile | undefined>,
  limits: Limits,
): Promise<Pair<string[]> | undefined> {
  const [a, b] = await eachInTurn(
    files,
    async (file) => file && decodePlain(await bytesOf(file, limits)),
  );
  return a === undefined || b === undefined ? undefined : hiddenTexts([a, b]);
}

async function hiddenInStates(
  past: Past,
  states: Pair<State>,
  { limits, lines }: Search,
): Promise<Pair<string[]> | undefined> {
  if (states.some(({ version }) => version?.sealed)) return undefined;
  if ((await fingerprintOfState(states[0])) === (await fingerprintOfState(states[1])))
    return [[], []];
  const found = await hiddenInFiles(
    await eachInTurn(states, (state) => past.textOf(state)),
    limits,
  );
  return found?.flat().every((text) => lines.has(text.split("\n").length)) ? found : undefined;
}

/** The oldest text that a side has to itself is one that the other has held too. */
async function hiddenInCopies(past: Past, search: Search): Promise<Pair<string[]>> {
  const found: Pair<string[]>[] = [];
  // Forgetting renames a version that was only added to, but both sides still hold it.
  const stem = ({ version }: State): string | undefined =>
    version?.start && version.path.slice(0, -version.start.length);
  const own = each(SIDES, (side, other) => {
    const stems = new Set(past.own[other].map(stem));
    // What the other side has pruned is from before they parted.
    const since = (past.isPruned[other] ? past.shared[0]?.version.time : 0) ?? 0;
    return past.own[side].filter(
      (state) =>
        (state.version?.time ?? since) >= since && !(stem(state) && stems.has(stem(state))),
    );
  });
  for (const side of SIDES) {
    const [oldest] = own[side];
    const others = own[side ? 0 : 1].filter(
      ({ version }, at) => at === 0 || !version?.start || version.cause,
    );
    for (const other of oldest ? others : []) {
      const texts = await hiddenInStates(past, side ? [other, oldest!] : [oldest!, other], search);
      if (!texts) continue;
      found.push(texts);
      break;
    }
  }
  if (found.length > 0) return each(SIDES, (side) => found.flatMap((texts) => texts[side]));
  // The side that forgot may since have dropped the marked line, or the whole section.
  const latest = each(past.own, (states) =>
    states.filter(({ version }) => !version || version.cause === "forgot"),
  );
  return hiddenInLines(past, latest, search);
}

/** Where two machines parted, each kept the same text, unless an editor came first. */
async function hiddenInHistory(past: Past, search: Search): Promise<Pair<string[]>> {
  const forgot = past.shared.filter(({ version }) => version.cause === "forgot");
  const found: string[] = [];
  for (const [first, ...others] of past.partings()) {
    const hasForgottenSince = forgot.some(({ version }) => version.number >= first!.version.number);
    for (const other of others) {
      const texts =
        (await hiddenInStates(past, [first!, other], search)) ??
        (hasForgottenSince ? await hiddenInLines(past, [[first!], [other]], search) : []);
      found.push(...texts.flat());
    }
  }
  // A prune took all that came before the forgetting, so a version without the mark is another machine's.
  for (const state of forgot.length === 0 ? past.shared : []) {
    if (found.length > 0) break;
    found.push(...(await hiddenInLines(past, [[state], past.own.flat()], search))[0]);
  }
  const isFresh = found.length === 0 && past.shared.at(-1)?.version.cause === "forgot";
  return isFresh ? hiddenInLines(past, past.own, search) : [found, found];
}

/** For a text that an editor has changed: a marked line with words of its own, and the one line that fits it. */
async function hiddenInLines(
  past: Past,
  states: Pair<readonly State[]>,
  { limits }: Search,
): Promise<Pair<string[]>> {
  const lines = await eachInTurn(states, (some) => past.openLines(some, limits));
  const own = each(lines, (side, other) => [...side].filter((line) => !other.has(line)));
  return each(own, (plain, marked) =>
    marked
      .filter((line) => line.includes(FORGOTTEN) && hasOwnWords(line))
      .map((line) =>
        plain.map((other) => hiddenTexts([other, line])?.[0]).filter((fit) => fit !== undefined),
      )
      .flatMap((fits) => (fits.length === 1 ? fits[0]! : [])),
  );
}
