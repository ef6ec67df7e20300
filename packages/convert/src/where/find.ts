import type { SoundPac } from "@pilpack/compression";
import type { Definition } from "@pilpack/core";

/**
 * The numbers of the records that meet every condition, counted through PACs that `readPacs` reads
 * as they were written. Given their `versions`, it finds a field under its former names too.
 */
export async function findMatches(
  pacs: AsyncIterable<SoundPac>,
  where: readonly string[],
  versions: readonly Definition[] = [],
): Promise<number[]> {
  const filter = new (await import("./filter.js")).Filter(where, Date.now());
  filter.learn(versions);
  const numbers: number[] = [];
  let first = 0;
  for await (const pac of pacs) {
    for (const number of filter.numbersIn(pac)) numbers.push(first + number);
    first += pac.count;
  }
  filter.check(true);
  return numbers;
}
