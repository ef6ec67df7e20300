import { PilError, type Definition } from "@pilpack/core";
import {
  BATCH_BYTES,
  decodeFew,
  expectBytes,
  FrameReader,
  layoutOf,
  LIST_COST,
  overBudget,
  type Layout,
} from "@pilpack/core/scan";
import { SMALLEST_PAC, u32 } from "./envelope.js";
import { Members, type ReadOptions } from "./members.js";
import { templateOf } from "./template.js";

/** A stream builds a PAC up to this length in one go. A longer one's records would outlive the nursery. */
const ONE_BATCH = 1 << 18;
/** The most that a batch of a stream spends on inherited values. */
const BATCH_COST = 1 << 22;

/** The least that each record takes from `maxValues`. */
function leastCost({ common }: Members): number {
  return LIST_COST + (common?.build().cost ?? 0);
}

function readerOf({ layout, header, common }: Members): FrameReader {
  return new FrameReader(layout, header.pac, header.membersStart, 0, common?.build());
}

function readAll(members: Members): unknown[] {
  const { layout } = members;
  const { count, pac, membersStart } = members.header;
  if (count * leastCost(members) > layout.settings.maxValues) throw overBudget();
  const few = decodeFew(layout, pac, membersStart, members.common?.build());
  if (few?.length === count) return few;
  const reader = readerOf(members);
  try {
    const records = reader.all();
    if (reader.count === count && reader.at === pac.length) return records;
  } catch (error) {
    // Whatever follows the last member is no frame, and is not to be blamed as one.
    if (reader.count < count) throw error;
  }
  if (reader.count >= count) members.scan(Boolean);
  throw members.miscount(reader.count, reader.at);
}

/**
 * The records of a small PAC whose header is, byte for byte, the simplest that we write. It is a
 * guard, not a rule: scanning a header takes longer than reading a few records.
 */
function readSimple(layout: Layout, pac: Uint8Array): unknown[] | undefined {
  if (expectBytes(pac).length < SMALLEST_PAC || u32(pac, 16) !== SMALLEST_PAC) return undefined;
  const records = decodeFew(layout, pac, SMALLEST_PAC);
  return records && templateOf(layout).fill(pac.length, records.length).opensWindow()
    ? records
    : undefined;
}

/** Validates a PAC and gives all its records, with their inherited fields, in one pass. */
export function unpack<Read, Write>(
  definition: Definition<Read, Write>,
  pac: Uint8Array,
  options?: ReadOptions,
): Read[] {
  const layout = layoutOf(definition);
  const simple = options?.maxPacBytes === undefined ? readSimple(layout, pac) : undefined;
  return (simple ?? readAll(new Members(layout, pac, options))) as Read[];
}

/**
 * A PAC's records in batches, each under its own budget. None is given until all of the PAC is
 * known to be sound, since damage can turn the members before it into other valid frames.
 */
export function* unpackBatches<Read, Write>(
  definition: Definition<Read, Write>,
  pac: Uint8Array,
  options?: ReadOptions,
): Generator<Read[], void> {
  const members = new Members(layoutOf(definition), pac, options);
  const { count } = members.header;
  const cost = leastCost(members);
  let records: unknown[] | undefined;
  try {
    if (pac.length <= ONE_BATCH && count * cost <= BATCH_COST) records = readAll(members);
  } catch (error) {
    if (!(error instanceof PilError && error.code === "value-limit")) throw error;
  }
  if (records) {
    if (count > 0) yield records as Read[];
    return;
  }
  members.validate();
  const bytes = Math.min(BATCH_BYTES, Math.ceil(BATCH_COST / cost) * members.layout.maskBytes);
  yield* readerOf(members).batches(bytes) as Generator<Read[], void>;
}
