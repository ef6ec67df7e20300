import { concat } from "../container/bytes.js";
import type { Note } from "../forget/ledger.js";
import { FORGOTTEN, hasOwnWords, redactor } from "../forget/redaction.js";
import { isJsonLines, type Scope } from "../forget/scope.js";
import type { Limits } from "../limits.js";
import { movedPath } from "../seal/moves.js";
import { movesIn } from "../writing/moves.js";
import { linesOf, type PackFile, type PackFiles } from "../writing/pack-files.js";
import { isLedger } from "../writing/sections.js";
import { hiddenTexts } from "./alignment.js";
import type { Hidden } from "./hidden-texts.js";
import { fingerprintOfState, Past } from "./past.js";
import { each, eachInTurn, type Meeting, type Pair, SIDES } from "./sides.js";

// Comparing does not find every forgotten text. So each forgetting must be accounted for: its text
// was found, or the other side never had it there. Anything else stops the merge.

/** The places where a side may still hold a forgotten text, once what was `hidden` is gone. */
export async function doubtfulPlaces(
  cleaned: Meeting,
  scopes: Pair<Scope>,
  hidden: Pair<Hidden>,
  news: Pair<readonly Note[]>,
): Promise<string[]> {
  const { sides, hasOneHistory, ancestors } = cleaned;
  const pastOf = Past.of(cleaned);
  const open = new Set(scopes.flatMap((scope) => [...scope.sections.values()]));
  const isClean = (section: string, side: 0 | 1): Promise<boolean> => {
    const [past, { limits }] = [pastOf(section), scopes[side]];
    if (isLedger(section)) return lacksEntry(past, side, limits);
    if (hasOneHistory) return agreeOnMarks(past, ancestors?.get(section), limits);
    return partedClean(past, side);
  };
  const doubtful = new Set(hasOneHistory ? await strayPlaces(cleaned, scopes[0], news[0]) : []);
  for (const side of SIDES) {
    const scope = scopes[side];
    for (const { sections, redacted } of unfound(
      news[side],
      hasOneHistory ? hidden : [hidden[side]],
    )) {
      for (const section of sections.filter((name) => open.has(name))) {
        const isSafe = scope.isMessages(section)
          ? !redacted.some((name) => hidden[side].unlike.has(name))
          : await isClean(section, side);
        if (!isSafe) doubtful.add(section);
      }
    }
    // A likely text may be repeated, or be more than was forgotten. Then a word of it may be.
    const likely = [...hidden[side].likely.values()].flat();
    if (likely.length === 0) continue;
    const words = new Set(likely.flatMap(wordsOf));
    for await (const [, text] of openTexts(sides[side ? 0 : 1].files, scopes[side ? 0 : 1])) {
      for (const word of wordsOf(text)) words.delete(word);
      if (words.size === 0) break;
    }
    const redact = redactor(likely);
    for await (const [section, text] of openTexts(sides[side].files, scope)) {
      const holdsWord = words.size > 0 && wordsOf(text).some((word) => words.has(word));
      if (holdsWord || redact(text) !== text) doubtful.add(section);
    }
  }
  return [...doubtful];
}

/**
 * The sections in which git has put a text where nothing is compared with it: into a version, or
 * under a name that was moved away. Such a text is in doubt if it has all the words of a marked line.
 */
async function strayPlaces(
  { sides }: Meeting,
  scope: Scope,
  notes: readonly Note[],
): Promise<string[]> {
  const named = new Set(notes.flatMap(({ sections }) => sections));
  const moves = named.size > 0 ? await movesIn(sides[0].files, scope.limits) : [];
  const prose = [...scope.sections].filter(
    ([, name]) => named.has(moves.reduce(movedPath, name)) && !isJsonLines(scope, name),
  );
  const strays = prose.filter(
    ([path, name]) =>
      moves.reduce(movedPath, name) !== name ||
      (path !== name && sides[0].files.get(path) !== sides[1].files.get(path)),
  );
  if (strays.length === 0) return [];
  const linesAt = async (paths: [string, string][]): Promise<(readonly [string, string])[]> => {
    const found = [];
    for (const { files } of sides) {
      for await (const [name, text] of openTexts(files, { ...scope, sections: new Map(paths) })) {
        for (const line of text.split("\n")) found.push([name, line] as const);
      }
    }
    return found;
  };
  const marked = new Set(
    (await linesAt(prose)).flatMap(([, line]) =>
      line.includes(FORGOTTEN) && hasOwnWords(line) ? line : [],
    ),
  );
  const around = Array.from(marked, (line) => wordsOf(line.replaceAll(FORGOTTEN, " ")));
  return (await linesAt(strays)).flatMap(([name, line]) =>
    !line.includes(FORGOTTEN) && around.some((words) => words.every((word) => line.includes(word)))
      ? name
      : [],
  );
}

