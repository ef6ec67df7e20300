import { foldName } from "../container/names.js";
import { foldPath } from "../container/paths.js";
import { PsiError, quote } from "../errors.js";
import { withKey, withName, withNames, withoutKey } from "../manifest/edits.js";
import { isVersion, REQUIRED_KEYS, shapeFault } from "../manifest/keys.js";
import { refusal } from "../seal/place.js";
import type { Edit } from "./edit.js";
import { recountIfReadable } from "./message-count.js";

/** Sets a key to some JSON, or takes it out. */
export async function setKey(edit: Edit, key: string, json: string | undefined): Promise<void> {
  if (foldName(key) === "sealed") {
    throw new PsiError("invalid", "Seals change only by sealing and unsealing.");
  }
  if (json === undefined && REQUIRED_KEYS.includes(key)) {
    throw new PsiError("invalid", `Every manifest needs ${key}.`);
  }
  const value = json === undefined ? json : checkedValue(key, json);
  if (key === "injectionOrder") return setBootOrder(edit, value as string[]);

  const { manifest } = edit;
  const next = json === undefined ? withoutKey(manifest, key) : withKey(manifest, key, json.trim());
  if (key === "sectionInventory") {
    const dropped = next.names("injectionOrder").find((name) => next.listing(name) === "unlisted");
    if (dropped) throw new PsiError("invalid", `${quote(dropped)} is booted, and must be listed.`);
  }
  if (key !== "messagesFile" || next === manifest) return edit.commit(next);
  // The count was of another file, which may be sealed.
  await edit.commit(withoutKey(next, "messageCount"));
  await recountIfReadable(edit);
}

function checkedValue(key: string, json: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw new PsiError("invalid", `The value for ${quote(key)} is not JSON.`);
  }
  const fault = shapeFault(key, value);
  if (fault) throw new PsiError("invalid", `The new ${fault}`, "value-type");
  if (key === "schemaVersion" && !isVersion(value)) {
    throw new PsiError("invalid", 'The new schemaVersion is not "1.N".');
  }
  return value;
}

/** Sets `injectionOrder`, and lists any of its sections that the inventory lacks. */
async function setBootOrder(edit: Edit, names: readonly string[]): Promise<void> {
  if (names.length === 0) throw new PsiError("invalid", "An identity needs a section to boot.");
  let { manifest } = edit;
  // Other readers compare the two lists letter by letter, so the inventory's spelling is used.
  const inventory = manifest.names("sectionInventory");
  const spelt = new Map(inventory.map((name) => [foldPath(name), name]));
  const order = new Set<string>();
  for (const name of names) {
    const { entry, sealed } = await edit.locate(name);
    if (!entry && !sealed) throw refusal({ name, state: "missing" });
    const listed = inventory.includes(name) ? name : spelt.get(foldPath(name));
    if (listed === undefined) {
      spelt.set(foldPath(name), name);
      manifest = withName(manifest, "sectionInventory", name);
    }
    order.add(listed ?? name);
  }
  await edit.commit(withNames(manifest, "injectionOrder", [...order]));
}
