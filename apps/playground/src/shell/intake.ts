import { bytesSession } from "../bytes/session.svelte.js";
import { codec } from "../codec/client.js";
import type { DefinitionSource, FilePurpose } from "../codec/contract.js";
import { recordsSession } from "../records/session.svelte.js";
import { visible } from "../ui/format.js";
import { giveDefinition } from "./given-definitions.js";
import { notice } from "./notice.svelte.js";
import { route } from "./route.svelte.js";

// Sends the files that are dropped or chosen to the view that takes them.

const MOST_COPIED_BYTES = 8 << 20;

type KnownFile = FilePurpose & { readonly file: File };

async function identify(file: File): Promise<KnownFile> {
  return { file, ...(await codec.purposeOf(file)) };
}

function described({ file, what }: KnownFile): string {
  return `${visible(file.name)} is ${what}`;
}

function refusal(given: KnownFile, rest = ""): Error {
  return new Error(`${described(given)}${rest}. Nothing was replaced.`);
}

async function sourceOf(given: KnownFile): Promise<DefinitionSource> {
  const { file, purpose } = given;
  if (purpose === "definition-json") return { json: await codec.textOf(file) };
  if (purpose === "definition-cbor") return { cbor: new Uint8Array(await file.arrayBuffer()) };
  throw refusal(given, purpose && ", and not a Definition");
}

/** A Definition's file, in either of its forms. Any other file is refused as what it is. */
export async function definitionIn(file: File): Promise<DefinitionSource> {
  const source = await sourceOf(await identify(file));
  await giveDefinition(source);
  return source;
}

/** Opens a file that was chosen in Bytes, where a Definition in CBOR is bytes like any other. */
export async function takeBytes(file: File): Promise<void> {
  const given = await identify(file);
  await take([given.purpose === "definition-cbor" ? { ...given, purpose: "bytes" } : given]);
}

/** Opens a file that was chosen in Records, where an export is records like any others. */
export async function takeRecords(file: File): Promise<void> {
  const given = await identify(file);
  await take([given.purpose === "import" ? { ...given, purpose: "records" } : given]);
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
  await (isPack ? offerToPacks(entries, loose) : take(await Promise.all(loose.map(identify))));
}

/** Sends data to its view, and a Definition to the view that is then open. */
async function take(given: readonly KnownFile[]): Promise<void> {
  const stray = given.find(({ purpose }) => !purpose);
  if (stray) throw refusal(stray);
  const forPacks = given.find(({ purpose }) => purpose === "pack" || purpose === "import");
  if (forPacks) {
    // An export can take a while, and its progress is shown there. A picture may be no card at all.
    if (forPacks.purpose === "import") route.go("packs");
    const files = given.map(({ file }) => file);
    return offerToPacks([], files, `${described(forPacks)}.`);
  }

  const definitions = given.filter(({ purpose }) => purpose!.startsWith("definition"));
  const [data, another] = given.filter((each) => !definitions.includes(each));
  if (another) throw new Error("Drop one file of data at a time, with or without its Definition.");
  notice.dismiss();
  let definition: DefinitionSource | undefined;
  // Each is loaded, so that a PAC can find any of them by digest. The last is the one that is shown.
  for (const each of definitions) await giveDefinition((definition = await sourceOf(each)));

  const view = (data?.purpose ?? route.current.view) === "records" ? "records" : "bytes";
  const session = view === "records" ? recordsSession : bytesSession;
  if (data) await session.openFile(await snapshotOf(data.file), definition);
  else if (definition) session.openDefinition(definition);
  route.go(view);
}

/** A browser will not read a file again once it has changed on disk, so Undo needs a copy. */
async function snapshotOf(file: File): Promise<File> {
  return file.size > MOST_COPIED_BYTES ? file : new File([await file.arrayBuffer()], file.name);
}

async function offerToPacks(
  entries: readonly FileSystemEntry[],
  files: readonly File[],
  what?: string,
): Promise<void> {
  const { packSession } = await import("../packs/session.svelte.js");
  packSession.openDropped(entries, files, what);
}
