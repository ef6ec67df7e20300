import { namesOf } from "../container/paths.js";
import type { Message } from "../messages/message.js";
import { concat } from "../container/bytes.js";
import { linesOf, type PackFiles } from "../writing/pack-files.js";
import type { Scope } from "./scope.js";

const LINK_TARGET = /\]\(<?([^()<>\n]+?)>?(?: "[^"\n]*")?\)/g;

/** The pictures that messages name, of which those that nothing else names can then be taken out. */
export class UsedPictures {
  /** The path among the pack's files of each picture, by its name in the media folder. */
  readonly #paths = new Map<string, string>();
  readonly #used = new Set<string>();

  /** `folder` is the path of the media folder among the files. */
  constructor(files: PackFiles, folder: string | undefined) {
    for (const path of folder === undefined ? [] : files.keys()) {
      if (path.startsWith(`${folder}/`))
        this.#paths.set(path.slice(folder!.length + 1).normalize(), path);
    }
  }

  /** Notes the pictures that a message names in a field, or links to in its text. */
  add({ content, ...fields }: Message): void {
    if (this.#paths.size === 0) return;
    const links = Array.from(String(content).matchAll(LINK_TARGET), ([, target]) => target);
    JSON.stringify([fields, links], (_key, value: unknown) => {
      const names =
        typeof value === "string" && !value.includes("\n") ? namesOf(value.normalize()) : [];
      const name = names
        .map((_, at) => names.slice(at).join("/"))
        .find((tail) => this.#paths.has(tail));
      if (name !== undefined) this.#used.add(name);
      return value;
    });
  }

  /** Deletes from `files` those that no open file mentions any more, and gives their names. */
  async removeUnused(files: PackFiles, { sections, limits }: Scope): Promise<string[]> {
    const unused = new Set(this.#used);
    for (const path of sections.keys()) {
      const file = files.get(path);
      if (!file || unused.size === 0) continue;
      for await (const lines of linesOf(file, limits)) {
        const text = new TextDecoder()
          .decode(concat(lines))
          .replace(/\\(u[\da-f]{4}|\/)/gi, unescaped)
          .normalize();
        for (const name of unused)
          if (mentions(text, name) || mentions(text, encodeURI(name))) unused.delete(name);
      }
    }
    for (const name of unused) files.delete(this.#paths.get(name)!);
    return [...unused].sort();
  }
}

function unescaped(escape: string): string {
  return JSON.parse(`"${escape.toLowerCase()}"`) as string;
}

/** "data.png" is no mention of a.png. */
function mentions(text: string, name: string): boolean {
  for (let at = -1; (at = text.indexOf(name, at + 1)) >= 0;) {
    if (!/(?<!\\)[\p{L}\p{N}_-]$/u.test(text.slice(Math.max(0, at - 2), at))) return true;
  }
  return false;
}
