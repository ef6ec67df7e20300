import { foldPath } from "../container/paths.js";
import { encode } from "../container/text.js";
import { WORKSPACE_KEY, WORKSPACE_NAMES } from "../container/workspace.js";
import type { Destination } from "../copying/destination.js";
import { pieceOfBytes, pieceOfPlace, withFolders } from "../copying/pieces.js";
import { type LeftOut, SELECTION_OPTIONS, selectShared } from "../copying/selection.js";
import type { ShareOptions } from "../copying/share.js";
import { checkOptions } from "../options.js";
import { type Pack, sourceOf } from "../pack.js";
import { Gate } from "../seal/gate.js";
import { sharedBoot } from "./shared-boot.js";

/** Options of `exportWorkspace`, which are those of `sharePack`. */
export type WorkspaceOptions = ShareOptions;

/** What a workspace holds, and what stayed in the pack. */
export interface WorkspaceReport {
  /** Each file, with the section that it is a copy of. One that has none was written for it. */
  readonly files: { readonly name: string; readonly section?: string }[];
  readonly leftOut: LeftOut[];
}

/** The files that a workspace's host loads by itself. */
const LOADED = /^(soul|identity|user|agents|memory|tools)\.md$/i;
/** A Markdown file inside the workspace, and not in a hidden folder such as .git. */
const PLAIN_PATH = /^(?!\w:)(?:[^./\\\0][^/\\\0]*(?:\/|$))+(?<=\.md|\.markdown)$/i;

/** Writes the sections that `sharePack` would send as a SOUL.md workspace, each byte for byte. */
export async function exportWorkspace(
  pack: Pack,
  destination: Destination,
  options: WorkspaceOptions = {},
): Promise<WorkspaceReport> {
  checkOptions(options, { ...SELECTION_OPTIONS, dryRun: "boolean" });
  const gate = await Gate.over(sourceOf(pack));
  const selection = await selectShared(gate, options);
  const booted = (await sharedBoot(gate, selection)).map(({ path }) => path);
  const earlier = gate.manifest.values[WORKSPACE_KEY];
  const names = namesFor(
    selection.files.map(({ path }) => path),
    booted[0],
    earlier,
  );

  const pieces = selection.files.map(({ path, place }) =>
    pieceOfPlace(names.get(path)!, gate, place),
  );
  const files: WorkspaceReport["files"] = Array.from(names, ([section, name]) => ({
    name,
    section,
  }));
  const addIfAbsent = (name: string, text: string): void => {
    if (files.some((file) => foldPath(file.name) === foldPath(name))) return;
    pieces.push(pieceOfBytes(name, encode(text)));
    files.push({ name });
  };
  // These two stand in for the manifest. A workspace that had no IDENTITY.md gets none back.
  const identityName = gate.manifest.name("identityName")?.replace(/\s+/g, " ");
  if (identityName && earlier === undefined) {
    addIfAbsent("IDENTITY.md", `- **Name:** ${identityName}\n`);
  }
  const unloaded = booted.map((path) => names.get(path)!).filter((name) => !LOADED.test(name));
  if (unloaded.length > 0) {
    const list = unloaded.map((name) => `- ${JSON.stringify(name)}\n`).join("");
    addIfAbsent("AGENTS.md", `At the start of each session, read these after SOUL.md:\n\n${list}`);
  }

  if (!options.dryRun) {
    await destination.receive({
      pack: { name: destination.name ?? "workspace", pieces: withFolders(pieces) },
      // The gate looks at the seals again with every read.
      confirm: () => Promise.resolve(),
    });
  }
  return { files, leftOut: selection.leftOut.filter(({ reason }) => reason !== "key") };
}

/** Gives each section the name that it had in a workspace or has in one, unless that is taken. */
function namesFor(
  paths: readonly string[],
  firstBooted: string | undefined,
  earlier: unknown,
): Map<string, string> {
  const wanted = new Map(WORKSPACE_NAMES);
  if (firstBooted && !paths.includes("identity_prompt.md")) {
    if (!wanted.has(firstBooted) && !LOADED.test(firstBooted)) wanted.set(firstBooted, "SOUL.md");
  }
  const recorded = new Set<string>();
  // The manifest may be anyone's, and must not choose where a file lands.
  for (const [path, name] of Object.entries(earlier ?? {})) {
    if (typeof name !== "string" || !PLAIN_PATH.test(name)) continue;
    wanted.set(path, name);
    recorded.add(path);
  }
  const names = new Map<string, string>();
  const taken = new Set(paths.filter((path) => !wanted.has(path)));
  const folded = new Set([...taken].map(foldPath));
  for (const path of paths) {
    const name = wanted.get(path) ?? path;
    // Two names that differ only in case were in the workspace together, and may be again.
    const isTaken = recorded.has(path) ? taken.has(name) : folded.has(foldPath(name));
    names.set(path, isTaken ? path : name);
    taken.add(name);
    folded.add(foldPath(name));
  }
  return names;
}
