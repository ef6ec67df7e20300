import { join } from "../container/paths.js";
import { DEVICE } from "../container/windows-names.js";
import { withoutKeys } from "../keys/remove.js";

const [MOST_FOLDERS, LONGEST_NAME] = [4, 50];

/**
 * A section's name for a document of a source. With only letters, digits and hyphens before `.md`,
 * it suits every disk, and cannot pass for a manifest, a dotfile, a folder or a sync tool's copy.
 */
export function documentName(folders: readonly string[], name: string): string {
  const stem = plain(name.replace(/\.md$/i, ""));
  return join(...folders.slice(0, MOST_FOLDERS).map(plain), `${stem}.md`);
}

function plain(name: string): string {
  const words = withoutKeys(name)
    .normalize("NFKC")
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}_]*/gu);
  const short = Array.from(words?.join("-") ?? "untitled")
    .slice(0, LONGEST_NAME)
    .join("");
  return short.replace(DEVICE, "$&_");
}
