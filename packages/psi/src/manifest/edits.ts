import { PsiError } from "../errors.js";
import { Manifest } from "./manifest.js";
import { canonical, outline, type Span, valueAt } from "./outline.js";

// Each edit splices the text, so that every byte outside the edited value stays as it was.

/** A value as JSON. Refuses what `JSON.stringify` would silently turn into something else. */
export function toJson(value: unknown): string {
  const keep = function (this: unknown, key: string, item: unknown): unknown {
    const plain =
      typeof item === "object"
        ? / (Null|Object|Array)]$/.test(Object.prototype.toString.call(item))
        : ["string", "boolean"].includes(typeof item) || Number.isFinite(item);
    if (plain || (item === undefined && key !== "" && !Array.isArray(this))) return item;
    throw new TypeError();
  };
  try {
    return JSON.stringify(value, keep);
  } catch {
    throw new PsiError("invalid", "The value cannot be written as JSON without loss.");
  }
}

/** Gives a key a value, written as JSON. An equal value is left as it is spelt. */
export function withKey(manifest: Manifest, key: string, json: string): Manifest {
  const { text, root, limits } = manifest;
  const wanted = canonical(json, outline(json, limits));
  const member = manifest.members(key).at(-1);
  if (!member) return added(manifest, root, [JSON.stringify(key) + colonOf(manifest) + json]);
  return canonical(text, member) === wanted
    ? manifest
    : spliced(manifest, member.start, member.end, json);
}

/** Takes a key out, as often as it appears. */
export function withoutKey(manifest: Manifest, key: string): Manifest {
  return withoutMembers(manifest, (member) => member.key === key);
}

/** Takes out the top-level members that `unwanted` picks. */
export function withoutMembers(manifest: Manifest, unwanted: (member: Span) => boolean): Manifest {
  return filtered(manifest, manifest.root, (member) => !unwanted(member));
}

/** Adds names to the end of a list. A lone string becomes a list. */
export function withName(
  manifest: Manifest,
  key: string,
  names: string | readonly string[],
): Manifest {
  const items = [names].flat().map((name) => JSON.stringify(name));
  if (items.length === 0) return manifest;
  const list = manifest.members(key).at(-1);
  if (!list) return withKey(manifest, key, `[${items.join(", ")}]`);
  const present = manifest.text.slice(list.start, list.end);
  if (present.startsWith("[")) return added(manifest, list, items);
  if (present.startsWith('"')) return withKey(manifest, key, `[${present}, ${items.join(", ")}]`);
  throw new PsiError("invalid", `${key} is not a list. Mend it first.`);
}

/** Gives a key a list of names, laid out as the list that it had. */
export function withNames(manifest: Manifest, key: string, names: readonly string[]): Manifest {
  const list = manifest.members(key).at(-1);
  const old = list ? manifest.text.slice(list.start, list.end) : "";
  const indent = /^\[(\s*)"/.exec(old)?.[1] ?? "";
  const end = indent && old.slice(old.slice(0, -1).trimEnd().length, -1);
  const items = names.map((name) => JSON.stringify(name)).join(`,${indent || " "}`);
  return withKey(manifest, key, `[${indent}${items}${end}]`);
}

/** Takes the names that `unwanted` picks out of each of some lists. */
export function withoutNames(
  manifest: Manifest,
  lists: readonly Span[],
  unwanted: (name: string) => boolean,
): Manifest {
  const { text } = manifest;
  const keep = (item: Span): boolean =>
    text[item.start] !== '"' || !unwanted(valueAt(text, item) as string);
  // From the end, so that the spans before each edit still hold.
  return lists
    .toSorted((a, b) => b.start - a.start)
    .reduce((edited, list) => {
      if (text[list.start] === "[") return filtered(edited, list, keep);
      return keep(list) ? edited : spliced(edited, list.start, list.end, "[]");
    }, manifest);
}

/** Takes sections out of the inventory and the boot order. */
export function withoutSections(manifest: Manifest, unwanted: (name: string) => boolean): Manifest {
  const lists = [...manifest.members("sectionInventory"), ...manifest.members("injectionOrder")];
  return withoutNames(manifest, lists, unwanted);
}

/** Changes the names of sections in the inventory, the boot order and `messagesFile`, where they stand. */
export function withRenamed(manifest: Manifest, rename: (name: string) => string): Manifest {
  const keys = ["sectionInventory", "injectionOrder", "messagesFile"];
  const members = manifest.members().filter(({ key = "" }) => keys.includes(key));
  let text = "";
  let copied = 0;
  for (const span of members.flatMap((member) => member.members ?? member)) {
    const name = valueAt(manifest.text, span);
    if (typeof name !== "string" || rename(name) === name) continue;
    text += manifest.text.slice(copied, span.start) + JSON.stringify(rename(name));
    copied = span.end;
  }
  return spliced(manifest, 0, copied, text);
}

function spliced({ text, limits }: Manifest, start: number, end: number, part: string): Manifest {
  return new Manifest(text.slice(0, start) + part + text.slice(end), limits);
}

/** What this manifest puts between a key and its value. */
function colonOf({ text, root }: Manifest): string {
  const last = root.members?.at(-1);
  return last ? text.slice(last.keyEnd, last.start) : ": ";
}

/** Adds members, spaced as the one before them is. */
function added(manifest: Manifest, container: Span, members: readonly string[]): Manifest {
  const [before, last] = [container.members?.at(-2), container.members?.at(-1)];
  const indent = last ? manifest.text.slice(container.start + 1, last.from) : "";
  const comma =
    before && last
      ? manifest.text.slice(before.end, last.from)
      : `,${indent || (colonOf(manifest).endsWith(" ") ? " " : "")}`;
  const at = last?.end ?? container.start + 1;
  return spliced(manifest, at, at, (last ? comma : "") + members.join(comma));
}

function filtered(manifest: Manifest, container: Span, keep: (member: Span) => boolean): Manifest {
  const { text } = manifest;
  const members = container.members ?? [];
  let kept = "";
  let comma = "";
  members.forEach((member, index) => {
    if (!keep(member)) return;
    kept += comma + text.slice(member.from, member.end);
    comma = text.slice(member.end, members[index + 1]?.from ?? member.end);
  });
  const start = members[0]?.from ?? 0;
  const end = members.at(-1)?.end ?? 0;
  return kept === text.slice(start, end) ? manifest : spliced(manifest, start, end, kept);
}
