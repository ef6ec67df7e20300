import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lexer, walkTokens } from "marked";
import { ROOT } from "../../../scripts/packages.js";

/** Every page of the docs and every README, committed or not, with its fenced blocks. */
export function pages() {
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  return execFileSync("git", [...listing, "docs/*.md", ":(glob)**/README.md"], { cwd: ROOT })
    .toString()
    .split("\0")
    .filter(Boolean)
    .map((path) => ({ path, blocks: blocksOf(readFileSync(join(ROOT, path), "utf8")) }));
}

/** The code blocks of a page in order, those in lists and quotations too. */
function blocksOf(markdown) {
  const blocks = [];
  walkTokens(lexer(markdown), ({ type, lang = "", text }) => {
    if (type === "code") blocks.push({ language: lang.split(" ")[0], code: text });
  });
  return blocks;
}
