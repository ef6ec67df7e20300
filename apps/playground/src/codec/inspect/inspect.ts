import { identify } from "@pilpack/pac/explain";
import type { OnProgress } from "../../workers/progress.js";
import type { Reading } from "../contract.js";
import { definitionWith, salvagedFrom } from "../definitions.js";
import type { Loaded } from "../files.js";
import type { Inspection } from "./inspection.js";
import { readDefinition } from "./read-definition.js";
import { readFrames } from "./read-frames.js";
import { readPacs } from "./read-pacs.js";
import type { Rescued } from "./rescue.js";

/** Reads bytes as what they are. Frames take the Definition of `digest`, and a PAC names its own. */
export function inspect(
  bytes: Uint8Array,
  digest: string | undefined,
  reading: Reading,
  onProgress: OnProgress,
): Inspection {
  const { readAs = "detect", limits } = reading;
  const kind = readAs === "detect" ? identify(bytes) : readAs;
  if (kind === "definition") return readDefinition(bytes, limits);
  if (kind !== "frames" && kind !== "frame") return readPacs(bytes, reading, onProgress);

  const { maxFrameBytes, maxValues } = limits ?? {};
  const loaded = definitionWith(digest);
  const definition = limits ? loaded?.with({ maxFrameBytes, maxValues }) : loaded;
  return readFrames(bytes, definition, kind === "frame", onProgress);
}

/** Inspects bytes that may be damaged and, if they are, finds what can be rescued. */
export async function inspectForRescue(
  { bytes, gzip, isNamedPac }: Loaded,
  digest: string | undefined,
  reading: Reading,
  onProgress: OnProgress,
): Promise<{ inspection: Inspection; rescued?: Rescued | undefined }> {
  const inspection = inspect(bytes, digest, reading, onProgress);
  const { kind, fault, definition, records, pacs } = inspection.report;
  const isDamaged = fault !== undefined || gzip?.isBroken === true;
  const isUnread = kind === "frames" && !definition;
  if (kind === "definition" || !(isDamaged || isUnread)) return { inspection };

  const { rescueFrames, rescuePacs } = await import("./rescue.js");
  if (pacs) {
    const rescued = await rescuePacs(bytes, reading, onProgress);
    // A later PAC may have carried the Definition that the first one has lost.
    const knowsMore = !definition && rescued.rescue.digests.length > 0;
    return {
      inspection: knowsMore ? inspect(bytes, digest, reading, onProgress) : inspection,
      rescued,
    };
  }

  // Frames have no signature, so PACs whose first bytes are damaged pass for them.
  if ((reading.readAs ?? "detect") === "detect") {
    const rescued = await rescuePacs(bytes, reading, onProgress);
    const { digests, lacking } = rescued.rescue;
    if (isNamedPac === true || digests.length > 0 || lacking !== undefined || salvagedFrom(bytes))
      return { inspection: readPacs(bytes, { ...reading, readAs: "pacs" }, onProgress), rescued };
  }
  const hasSound = records.sound > 0;
  return {
    inspection,
    rescued: hasSound ? rescueFrames(bytes, definitionWith(digest)!, records.sound) : undefined,
  };
}
