import { nameOf } from "../../container/paths.js";
import type { Collection } from "../collection.js";
import { type SourceFile, textIn } from "../source/file.js";
import { asText, parseFields } from "../source/json.js";

/** Newer exports name every asset `ID.dat`, and list the real names here. */
const NAMES = "conversation_asset_file_names.json";

/** An export's uploaded and generated files, by id. */
export type Assets = ReadonlyMap<string, SourceFile>;

/** The id with which the name of an uploaded or generated file begins, if it is one. */
export function assetIdOf(path: string): string | undefined {
  return /^file[-_][A-Za-z\d]+/.exec(nameOf(path))?.[0];
}

/** Finds the assets, and tells the collection their real names as older exports spell them. */
export async function findAssets(
  files: readonly SourceFile[],
  collection: Collection,
): Promise<Assets> {
  const assets = new Map(files.map((file) => [assetIdOf(file.path) ?? file.path, file]));
  for (const list of files.filter(({ path }) => nameOf(path) === NAMES)) {
    const names = parseFields((await textIn(list, collection.limits)) ?? "");
    if (names) collection.used.add(list);
    for (const [stored, name] of Object.entries(names ?? {})) {
      const id = assetIdOf(stored) ?? "";
      const file = assets.get(id);
      if (file?.path.endsWith(".dat") && asText(name)) {
        collection.realNames.set(file, `${id}-${nameOf(asText(name))}`);
      }
    }
  }
  return assets;
}
