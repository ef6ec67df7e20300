import type { Adaptation } from "./numbers.js";

/** The key `adaptive_integers` and its value. */
const POLICY_BYTES = 21;

/** Adaptive frames are a little slower, and tie the choice to today's values: ask for a margin. */
const MIN_BYTES_SAVED_PER_RECORD = 0.25;

/** The policy that saves the most after paying for its width masks, if one saves enough. */
export function choosePolicy(
  columns: Adaptation[],
  records: number,
): { policy: "16" | "32"; bytesSavedPerRecord: number } | undefined {
  const savedBy = (policy: "16" | "32"): number => {
    const eligible = columns.filter(({ width }) => width * 8 >= Number(policy));
    const saved = eligible.reduce((sum, column) => sum + column.bytesSaved, 0);
    const bits = eligible.reduce((sum, column) => sum + column.selectorBits, 0);
    // Each record's mask is padded to a byte. This is exact when no integer is null or missing.
    const masks = Math.min(bits, Math.ceil(bits / records / 8) * records);
    return (saved - masks - POLICY_BYTES) / records;
  };
  const policy = savedBy("16") > savedBy("32") ? "16" : "32";
  const bytesSavedPerRecord = savedBy(policy);
  return bytesSavedPerRecord >= MIN_BYTES_SAVED_PER_RECORD
    ? { policy, bytesSavedPerRecord }
    : undefined;
}
