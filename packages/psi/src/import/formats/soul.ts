import { CHATS, CUSTODY, foldName, MANIFEST, MESSAGES, MONOLOGUE } from "../../container/names.js";
import {
  foldPath,
  isWithin,
  join,
  LONGEST_PATH,
  nameOf,
  namesOf,
  parentOf,
} from "../../container/paths.js";
import { WORKSPACE_KEY, WORKSPACE_NAMES } from "../../container/workspace.js";
import { PsiError, quote } from "../../errors.js";
import { withoutKeys } from "../../keys/remove.js";
import { enforce } from "../../limits.js";
import { originalsOf } from "../../seal/leftovers.js";
import type { Collection, NewSection } from "../collection.js";
import { refuseEncoding, type SourceFile, textIn } from "../source/file.js";

/** The files at the top of a workspace that have a meaning there. */
export const WORKSPACE_FILE = /^(soul|identity|user|agents|memory|tools|heartbeat)\.md$/i;

/** AGENTS.md and TOOLS.md describe the old host, and MEMORY.md is private: they are read on demand. */
const BOOTED = ["SOUL.md", "IDENTITY.md", "USER.md"];

/** Names that mean something else in a pack. A file that has one goes in a folder. */
const RESERVED = new Set(
  [MANIFEST, MESSAGES, MONOLOGUE, CUSTODY, CHATS, ...WORKSPACE_NAMES.keys()].map(foldName),
);

const FRONT_MATTER = /^\uFEFF?(---\r?\n.*?\n---)?/s;

/** Whether a file that comes alone is a SOUL.md, perhaps under the name that a download gave it. */
export function isSoul(path: string, head: string): boolean {
  const isNamed = /^soul( ?\(\d+\)| \d+| copy)?\.md(\.txt)?$/i.test(nameOf(path));
  return isNamed || /^\s*# SOUL\b/.test(head.replace(FRONT_MATTER, ""));
}

/** The folder of the workspace among some files, if there is one. */
export function findWorkspace(files: readonly SourceFile[]): string | undefined {
  const marks = files.filter(({ path }) => /^(soul|identity)\.md$/i.test(nameOf(path)));
  const [top, ...others] = marks
    .map(({ path }) => parentOf(path))
    .sort((a, b) => a.length - b.length);
  const another = others.find((folder) => !isWithin(folder, top!));
  if (another !== undefined) {
    const both = `${quote(top!)} and ${quote(another)}`;
    throw new PsiError("ambiguous", `${both} are both workspaces. Import one at a time.`);
  }
  return top;
}

/** Makes a persona of the Markdown below a folder, byte for byte. */
export async function readWorkspace(
  files: readonly SourceFile[],
  top: string,
  collection: Collection,
): Promise<void> {
  const { skips, limits } = collection;
  const texts = new Map<string, string>();
  let bytes = 0;
  for (const file of files) {
    const path = top ? file.path.slice(top.length + 1) : file.path;
    if (!isWithin(file.path, top) || !/\.(md|markdown)$/i.test(path)) continue;
    collection.used.add(file);
    enforce(limits, "textBytes", (bytes += file.size), "The workspace's Markdown");
    const text = await textIn(file, limits);
    if (text === undefined && WORKSPACE_FILE.test(path)) refuseEncoding(file);
    if (text === undefined) skips.add("not-text", file.path);
    else if (
      /[\\\p{Cc}]|^~\/|^\w:/u.test(path) ||
      path.length > LONGEST_PATH / 4 ||
      withoutKeys(path) !== path
    ) {
      skips.add("bad-name", file.path);
    } else texts.set(path, text);
  }

  const spelt = (name: string): string | undefined =>
    [name, ...texts.keys()].find((path) => texts.has(path) && foldName(path) === foldName(name));
  const renamed = new Map(Array.from(WORKSPACE_NAMES, ([to, from]) => [spelt(from), to]));
  const booted = BOOTED.map(spelt);
  const taken = new Set<string>();
  const earlierNames: [string, string][] = [];
  const sections = [...new Set([...booted, ...texts.keys()])].flatMap((path): NewSection | [] => {
    if (path === undefined) return [];
    const name = renamed.get(path) ?? freeName(path, taken);
    if (name !== path) earlierNames.push([name, path]);
    const from = name === path ? undefined : path;
    return { name, text: texts.get(path)!, booted: booted.includes(path), from };
  });
  const name = nameIn(texts.get(spelt("IDENTITY.md") ?? "") ?? "");
  const manifestKeys = { [WORKSPACE_KEY]: Object.fromEntries(earlierNames) };
  collection.addPersona("soul", { name, sections, manifestKeys });
}

/** A file's own path, unless that means something in a pack or differs from another only in case. */
function freeName(path: string, taken: Set<string>): string {
  const first = foldName(namesOf(path)[0]!);
  const isReserved = RESERVED.has(first) || originalsOf(first).has(MONOLOGUE);
  let name = isReserved ? join("workspace", path) : path;
  for (let copy = 2; taken.has(foldPath(name)); copy++) name = join(`workspace-${copy}`, path);
  taken.add(foldPath(name));
  return name;
}

const LABELS =
  "name|nombre|nome?|naam|namn|navn|nimi|nama|imię|jméno|isim|tên|имя|ім'я|名字|名称|名稱|姓名|名前|이름";
/** The bullet, and its value on the same line or, if that is no bullet itself, on the next. */
const NAME = new RegExp(
  String.raw`^[-*+ \t]{0,9}(?:${LABELS})(?: ?[(（/][^:：\n]{0,30})?[* ]{0,3}[:：](?:\*\*)?[ \t]*(?:\r?\n[ \t]*(?![-+#]|\* |.{0,40}[:：]))?(.{0,200})`,
  "imu",
);
const PLACEHOLDER =
  /^([([{<（].*[)\]}>）]|tbd|todo|unknown|unnamed|not set|pick something.*|[.…?_-]*)$/i;

/** The name that IDENTITY.md gives, or "" if it gives none yet. */
function nameIn(identity: string): string {
  const body = identity.replace(FRONT_MATTER, "");
  const name = NAME.exec(body)?.[1]!.replace(/^[\s*_`"“]+|[\s*_`"”]+$/g, "") ?? "";
  return PLACEHOLDER.test(name) ? "" : name;
}
