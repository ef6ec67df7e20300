import { bytesSession } from "../bytes/session.svelte.js";
import { codec } from "../codec/client.js";
import type { DefinitionSource } from "../codec/contract.js";
import { recordsSession } from "../records/session.svelte.js";
import { route } from "./route.svelte.js";

/** A Definition's file, in either of its forms. */
export async function definitionIn(file: File): Promise<DefinitionSource> {
  const purpose = await codec.purposeOf(file);
  if (purpose === "definition-json" || purpose === "records" || /\.json$/i.test(file.name)) {
    return { json: await codec.textOf(file) };
  }
  return { cbor: new Uint8Array(await file.arrayBuffer()) };
}

/** Sends each file to where it belongs: data to its view, and a Definition to the view then open. */
export async function takeFiles(files: readonly File[]): Promise<void> {
  const purposes = await Promise.all(files.map((file) => codec.purposeOf(file)));
  const definitions = files.filter((_, at) => purposes[at]!.startsWith("definition"));
  const [data, another] = files.filter((file) => !definitions.includes(file));
  if (another) throw new Error("Drop one file of data at a time, with or without its Definition.");

  const purpose = data && purposes[files.indexOf(data)];
  const view =
    purpose === "records" || (!data && route.current.view === "records") ? "records" : "bytes";
  let definition: DefinitionSource | undefined;
  // Each is loaded, so that a PAC can find any of them by digest. The last is the one that is shown.
  for (const file of definitions)
    await codec.loadDefinition((definition = await definitionIn(file)));

  const session = view === "records" ? recordsSession : bytesSession;
  if (data) await session.openFile(data, definition);
  else if (definition) session.setDefinition(definition);
  route.go(view);
}

/** Takes what was dropped on the page. */
export async function takeDrop({ items, files }: DataTransfer): Promise<void> {
  // A drop's items are gone once its event is over, so they are listed before anything is awaited.
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const loose = [...files];
  // Files that come with a manifest are a pack, and must not be opened one by one: any may be sealed.
  const isPack =
    route.current.view === "packs" ||
    entries.some(({ isDirectory }) => isDirectory) ||
    loose.some(({ name }) => /^manifest\.json$|\.(zip|psi)$/i.test(name));
  if (!isPack) return takeFiles(loose);

  route.go("packs");
  const { packSession } = await import("../packs/session.svelte.js");
  packSession.openDropped(entries, loose);
}
