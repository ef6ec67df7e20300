import { leavesPack, normalPath, parentOf } from "../container/paths.js";
import { decode, encode } from "../container/text.js";
import { withName, withNames } from "../manifest/edits.js";
import { isNameList, type Manifest } from "../manifest/manifest.js";
import { readAll } from "../storage/storage.js";
import type { Edit } from "./edit.js";
import { listingPath } from "./history.js";

// When a section is removed, its history notes how the manifest listed and booted it.

interface Listing {
  /** Its entries in the inventory. */
  readonly listed: string[];
  /** Its entries in the boot order. */
  readonly booted: string[];
  /** That whole order. */
  readonly order: string[];
}

/** Notes the entries that are about to leave the manifest. The history must be open. */
export async function keepListing(edit: Edit, section: string, gone: Set<string>): Promise<void> {
  const order = edit.manifest.names("injectionOrder");
  const listing: Listing = {
    listed: edit.manifest.names("sectionInventory").filter((name) => gone.has(name)),
    booted: order.filter((name) => gone.has(name)),
    order,
  };
  const path = await listingPath(edit.seals, section);
  await edit.writer.makeFolder(parentOf(path));
  await edit.writer.remove(path);
  await edit.writer.create(path, [encode(JSON.stringify(listing))]);
}

/** The manifest with a removed section listed and booted as it was, if the history tells how. */
export async function withKeptListing(edit: Edit, section: string): Promise<Manifest | undefined> {
  const kept = await readListing(edit, section);
  if (!kept) return undefined;
  const inventory = new Set(edit.manifest.names("sectionInventory"));
  const unlisted = kept.listed.filter((name) => !inventory.has(name));
  const manifest = withName(edit.manifest, "sectionInventory", unlisted);
  const order = manifest.names("injectionOrder");
  const missing = kept.booted.filter((name) => !order.includes(name));
  // An entry that was away when this one left may have noted which of the two came first.
  const orders = new Map<string, string[]>();
  for (const name of missing.length > 0 ? order : []) {
    if (kept.order.includes(name) || leavesPack(name)) continue;
    orders.set(name, (await readListing(edit, normalPath(name)))?.order ?? []);
  }
  for (const name of missing) {
    const cameBefore = (other: string): boolean => {
      const then = orders.get(other) ?? kept.order;
      return then.includes(other) && then.indexOf(other) < then.indexOf(name);
    };
    order.splice(order.findLastIndex(cameBefore) + 1, 0, name);
  }
  return missing.length > 0 ? withNames(manifest, "injectionOrder", order) : manifest;
}

async function readListing(
  { storage, seals }: Edit,
  section: string,
): Promise<Listing | undefined> {
  const path = await listingPath(seals, section);
  if ((await storage.stat(path))?.kind !== "file") return undefined;
  const text = decode(await readAll(storage.open(path))) ?? "";
  try {
    const kept = JSON.parse(text) as Listing;
    return [kept.listed, kept.booted, kept.order].every(isNameList) ? kept : undefined;
  } catch {
    // A crash can leave it torn, which is no reason to keep the text from coming back.
    return undefined;
  }
}
