import { remember } from "../collections.js";
import { decodePlain } from "../container/text.js";
import { nameOfMessage, type Note } from "../forget/ledger.js";
import { messageIn } from "../forget/message-lines.js";
import { FORGOTTEN } from "../forget/redaction.js";
import { isJsonLines, type Scope } from "../forget/scope.js";
import type { Limits } from "../limits.js";
import { bytesOf, linesOf, type PackFile } from "../writing/pack-files.js";
import { versionAt } from "../writing/version-names.js";
import { hiddenTexts } from "./alignment.js";
import { linesIn } from "./lines.js";
import { fingerprintOfState, Past, type State } from "./past.js";
import { each, eachInTurn, type Meeting, type Pair } from "./sides.js";

/** The forgotten texts that one side still holds. */
export interface Hidden {
  /** Found in a message or version that is the same one on both sides, and so beyond doubt. */
  readonly everywhere: Set<string>;
  /** Found by likeness, and so taken only out of that section. */
  readonly bySection: Map<string, string[]>;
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
  const hidden = each(sides, (): Hidden => ({ everywhere: new Set(), bySection: new Map() }));
  if (notes.length === 0) return hidden;
  const certain = (found: Pair<string[]> | undefined): void =>
    found?.forEach((texts, side) => texts.forEach((text) => hidden[side]!.everywhere.add(text)));

  const names = new Set(notes.flatMap(({ redacted }) => redacted));
  const messages = await eachInTurn([0, 1] as const, (side) =>
    namedMessages(sides[side].files, scopes[side], names),
  );
  for (const [name, ours] of messages[0]) {
    const unmatched = each([ours, messages[1].get(name) ?? new Set<string>()], (own, other) =>
      [...own].filter((json) => !other.has(json)),
    );
    for (const a of unmatched[0]) for (const b of unmatched[1]) certain(hiddenInJson([a, b]));
  }

  const sections = new Set(notes.flatMap(({ sections }) => sections));
  for (const [path, section] of scopes.flatMap((scope) => [...scope.sections])) {
    if (
      versionAt(path)?.cause === "forgot" &&
      (hasOneHistory || !sides.every(({ files }) => files.has(path)))
    )
      sections.add(section);
  }
  for (const [path, section] of scopes[0].sections) {
    const files = each(sides, ({ files }) => files.get(path));
    if (path !== section && files[0] !== files[1] && !isJsonLines(scopes[0], section))
      certain(await hiddenInFiles(files, limits));
  }
  const lines = new Set(notes.map((note) => note.lines));
  const pastOf = Past.of(meeting);
  const open = new Set(scopes.flatMap((scope) => [...scope.sections.values()]));
  for (const section of sections) {
    if (!open.has(section) || scopes[0].isMessages(section)) continue;
    const found = await (hasOneHistory ? hiddenInHistory : hiddenInCopies)(pastOf(section), {
      limits,
      lines,
    });
    found.forEach((texts, side) => hidden[side]!.bySection.set(section, texts));
  }
  return hidden;
}

/** The messages of these names, in the record and its versions, as JSON without their ids. */
async function namedMessages(
  files: Meeting["sides"][0]["files"],
  scope: Scope,
  names: ReadonlySet<string>,
): Promise<Map<string, Set<string>>> {
  const found = new Map<string, Set<string>>();
  for (const [path, section] of names.size > 0 ? scope.sections : []) {
    if (!isJsonLines(scope, section)) continue;
    for await (const lines of linesOf(files.get(path)!, scope.limits)) {
      for (const line of lines) {
        const message = messageIn(line, scope.limits);
        const name = message && nameOfMessage(message);
        if (name && names.has(name))
          remember(found, name, () => new Set()).add(JSON.stringify({ ...message, id: 0 }));
      }
    }
  }
  return found;
}

function hiddenInJson(texts: Pair<string>): Pair<string[]> | undefined {
  const found = hiddenTexts(texts);
  try {
    return found && each(found, (some) => some.map((text) => JSON.parse(`"${text}"`) as string));
  } catch {
    // What was found runs over the end of a string, so it is no text.
    return undefined;
  }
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
  const own = each(past.own, (states, others) => {
    const stems = new Set(others.map(stem));
    return states.filter((state) => !stem(state) || !stems.has(stem(state)));
  });
  for (const side of [0, 1] as const) {
    const [oldest] = own[side];
    const others = own[side ? 0 : 1].filter(
      ({ version }, at) => at === 0 || !version?.start || version.cause,
    );
    for (const other of oldest ? others : []) {
      const texts = await hiddenInStates(past, side ? [other, oldest!] : [oldest!, other], search);
      if (texts) found.push(texts);
      if (texts) break;
    }
  }
  if (found.length === 0) return hiddenInLines(past, search.limits);
  return each([0, 1] as const, (side) => found.flatMap((texts) => texts[side]));
}

/** Where two machines parted, each kept the same text. */
async function hiddenInHistory(past: Past, search: Search): Promise<Pair<string[]>> {
  const forks = past.forks();
  const numbers = new Set(forks.map(([first]) => first!.version.number));
  const found: string[] = [];
  for (const [first, ...others] of forks) {
    if (numbers.has(first!.version.number - 1)) continue;
    for (const other of others)
      found.push(...((await hiddenInStates(past, [first!, other], search))?.flat() ?? []));
  }
  const isFresh = found.length === 0 && past.shared.at(-1)?.version.cause === "forgot";
  return isFresh ? hiddenInLines(past, search.limits) : [found, found];
}

/** For a side that an editor has changed: a marked line with words of its own, and the one line that fits it. */
async function hiddenInLines(past: Past, limits: Limits): Promise<Pair<string[]>> {
  // The side that forgot may since have dropped the marked line, or the whole section.
  const lines = await eachInTurn(past.own, async (states) => {
    const found = new Set<string>();
    for (const { file, version } of states) {
      if (version && version.cause !== "forgot") continue;
      const text = decodePlain(await bytesOf(file, limits)) ?? "";
      for (const line of linesIn(text)) found.add(line.trimEnd());
    }
    return found;
  });
  const own = each(lines, (side, other) => [...side].filter((line) => !other.has(line)));
  return each(own, (plain, marked) =>
    marked
      .filter(
        (line) => line.includes(FORGOTTEN) && /[\p{L}\p{N}]/u.test(line.replaceAll(FORGOTTEN, "")),
      )
      .map((line) =>
        plain.map((other) => hiddenTexts([other, line])?.[0]).filter((fit) => fit !== undefined),
      )
      .flatMap((fits) => (fits.length === 1 ? fits[0]! : [])),
  );
}