/** The open files and versions of a side in pieces, each with its section. */
export async function* openTexts(
  files: PackFiles,
  { sections, limits }: Scope,
): AsyncGenerator<[section: string, text: string], void> {
  for (const [path, section] of sections) {
    const file = files.get(path);
    for await (const lines of file ? linesOf(file, limits) : []) {
      yield [section, new TextDecoder().decode(concat(lines))];
    }
  }
}

function wordsOf(text: string): string[] {
  return text.replace(/\\[nrt]/g, " ").match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The notes that name no place in which as many texts were found as were forgotten. */
function unfound(notes: readonly Note[], hidden: readonly Hidden[]): Note[] {
  const isFull = (list: "sections" | "redacted", name: string): boolean => {
    const places = hidden.flatMap(({ inMessages, inVersions, likely }) =>
      list === "sections" ? [inVersions, likely] : [inMessages],
    );
    const found = new Set(places.flatMap((texts) => texts.get(name) ?? []));
    return found.size > 0 && found.size >= notes.filter((note) => note[list].includes(name)).length;
  };
  return notes.filter(
    ({ sections, redacted }) =>
      !sections.some((name) => isFull("sections", name)) &&
      !redacted.some((name) => isFull("redacted", name)),
  );
}

/** Whether no entry on one side of the ledger fits a marked one of the other's. Nobody rewords them. */
async function lacksEntry(past: Past, side: 0 | 1, limits: Limits): Promise<boolean> {
  const lines = await eachInTurn(past.own, (states) => past.openLines(states, limits));
  const own = each(lines, (some, others) => [...some].filter((line) => !others.has(line)));
  const marked = own[side ? 0 : 1].filter((line) => line.includes(FORGOTTEN));
  return !marked.some((mark) => own[side].some((line) => hiddenTexts([line, mark])));
}

/** Whether a side never had a section, or both copies went on from one text, which is then clean. */
async function partedClean({ own, shared, isPruned }: Past, side: 0 | 1): Promise<boolean> {
  if (own[side].length === 0 && !isPruned[side]) return true;
  if (isPruned.includes(true)) return false;
  const isHeld = await eachInTurn(own, async ([oldest], others) => {
    const print = oldest && (await fingerprintOfState(oldest));
    for (const other of [...shared, ...others]) {
      if ((await fingerprintOfState(other)) === print) return true;
    }
    return !oldest;
  });
  return !isHeld.includes(false);
}

/** Whether the two sides of a conflict have the same marks, or have only added to what git says they had. */
async function agreeOnMarks(
  past: Past,
  ancestor: PackFile | undefined,
  limits: Limits,
): Promise<boolean> {
  const [ours, theirs] = each(past.now, (state) => state?.file);
  if (ours === theirs) return true;
  const sides = await eachInTurn(past.own, (states) => past.openLines(states, limits));
  const isOnBoth = (line: string): boolean => sides.every((lines) => lines.has(line));
  if (ancestor && [...(await past.openLines([{ file: ancestor }], limits))].every(isOnBoth))
    return true;
  // A side may have dropped a marked line. Both know of a forgetting from before they met or parted.
  const since = Math.max(past.lastMerged(), (past.partings()[0]?.[0]?.version.number ?? 0) - 1);
  const unmet = past.shared.filter(
    ({ version }) => version.cause === "forgot" && version.number > since,
  );
  const lines = await past.openLines([...unmet, ...past.own.flat()], limits);
  return [...lines].filter((line) => line.includes(FORGOTTEN)).every(isOnBoth);
}
