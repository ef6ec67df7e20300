import { foldName, MANIFEST } from "../container/names.js";
import { foldPath, selfAndParents, LONGEST_PATH } from "../container/paths.js";
import { decode, withoutBom } from "../container/text.js";
import { isRefusal, PsiError, type PsiErrorReason } from "../errors.js";
import { enforce, type Limits } from "../limits.js";
import { readAll, type Storage } from "../storage/storage.js";
import { outline, type Span, valueAt } from "./outline.js";

const PATH_KEYS = ["sectionInventory", "injectionOrder", "messagesFile", "mediaReference"];

/** The findings that leave a pack's seals unknown. */
export type ManifestFault =
  | "manifest-missing"
  | "manifest-unreadable"
  | "manifest-limit"
  | "manifest-conflict"
  | "conflict-markers"
  | "version-unsupported"
  | "sealed-unintelligible";

/** A manifest from which the seals cannot be told, so that nothing may be served or edited. */
export class ManifestError extends PsiError {
  readonly fault: ManifestFault;

  constructor(fault: ManifestFault, message: string, reason?: PsiErrorReason) {
    const code = fault === "manifest-limit" ? "limit" : "unreadable-manifest";
    super(code, `${MANIFEST}: ${message}`, reason);
    this.fault = fault;
  }
}

/** Whether a value is a list of section names. */
export function isNameList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every(isName);
}

/** Whether a value is text with something in it. */
export function isName(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "";
}

/** Whether a value is a whole number that is not negative. */
export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** A manifest whose seals are known: its exact text, and where each value stands in it. */
export class Manifest {
  readonly text: string;
  readonly limits: Limits;
  readonly root: Span;
  readonly values: Readonly<Record<string, unknown>>;
  /** Every member that seals: `JSON.parse` would keep only the last of a repeated key. */
  readonly sealMembers: Span[] = [];
  /** The entries of all those members. */
  readonly sealed: string[];
  #inventory: Set<string> | undefined;

  constructor(text: string, limits: Limits) {
    this.text = text;
    this.limits = limits;
    try {
      this.root = outline(text, limits);
      this.values = JSON.parse(withoutBom(text)) as Record<string, unknown>;
    } catch (error) {
      throw /^<{7} /m.test(text)
        ? new ManifestError(
            "conflict-markers",
            "It holds git's conflict markers.",
            "conflict-markers",
          )
        : asManifestError(error);
    }
    if (text[this.root.start] !== "{") {
      throw new ManifestError("manifest-unreadable", "It is not a JSON object.");
    }
    for (const member of this.members("schemaVersion")) {
      if (!/^"?1(\.\d+)*"?$/.test(JSON.stringify(valueAt(text, member)))) {
        throw new ManifestError("version-unsupported", 'schemaVersion is not "1.N".');
      }
    }
    const entries = this.members().flatMap((member) => {
      if (foldName(member.key ?? "") !== "sealed") return [];
      const names = [valueAt(text, member)].flat();
      if (isNameList(names)) {
        this.sealMembers.push(member);
        return names;
      }
      if (member.key !== "sealed") return [];
      throw new ManifestError("sealed-unintelligible", "sealed is not a list of names.");
    });
    this.sealed = [...new Set(entries)];
    const paths = [entries, ...PATH_KEYS.map((key) => this.values[key])].flat();
    if (paths.some((path) => isName(path) && path.length > LONGEST_PATH)) {
      const message = `A path is over ${LONGEST_PATH} characters.`;
      throw new ManifestError("manifest-limit", message, "path-length");
    }
  }

  /** The top-level members, or those with one key. */
  members(key?: string): Span[] {
    return (this.root.members ?? []).filter((member) => key === undefined || member.key === key);
  }

  /** The value of a key, if it is text. */
  name(key: string): string | undefined {
    const value = this.values[key];
    return isName(value) ? value : undefined;
  }

  /** `messageCount`, if it is a count. */
  get messageCount(): number | undefined {
    const count = this.values.messageCount;
    return isCount(count) ? count : undefined;
  }

  /** The names in a list. Anything else there is left for validation to report. */
  names(key: "sectionInventory" | "injectionOrder"): string[] {
    const value = this.values[key];
    return Array.isArray(value) ? value.filter(isName) : [];
  }

  /** Whether the inventory holds a section itself, a folder above it, or neither. */
  listing(section: string): "listed" | "nested" | "unlisted" {
    const inventory = (this.#inventory ??= new Set(this.names("sectionInventory").map(foldPath)));
    const at = selfAndParents(foldPath(section)).findIndex((path) => inventory.has(path));
    return at < 0 ? "unlisted" : at > 0 ? "nested" : "listed";
  }
}

function asManifestError(error: unknown): ManifestError {
  const fault = isRefusal(error, "limit") ? "manifest-limit" : "manifest-unreadable";
  if (error instanceof PsiError) return new ManifestError(fault, error.message, error.reason);
  // The engine's own message would quote the text.
  return new ManifestError(fault, "It is not JSON.");
}

/** A manifest as it was read, and the stamp that shows whether it has changed since. */
export interface StoredManifest {
  readonly manifest: Manifest;
  readonly path: string;
  readonly stamp: string;
  readonly mode: number | undefined;
}

/** Reads the manifest at a path. If its text is that of `known`, it is not parsed again. */
export async function readManifest(
  storage: Storage,
  path: string,
  limits: Limits,
  known?: Manifest,
): Promise<StoredManifest> {
  const entry = await storage.stat(path);
  if (!entry) throw new ManifestError("manifest-missing", "It is missing, so this is no pack.");
  if (entry.kind !== "file") {
    throw new ManifestError("manifest-unreadable", `It is a ${entry.kind}, not a file.`);
  }
  try {
    enforce(limits, "manifestBytes", entry.size, "Its size");
  } catch (error) {
    throw asManifestError(error);
  }
  const text = decode(await readAll(storage.open(path)));
  if (text === undefined) throw new ManifestError("manifest-unreadable", "It is not UTF-8.");
  const manifest = text === known?.text ? known : new Manifest(text, limits);
  return { manifest, path, stamp: entry.stamp, mode: entry.mode };
}
