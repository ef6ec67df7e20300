import { foldName, isCopyStore } from "./names.js";

/** As many characters as macOS allows in a path. It bounds the work that one name can cause. */
export const LONGEST_PATH = 1024;

const ABSOLUTE = /^([\\/]|~[\\/]|[a-z]:[\\/]|file:|[a-z][a-z\d+.-]*:\/\/)/i;

/** Whether a path starts from a root, a home folder, a drive or a URL scheme. */
export function isAbsolute(path: string): boolean {
  return ABSOLUTE.test(path);
}

/** The names in a path, split at either kind of slash. */
export function namesOf(path: string): string[] {
  return path.split(/[\\/]/).filter((name) => name !== "" && name !== ".");
}

/** The names in a path once `..` is applied. Any that remain stand at the start. */
export function normalNames(path: string): string[] {
  const names: string[] = [];
  for (const name of namesOf(path)) {
    if (name === ".." && (names.at(-1) ?? "..") !== "..") names.pop();
    else names.push(name);
  }
  return names;
}

/** Those names as one path. */
export function normalPath(path: string): string {
  return normalNames(path).join("/");
}

/** Whether a path, read from the top of a pack, points out of it. */
export function leavesPack(path: string): boolean {
  return isAbsolute(path) || normalNames(path)[0] === "..";
}

/** One spelling for all the ways to write a path. */
export function foldPath(path: string): string {
  const names = normalNames(path).map((name) => (name === ".." ? name : foldName(name)));
  return (isAbsolute(path) ? "/" : "") + join(...names);
}

/** Joins the parts of a path. The top of a pack is the empty path. */
export function join(...parts: string[]): string {
  return parts.filter(Boolean).join("/");
}

/** The folder that holds a path. */
export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** The last name in a path. */
export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A path and the folders above it, nearest first, ending with the top of the pack. */
export function selfAndParents(path: string): string[] {
  const paths = [path];
  while (path) paths.push((path = parentOf(path)));
  return paths;
}

/** Whether a path is a folder or lies below it. Both must be spelt the same way. */
export function isWithin(path: string, folder: string): boolean {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}

/** Whether a path ends with a slash, as the name of a folder does in a manifest. */
export function namesFolder(path: string): boolean {
  return /[\\/]$/.test(path);
}

/** Whether a path is, or lies in, a folder that keeps copies of files. */
export function isInCopyStore(path: string): boolean {
  return namesOf(path).some(isCopyStore);
}
