import { foldName } from "../container/names.js";
import { foldPath, namesFolder } from "../container/paths.js";
import { withNames, withoutMembers, withoutSections } from "../manifest/edits.js";
import { REQUIRED_KEYS } from "../manifest/keys.js";
import { isNameList, type Manifest } from "../manifest/manifest.js";
import { type Span, valueAt } from "../manifest/outline.js";
import type { Gate } from "../seal/gate.js";

/** Keys whose values name no section, or are dealt with one by one. */
const FORMAT_KEYS = [...REQUIRED_KEYS, "formatExtension", "messagesFile", "messageCount"];

/**
 * The manifest of a shared copy, which names nothing that is sealed and lists nothing that stayed.
 * `droppedKeys` are the writer's own keys that had to go for that.
 */
export function sharedManifest(
  gate: Gate,
  goes: (section: string) => boolean,
): { manifest: Manifest; droppedKeys: string[] } {
  const original = gate.manifest;
  const messagesGo = goes(original.name("messagesFile") ?? "/");
  const namesSealed = sealedNameFinder(gate);
  const last = new Map(original.members().map((member) => [member.key, member]));
  const droppedKeys: string[] = [];
  let manifest = withoutMembers(original, (member) => {
    const { key = "" } = member;
    // No reader sees the earlier value of a repeated key, and it may name anything.
    if (last.get(key) !== member || original.sealMembers.includes(member)) return true;
    if (key === "messagesFile" || key === "messageCount") return !messagesGo;
    if (key === "mediaReference") return true;
    if (FORMAT_KEYS.includes(key) || !textsIn(original.text, member).some(namesSealed))
      return false;
    droppedKeys.push(key);
    return true;
  });
  for (const key of ["sectionInventory", "injectionOrder"] as const) {
    if (!isNameList(manifest.values[key] ?? [])) {
      manifest = withNames(manifest, key, manifest.names(key));
    }
  }
  return { manifest: withoutSections(manifest, (name) => !goes(name)), droppedKeys };
}

/** Every key and string within a member. */
function textsIn(text: string, member: Span): string[] {
  const own = text[member.start] === '"' ? [valueAt(text, member) as string] : [];
  const below = (member.members ?? []).flatMap((each) => textsIn(text, each));
  return [member.key ?? "", ...own, ...below];
}

/** Tells whether a text is a sealed path, or mentions one. In a sentence, "diary" does not name `diary/`. */
function sealedNameFinder(gate: Gate): (text: string) => boolean {
  const mentions = gate.sealed.map((entry) => {
    const path = foldPath(entry);
    return namesFolder(entry) || !/[./]/.test(path) ? `${path}/` : path;
  });
  return (text) => {
    const folded = foldName(text).replaceAll("\\", "/");
    return gate.isSealedName(text) || mentions.some((mention) => folded.includes(mention));
  };
}
