import { foldName } from "../container/names.js";
import { PsiError, quote } from "../errors.js";
import { withoutKeys } from "../keys/remove.js";
import type { Collection } from "./collection.js";

/** The name of a new pack's identity: the source's if it gives one, and else the caller's. */
export function nameFor({ persona, characters, addressees, options }: Collection): string {
  const [character = "", another] = characters;
  const [addressee = ""] = addressees;
  const names = [persona?.name, another === undefined ? character : "", options.name, addressee];
  return (
    names.map((name = "") => withoutKeys(name).replace(/\s+/g, " ").trim()).find(Boolean) ?? ""
  );
}

/** For a new pack whose identity has no name. */
export function refuseNameless(): never {
  throw new PsiError(
    "invalid",
    "The source does not name one identity, so a name must be given.",
    "name-needed",
  );
}

/** Refuses what belongs to another identity than the one that is named. */
export function checkOwner(collection: Collection, identityName: string, isNewPack: boolean): void {
  const { persona, addressees, conversations, skips } = collection;
  const isOther = (name: string): boolean => foldName(name) !== foldName(identityName);
  const stranger = [...addressees].find(isOther);
  if (stranger !== undefined) {
    const names = `${quote(stranger)}, and the pack is ${quote(identityName)}`;
    throw new PsiError("invalid", `A PSI-RETURN block belongs to ${names}.`);
  }
  if (isNewPack || !persona) return;
  // A card's folder can be imported again for the chats that it has gained.
  if (conversations.count === 0 || (persona.name !== "" && isOther(persona.name))) {
    throw new PsiError(
      "occupied",
      "A persona makes a new pack, and that pack already exists.",
      "persona-needs-new-pack",
    );
  }
  skips.add("persona");
}
