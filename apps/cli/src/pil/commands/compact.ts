import { compactFile, type CompactOptions, counted } from "@pilpack/convert";
import { note } from "../../terminal/print.js";
import { printNote } from "../faults.js";
import { untilSignal } from "../output/signals.js";

/** `pil compact`: a file of PACs, in place, as one version in full PACs. */
export async function compact(path: string, flags: CompactOptions): Promise<void> {
  const { records, bytes, bytesBefore } = await untilSignal("afterwards", (signal) =>
    compactFile(path, { ...flags, signal, onNote: printNote }),
  );
  const sizes = `${counted(bytesBefore, "byte")} became ${counted(bytes, "byte")}`;
  note(`${path}: ${counted(records, "record")}; ${sizes}.`);
}
