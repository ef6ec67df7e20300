import { namesFolder } from "../container/paths.js";
import { isSyncCopy } from "../container/sync-copies.js";
import { isRefusal, PsiError } from "../errors.js";
import { enforce } from "../limits.js";
import { shapeFault } from "../manifest/keys.js";
import type { Gate } from "../seal/gate.js";
import { isIncidental, type Place } from "../seal/place.js";

/** What boots an identity. */
export interface Boot {
  readonly identityName: string | undefined;
  /** The files of `injectionOrder`, in order and each once. */
  readonly sections: { readonly name: string; readonly text: string }[];
  /** Those files as one text, with a blank line between them. */
  readonly text: string;
  /**
   * What `injectionOrder` asks for and does not get. `sealed-copy` names a folder in which some
   * files pass for copies of sealed ones, or links to them. `sync-copy` is a sync tool's conflicted copy.
   */
  readonly withheld: {
    readonly name: string;
    readonly reason: "sealed" | "sealed-copy" | "sync-copy" | "unlisted" | "outside" | "not-text";
  }[];
}

/** Loads the sections of `injectionOrder`, and opens nothing else. */
export async function boot(gate: Gate): Promise<Boot> {
  const { manifest, limits } = gate;
  const fault = shapeFault("injectionOrder", manifest.values.injectionOrder);
  if (fault) throw new PsiError("invalid", fault);

  const sections: Boot["sections"] = [];
  const withheld: Boot["withheld"] = [];
  const loaded = new Set<string>();
  let bytes = 0;
  const load = async (place: Place): Promise<void> => {
    if (loaded.has(place.path)) return;
    loaded.add(place.path);
    if (isSyncCopy(place.name)) {
      withheld.push({ name: place.name, reason: "sync-copy" });
      return;
    }
    enforce(limits, "textBytes", (bytes += place.size), "The boot text");
    sections.push({ name: place.name, text: await gate.text(place) });
  };
  const loadFolder = async (folder: Place): Promise<void> => {
    const places = (await gate.walk(folder.path)).filter((place) => !isIncidental(place, folder));
    if (places.some(({ withheldAs }) => withheldAs)) {
      withheld.push({ name: folder.name, reason: "sealed-copy" });
    }
    for (const place of places) {
      if (place.state === "sealed") continue;
      // A stray picture or link in a folder is no reason for an identity not to wake.
      await load(place).catch((error: unknown) => {
        if (!isRefusal(error, "not-text", "outside")) throw error;
        withheld.push({ name: place.name, reason: error.code });
      });
    }
  };

  for (const name of new Set(manifest.names("injectionOrder"))) {
    const place = await gate.locate(name);
    if (place.state === "sealed") withheld.push({ name, reason: "sealed" });
    else if (manifest.listing(name) === "unlisted") withheld.push({ name, reason: "unlisted" });
    else if (place.state === "folder") await loadFolder(place);
    // Git drops empty folders, so one that is absent boots as an empty one does.
    else if (place.state !== "missing" || !namesFolder(name)) await load(place);
  }
  const text = sections
    .map(({ text }, at) => (text.endsWith("\n") || at === sections.length - 1 ? text : `${text}\n`))
    .join("\n");
  return { identityName: manifest.name("identityName"), sections, text, withheld };
}
