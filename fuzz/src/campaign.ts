import { Buffer } from "node:buffer";
import { setImmediate } from "node:timers/promises";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { mutate, pick, type Random, spliced } from "./mutate.js";
import { ACCEPTED, type Seed, type Target } from "./target.js";

/** An input on which a parser broke an invariant. */
export interface Find {
  /** The name of its seed, which tells the Definition or the pack. */
  readonly seed: string;
  readonly hex: string;
  readonly error: string;
}

/** What a campaign saw. */
export interface Tally {
  readonly inputs: number;
  /** How many inputs had each outcome. */
  readonly outcomes: Record<string, number>;
  readonly finds: Find[];
}

/** How a campaign is run. */
export interface Plan {
  readonly inputs: number;
  /** The same number gives the same inputs. */
  readonly randomSeed: number;
  /** Told of each input before it is tried, so that a hang can be traced to it. */
  readonly announce?: (seed: string, input: Uint8Array) => void;
}

/** How many inputs are kept for further change, beside the seeds. */
const KEPT = 4096;

/** One fault is met again and again, so a campaign that has this many kinds has found enough. */
const MOST_FINDS = 10;

/** Seeds above this size are slow, and are drawn less often in proportion. */
const SMALL_BYTES = 1024;

const EXTENDED = ["ffff", "ffffffff0000", "ffffffffffff0000000001000000", "ffffffffffffffff"];

/** Tries every seed as it is, and then changed inputs, each built on a seed or an earlier input. */
export async function campaign(target: Target, plan: Plan): Promise<Tally> {
  const { seeds, repair, tokens = EXTENDED.map((hex) => Buffer.from(hex, "hex")) } = target;
  const generator = xoroshiro128plus(plan.randomSeed);
  const random: Random = (bound) => (generator.next() >>> 0) % bound;
  const kept: Seed[] = [];
  const outcomes: Record<string, number> = {};
  const finds = new Map<string, Find>();

  const draw = (): Seed => {
    const seed = pick(kept.length > 0 && random(2) ? kept : seeds, random);
    return random(seed.bytes.length + 1) <= SMALL_BYTES ? seed : draw();
  };
  const next = (): Seed => {
    const parent = draw();
    const bytes = mutate(parent.bytes, { random, tokens, other: draw().bytes });
    if (random(8) > 0) repair?.(bytes);
    return { name: parent.name, probe: parent.probe, bytes };
  };

  let inputs = 0;
  for (; inputs < seeds.length + plan.inputs && finds.size < MOST_FINDS; inputs++) {
    // node:zlib frees what a failed inflate used only when the event loop turns.
    if (inputs % 1024 === 0) await setImmediate();
    const trial = seeds[inputs] ?? next();
    plan.announce?.(trial.name, trial.bytes);
    try {
      const outcome = await trial.probe(trial.bytes);
      const count = (outcomes[outcome] = (outcomes[outcome] ?? 0) + 1);
      // What was accepted, or refused for a rare reason, has come furthest into the parser.
      if (outcome === ACCEPTED || count * 200 < inputs) {
        kept[kept.length < KEPT ? kept.length : random(KEPT)] = trial;
      }
    } catch (error) {
      const kind = kindOf(error);
      if (!finds.has(kind)) finds.set(kind, await shrunk(trial, kind, plan));
    }
  }
  return { inputs, outcomes, finds: [...finds.values()] };
}

/** The first line of an error, without the numbers and quotations that vary between inputs. */
function kindOf(error: unknown): string {
  return String(error)
    .replace(/\n.*/s, "")
    .replace(/\d+|".*"/g, "");
}

/** Cuts out of an input whatever the fault does not need. */
async function shrunk({ name, bytes, probe }: Seed, kind: string, plan: Plan): Promise<Find> {
  const faultOf = async (input: Uint8Array): Promise<unknown> => {
    plan.announce?.(name, input);
    try {
      await probe(input);
      return undefined;
    } catch (error) {
      return error;
    }
  };
  for (let length = bytes.length >> 1; length > bytes.length >> 10; length >>= 1) {
    for (let at = bytes.length - length; at >= 0; at -= length) {
      const shorter = spliced(bytes, at, length);
      if (kindOf(await faultOf(shorter)) === kind) bytes = shorter;
    }
  }

  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 8;
  const fault = await faultOf(bytes);
  Error.stackTraceLimit = stackTraceLimit;
  const error = fault instanceof Error ? fault.stack! : `${kind} (not when tried again)`;
  return { seed: name, hex: Buffer.from(bytes).toString("hex"), error };
}
